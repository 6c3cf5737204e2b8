// How well a model recovers the arrows of lone maps, pooled over the maps of a project.
#pragma once

#include <array>
#include <span>
#include <string>

#include "libgraph/doxygen/infer/scorer.hpp"
#include "test/accuracy/corpus.hpp"

namespace incgraph::accuracy {

struct Tally {
  double right = 0;
  double claimed = 0;
  double drawn = 0;

  double f1() const { return 2 * right / (claimed + drawn); }
};

struct Score {
  Tally arrows;
  // Pairs of which the one leads to the other, directly or not.
  Tally reach;
  Tally proved;
};

// The inferred arrows whose confidence starts with one digit.
struct Tenth {
  double count = 0;
  double confidence = 0;
  double right = 0;
};

struct Scores {
  std::string project;
  Score includes;
  Score includers;
  // The maps of includes again, in their other two forms.
  Score without_numbers;
  Score linked_only;
  // Of `includes`.
  std::array<Tenth, 10> calibration;

  double wrong_proofs() const;
};

Scores score(const Project& project, const infer::Model& model);

// Two tables in Markdown: the projects, and the calibration over all of them.
std::string as_tables(std::span<const Scores> all);

}  // namespace incgraph::accuracy
