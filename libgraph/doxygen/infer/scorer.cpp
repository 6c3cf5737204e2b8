#include "libgraph/doxygen/infer/scorer.hpp"

#include <algorithm>
#include <cmath>

namespace incgraph::infer {

Units Scorer::activate(const Inputs& inputs) const {
  // Separate sums let the processor work on several inputs at once.
  constexpr std::size_t kSums = 4;
  std::array<Units, kSums> sums = {thresholds};
#pragma GCC unroll 128
  for (std::size_t input = 0; input < kInputs; ++input) {
    Units& sum = sums[input % kSums];
    for (std::size_t unit = 0; unit < kUnits; ++unit) sum[unit] += weights[input][unit] * inputs[input];
  }
  Units units{};
  for (const Units& sum : sums) {
    for (std::size_t unit = 0; unit < kUnits; ++unit) units[unit] += sum[unit];
  }
  for (std::size_t unit = 1; unit < kUnits; ++unit) units[unit] = std::max(units[unit], 0.0F);
  return units;
}

float Scorer::probability(const Units& units) const {
  float odds = bias;
  for (std::size_t unit = 0; unit < kUnits; ++unit) odds += votes[unit] * units[unit];
  return 1 / (1 + std::exp(-std::clamp(odds, -20.0F, 20.0F)));
}

}  // namespace incgraph::infer
