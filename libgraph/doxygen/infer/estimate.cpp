#include "libgraph/doxygen/infer/estimate.hpp"

#include <algorithm>
#include <bit>

#include "libgraph/doxygen/infer/choose.hpp"

namespace incgraph::infer {
namespace {

constexpr float kNotWorthKeeping = 0.012F;
constexpr float kAlmostSure = 0.999F;

// Hinted arrows count even where they are no candidates, as those that close a cycle are not.
void add_hinted(std::vector<Finding>& findings, const Hints& hints) {
  for (const Arrow arrow : hints.present) findings.push_back({.arrow = arrow, .confidence = kAlmostSure});
  std::ranges::stable_sort(findings, {}, &Finding::arrow);
  findings.erase(std::ranges::unique(findings, {}, &Finding::arrow).begin(), findings.end());
}

}  // namespace

Estimate::Estimate(const Drawing& drawing, const Hints& hints)
    : layout_(read_layout(drawing)),
      candidates_(list_candidates(layout_, hints)),
      surroundings_(survey(layout_, candidates_)) {}

// Routes wait for the first round, before which most long arrows have no belief to send.
Evidence Estimate::evidence() const {
  return {layout_, surroundings_, candidates_,
          refined_ ? weigh_routes(layout_, candidates_) : std::vector<Route>()};
}

Arrow Estimate::arrow_of(const Candidate& candidate) const {
  return {layout_.places[candidate.from].box, layout_.places[candidate.to].box};
}

void Estimate::refine(const Scorer& scorer) {
  const Evidence known = evidence();
  for (std::size_t index = 0; index < candidates_.size(); ++index) {
    if (candidates_[index].settled) continue;
    candidates_[index].probability =
        scorer.probability(scorer.activate(std::bit_cast<Inputs>(known.of(index))));
  }
  std::erase_if(candidates_, [](const Candidate& arrow) {
    return arrow.probability < kNotWorthKeeping && arrow.from > 0;
  });
  refined_ = true;
}

std::vector<Finding> Estimate::findings() const {
  std::vector<Finding> findings;
  for (const Candidate& arrow : choose_arrows(layout_, candidates_)) {
    const float confidence = arrow.proved ? 1 : std::clamp(arrow.probability, 1 - kAlmostSure, kAlmostSure);
    findings.push_back({arrow_of(arrow), arrow.proved, confidence});
  }
  std::ranges::sort(findings, {}, &Finding::arrow);
  return findings;
}

std::vector<Finding> infer_arrows(const Drawing& drawing, const Hints& hints, const Model& model) {
  if (drawing.boxes.empty()) return {};
  Estimate estimate(drawing, hints);
  const std::size_t rounds = drawing.boxes.size() <= kMostBoxesInFull ? model.size() : 1;
  for (const Scorer& scorer : std::span(model).first(rounds)) estimate.refine(scorer);
  std::vector<Finding> findings = estimate.findings();
  add_hinted(findings, hints);
  return findings;
}

}  // namespace incgraph::infer
