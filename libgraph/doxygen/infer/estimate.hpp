// The inference for one drawing, step by step, so that the program that fits the weights takes the same
// steps.
#pragma once

#include <span>
#include <vector>

#include "libgraph/doxygen/infer/scorer.hpp"

namespace incgraph::infer {

class Estimate {
 public:
  // The drawing must have a box.
  Estimate(const Drawing& drawing, const Hints& hints);

  // What the next round will see; valid until then.
  Evidence evidence() const;
  std::span<const Candidate> candidates() const { return candidates_; }
  Arrow arrow_of(const Candidate& candidate) const;

  // One round: scores every candidate in the light of the beliefs so far, and drops the hopeless.
  void refine(const Scorer& scorer);

  // Sorted.
  std::vector<Finding> findings() const;

 private:
  Layout layout_;
  std::vector<Candidate> candidates_;
  std::vector<Surroundings> surroundings_;
  bool refined_ = false;
};

// Takes all the model's rounds.
std::vector<Finding> infer_arrows(const Drawing& drawing, const Hints& hints, const Model& model);

}  // namespace incgraph::infer
