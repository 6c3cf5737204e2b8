#include "libgraph/doxygen/infer/infer.hpp"

#include "libgraph/doxygen/infer/candidates.hpp"
#include "libgraph/doxygen/infer/owners.hpp"

#include <algorithm>

namespace incgraph::infer {

std::vector<Finding> infer_arrows(const Drawing& drawing, const Hints& /*hints*/) {
  if (drawing.boxes.size() < 2) return {};
  Layout layout = read_layout(drawing);
  const std::vector<Candidate> candidates = list_candidates(layout);
  std::vector<Arrow> proved = prove_arrows(layout);
  std::ranges::sort(proved);
  std::vector<float> best(layout.size());
  for (const Candidate& each : candidates) best[each.to] = std::max(best[each.to], each.probability);
  std::vector<Finding> findings;
  for (const Candidate& each : candidates) {
    if (each.probability < std::min(0.5F, best[each.to])) continue;
    const bool sure = std::ranges::binary_search(proved, Arrow{each.from, each.to});
    findings.push_back({{layout.places[each.from].box, layout.places[each.to].box},
                        sure,
                        sure ? 1 : std::min(each.probability, 0.99F)});
  }
  std::ranges::sort(findings, {}, &Finding::arrow);
  return findings;
}

}  // namespace incgraph::infer
