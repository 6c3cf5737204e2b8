#include "test/accuracy/train.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <random>

namespace incgraph::accuracy {
namespace {

using infer::Inputs;
using infer::kInputs;
using infer::kUnits;
using infer::Scorer;
using infer::Units;

using Weights = std::array<float, sizeof(Scorer) / sizeof(float)>;

constexpr std::size_t kSteps = 30'000;
constexpr std::size_t kBatch = 256;
constexpr float kRate = 0.01F;
constexpr float kDecay = 0.05F;

// Brings each input to mean 0 and variance 1.
struct Scale {
  Inputs mean{};
  Inputs factor{};
};

Scale standardise(std::vector<Sample>& samples) {
  std::array<double, kInputs> sums{};
  std::array<double, kInputs> squares{};
  for (const Sample& sample : samples) {
    for (std::size_t i = 0; i < kInputs; ++i) {
      sums[i] += sample.inputs[i];
      squares[i] += sample.inputs[i] * sample.inputs[i];
    }
  }
  Scale scale;
  for (std::size_t i = 0; i < kInputs; ++i) {
    const double mean = sums[i] / samples.size();
    const double variance = squares[i] / samples.size() - mean * mean;
    scale.mean[i] = mean;
    scale.factor[i] = variance > 1e-6 ? 1 / std::sqrt(variance) : 0;
  }
  for (Sample& sample : samples) {
    for (std::size_t i = 0; i < kInputs; ++i)
      sample.inputs[i] = (sample.inputs[i] - scale.mean[i]) * scale.factor[i];
  }
  return scale;
}

Scorer for_raw_inputs(Scorer scorer, const Scale& scale) {
  for (std::size_t i = 0; i < kInputs; ++i) {
    for (std::size_t unit = 0; unit < kUnits; ++unit) {
      scorer.weights[i][unit] *= scale.factor[i];
      scorer.thresholds[unit] -= scorer.weights[i][unit] * scale.mean[i];
    }
  }
  return scorer;
}

void add_gradient(const Scorer& scorer, const Sample& sample, Scorer& gradient) {
  const Units units = scorer.activate(sample.inputs);
  const float error = (scorer.probability(units) - (sample.drawn ? 1 : 0)) * sample.weight;
  gradient.bias += error;
  Units errors{};
  for (std::size_t unit = 0; unit < kUnits; ++unit) {
    gradient.votes[unit] += error * units[unit];
    errors[unit] = unit == 0 || units[unit] > 0 ? error * scorer.votes[unit] : 0;
    gradient.thresholds[unit] += errors[unit];
  }
  for (std::size_t i = 0; i < kInputs; ++i) {
    const float input = sample.inputs[i];
    for (std::size_t unit = 0; unit < kUnits; ++unit) gradient.weights[i][unit] += errors[unit] * input;
  }
}

}  // namespace

Scorer train(std::vector<Sample> samples) {
  const Scale scale = standardise(samples);
  std::mt19937 random;
  std::ranges::shuffle(samples, random);
  Weights weights;
  for (float& weight : weights) weight = std::uniform_real_distribution(-0.15F, 0.15F)(random);
  Weights momentum{};
  Weights spread{};
  std::size_t next = 0;
  for (std::size_t step = 0; step < kSteps; ++step) {
    const auto scorer = std::bit_cast<Scorer>(weights);
    Scorer sum{};
    for (std::size_t i = 0; i < kBatch; ++i) add_gradient(scorer, samples[next++ % samples.size()], sum);
    const auto gradient = std::bit_cast<Weights>(sum);
    const float rate = kRate * (1 - static_cast<float>(step) / kSteps);
    for (std::size_t i = 0; i < weights.size(); ++i) {
      momentum[i] += (gradient[i] - momentum[i]) / 10;
      spread[i] += (gradient[i] * gradient[i] - spread[i]) / std::min<float>(step + 1, 200);
      weights[i] -= rate * (momentum[i] / (std::sqrt(spread[i]) + 1e-6F) + kDecay * weights[i]);
    }
  }
  return for_raw_inputs(std::bit_cast<Scorer>(weights), scale);
}

}  // namespace incgraph::accuracy
