// Fits one Scorer to labelled candidates, by minimising the log loss with Adam.
#pragma once

#include <vector>

#include "libgraph/doxygen/infer/scorer.hpp"

namespace incgraph::accuracy {

struct Sample {
  infer::Inputs inputs;
  bool drawn;
  float weight;
};

infer::Scorer train(std::vector<Sample> samples);

}  // namespace incgraph::accuracy
