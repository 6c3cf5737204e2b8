// Turns a candidate's features into its probability, by a network with one small hidden layer.
#pragma once

#include <array>
#include <cstddef>

#include "libgraph/doxygen/infer/features.hpp"

namespace incgraph::infer {

inline constexpr std::size_t kInputs = sizeof(Features) / sizeof(float);
inline constexpr std::size_t kUnits = 8;

using Inputs = std::array<float, kInputs>;
using Units = std::array<float, kUnits>;

struct Scorer {
  std::array<Units, kInputs> weights;
  Units thresholds;
  Units votes;
  float bias;

  // The first unit is linear, and the others are cut off at 0.
  Units activate(const Inputs& inputs) const;
  float probability(const Units& units) const;
};

// One Scorer for each round.
using Model = std::array<Scorer, 3>;

// What test/accuracy fitted.
extern const Model kFittedModel;

}  // namespace incgraph::infer
