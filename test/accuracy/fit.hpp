// Fits the Scorer of each round in turn, on the beliefs that the rounds before it really give.
#pragma once

#include <span>
#include <string>

#include "libgraph/doxygen/infer/scorer.hpp"
#include "test/accuracy/corpus.hpp"

namespace incgraph::accuracy {

infer::Model fit(std::span<const Project> projects);

// The text of libgraph/doxygen/infer/weights.cpp.
std::string as_source(const infer::Model& model);

}  // namespace incgraph::accuracy
