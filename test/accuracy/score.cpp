#include "test/accuracy/score.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "libgraph/base/groups.hpp"
#include "libgraph/doxygen/infer/estimate.hpp"

namespace incgraph::accuracy {
namespace {

using infer::Arrow;
using infer::BoxIndex;
using infer::Finding;

// Sorted.
std::vector<Arrow> closure(std::size_t boxes, const std::vector<Arrow>& arrows) {
  const Groups<> out(boxes, arrows.size(), [&](std::uint32_t index) { return arrows[index].from; });
  std::vector<Arrow> pairs;
  for (BoxIndex start = 0; start < boxes; ++start) {
    std::vector<bool> seen(boxes);
    for (std::vector<BoxIndex> open = {start}; !open.empty();) {
      const BoxIndex box = open.back();
      open.pop_back();
      for (const std::uint32_t index : out[box]) {
        if (!seen[arrows[index].to]) open.push_back(arrows[index].to);
        seen[arrows[index].to] = true;
      }
    }
    for (BoxIndex box = 0; box < boxes; ++box) {
      if (seen[box]) pairs.push_back({start, box});
    }
  }
  return pairs;
}

void add(Tally& tally, const std::vector<Arrow>& claimed, const std::vector<Arrow>& drawn) {
  tally.right +=
      std::ranges::count_if(claimed, [&](Arrow arrow) { return std::ranges::binary_search(drawn, arrow); });
  tally.claimed += claimed.size();
  tally.drawn += drawn.size();
}

std::vector<Finding> add(Score& score, const Example& example, const infer::Model& model) {
  std::vector<Finding> findings = infer::infer_arrows(example.drawing, {}, model);
  std::vector<Arrow> claimed;
  std::vector<Arrow> proved;
  for (const Finding& finding : findings) {
    claimed.push_back(finding.arrow);
    if (finding.proved) proved.push_back(finding.arrow);
  }
  const std::size_t boxes = example.drawing.boxes.size();
  add(score.arrows, claimed, example.truth);
  add(score.reach, closure(boxes, claimed), closure(boxes, example.truth));
  add(score.proved, proved, example.truth);
  return findings;
}

std::string cell(const Score& score) {
  return score.arrows.drawn == 0 ? "-" : fmt::format("{:.3f} / {:.3f}", score.arrows.f1(), score.reach.f1());
}

std::string calibration_table(std::span<const Scores> all) {
  std::string text = "| Mean confidence | Share that is right | Arrows |\n| --- | --- | --- |\n";
  for (std::size_t digit = 0; digit < 10; ++digit) {
    Tenth sum;
    for (const Scores& scores : all) {
      const Tenth& tenth = scores.calibration[digit];
      sum = {sum.count + tenth.count, sum.confidence + tenth.confidence, sum.right + tenth.right};
    }
    if (sum.count == 0) continue;
    text += fmt::format("| {:.2f} | {:.2f} | {} |\n", sum.confidence / sum.count, sum.right / sum.count,
                        sum.count);
  }
  return text;
}

}  // namespace

double Scores::wrong_proofs() const {
  double wrong = 0;
  for (const Score& form : {includes, includers, without_numbers, linked_only}) {
    wrong += form.proved.claimed - form.proved.right;
  }
  return wrong;
}

Scores score(const Project& project, const infer::Model& model) {
  Scores scores{.project = project.name};
  for (const Example& example : project.examples) {
    if (example.drawing.of_includers) {
      add(scores.includers, example, model);
      continue;
    }
    add(scores.without_numbers, without_numbers(example), model);
    add(scores.linked_only, linked_only(example), model);
    for (const auto& [arrow, proved, confidence] : add(scores.includes, example, model)) {
      if (proved) continue;
      Tenth& tenth = scores.calibration[static_cast<std::size_t>(confidence * 10)];
      ++tenth.count;
      tenth.confidence += confidence;
      tenth.right += std::ranges::binary_search(example.truth, arrow) ? 1 : 0;
    }
  }
  return scores;
}

std::string as_tables(std::span<const Scores> all) {
  std::string text =
      "| Project | Includes | Includers | No numbers | Linked only | Proved | Wrong proofs |\n"
      "| --- | --- | --- | --- | --- | --- | --- |\n";
  for (const Scores& scores : all) {
    const Tally& proved = scores.includes.proved;
    text += fmt::format("| {} | {} | {} | {} | {} | {:.0f}% | {} |\n", scores.project, cell(scores.includes),
                        cell(scores.includers), cell(scores.without_numbers), cell(scores.linked_only),
                        100 * proved.right / std::max(proved.drawn, 1.0), scores.wrong_proofs());
  }
  return text + "\n" + calibration_table(all);
}

}  // namespace incgraph::accuracy
