#include "test/accuracy/fit.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <random>

#include "libgraph/base/parallel.hpp"
#include "libgraph/doxygen/infer/estimate.hpp"
#include "test/accuracy/train.hpp"

namespace incgraph::accuracy {
namespace {

// One map in so many is also shown in each of the two rarer forms.
constexpr std::size_t kRareForms = 10;

struct Lesson {
  infer::Estimate estimate;
  std::vector<infer::Arrow> truth;
  // A large map has more arrows, but they repeat each other.
  float weight;
};

std::vector<Lesson> lessons_from(std::span<const Project> projects) {
  std::vector<Lesson> lessons;
  const auto add = [&](const Example& example) {
    const float boxes = std::max(10.0F, static_cast<float>(example.drawing.boxes.size()));
    lessons.push_back({infer::Estimate(example.drawing, {}), example.truth, 7 / std::sqrt(boxes)});
  };
  std::size_t count = 0;
  for (const Project& project : projects) {
    for (const Example& example : project.examples) {
      add(example);
      if (++count % kRareForms == 0) add(without_numbers(example));
      if (count % kRareForms == 1) add(linked_only(example));
    }
  }
  return lessons;
}

// Most candidates are plainly wrong, so a few of those stand for the rest, with more weight.
void add_samples(const Lesson& lesson, std::mt19937& random, std::vector<Sample>& samples) {
  const infer::Evidence evidence = lesson.estimate.evidence();
  const std::span<const infer::Candidate> candidates = lesson.estimate.candidates();
  for (std::size_t index = 0; index < candidates.size(); ++index) {
    if (candidates[index].settled) continue;
    const bool drawn = std::ranges::binary_search(lesson.truth, lesson.estimate.arrow_of(candidates[index]));
    const float chance = drawn ? 1 : std::min(1.0F, 0.2F + 6 * candidates[index].probability);
    if (!std::bernoulli_distribution(chance)(random)) continue;
    samples.push_back({std::bit_cast<infer::Inputs>(evidence.of(index)), drawn, lesson.weight / chance});
  }
}

std::string as_source(const infer::Units& units) {
  return fmt::format("{{{:#.5g}F}}", fmt::join(units, "F, "));
}

}  // namespace

infer::Model fit(std::span<const Project> projects) {
  std::vector<Lesson> lessons = lessons_from(projects);
  std::mt19937 random;
  infer::Model model;
  for (infer::Scorer& scorer : model) {
    std::vector<Sample> samples;
    for (const Lesson& lesson : lessons) add_samples(lesson, random, samples);
    scorer = train(std::move(samples));
    if (&scorer == &model.back()) break;
    parallel_for(lessons.size(),
                 [&](std::size_t index, std::size_t) { lessons[index].estimate.refine(scorer); });
  }
  return model;
}

std::string as_source(const infer::Model& model) {
  std::string text = fmt::format(
      "// Written by `incgraph_accuracy fit`, as docs/inference.md describes. Do not edit.\n"
      "#include \"libgraph/doxygen/infer/scorer.hpp\"\n\n"
      "namespace incgraph::infer {{\n\n"
      "static_assert(kInputs == {} && kUnits == {}, \"refit the weights\");\n\n"
      "// clang-format off\n"
      "const Model kFittedModel = {{{{\n",
      infer::kInputs, infer::kUnits);
  for (const infer::Scorer& scorer : model) {
    text += "  {.weights = {{";
    for (std::size_t input = 0; input < infer::kInputs; ++input) {
      text += (input % 2 == 0 ? "\n    " : " ") + as_source(scorer.weights[input]) + ",";
    }
    text += fmt::format("}}}},\n   .thresholds = {},\n   .votes = {},\n   .bias = {:#.5g}F}},\n",
                        as_source(scorer.thresholds), as_source(scorer.votes), scorer.bias);
  }
  return text + "}};\n// clang-format on\n\n}  // namespace incgraph::infer\n";
}

}  // namespace incgraph::accuracy
