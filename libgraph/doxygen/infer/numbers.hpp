// Cheap ways to bring counts, lengths and probabilities into ranges that suit a Scorer.
#pragma once

#include <bit>
#include <cmath>
#include <cstdint>

#include "libgraph/doxygen/infer/layout.hpp"

namespace incgraph::infer {

inline float flag(bool value) { return static_cast<float>(value); }

// Without the branch that std::max becomes.
inline float at_least_zero(float value) { return (value + std::abs(value)) / 2; }

// Within 0.09 of log2, read off the bits of a positive float. It is finite whatever it is given.
inline float rough_log(float value) {
  constexpr float kPerOctave = 1 << 23;
  return static_cast<float>(std::bit_cast<std::int32_t>(std::abs(value))) / kPerOctave - 127;
}

// Also for a sum from which terms were taken again, so that rounding may have left it below 0.
inline float log_above(float floor, float value) { return rough_log(floor + at_least_zero(value)); }

inline float log_odds(float probability) {
  return log_above(0.002F, probability) - log_above(0.002F, 1 - probability);
}

// Into -1 to 1.
inline float squash(float value) { return value / (1 + std::abs(value)); }

// Never 0, so that it can be divided out of a product again.
inline float complement(float probability) { return 1 - 0.995F * probability; }

inline float log_across(float lanes) { return rough_log(1 + std::abs(lanes)); }

// 1 to the right, -1 to the left, 0 straight down.
inline float side_of(float lanes) { return flag(lanes > kRounding) - flag(lanes < -kRounding); }

}  // namespace incgraph::infer
