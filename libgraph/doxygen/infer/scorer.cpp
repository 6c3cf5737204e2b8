#include "libgraph/doxygen/infer/scorer.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "libgraph/doxygen/infer/numbers.hpp"

namespace incgraph::infer {

Units Scorer::activate(const Inputs& inputs) const {
  // The hottest loop of the inference, which GCC does not vectorise well unaided.
  using Four = float __attribute__((vector_size(4 * sizeof(float))));
  struct Halves {
    Four low, high;
  };
  auto sums = std::bit_cast<Halves>(thresholds);
#pragma GCC unroll 10
  for (std::size_t input = 0; input < kInputs; ++input) {
    const auto row = std::bit_cast<Halves>(weights[input]);
    sums.low += row.low * inputs[input];
    sums.high += row.high * inputs[input];
  }
  auto units = std::bit_cast<Units>(sums);
  for (std::size_t unit = 1; unit < kUnits; ++unit) units[unit] = at_least_zero(units[unit]);
  return units;
}

float Scorer::probability(const Units& units) const {
  float odds = bias;
  for (std::size_t unit = 0; unit < kUnits; ++unit) odds += votes[unit] * units[unit];
  return 1 / (1 + std::exp(-std::clamp(odds, -20.0F, 20.0F)));
}

}  // namespace incgraph::infer
