// What came of reading one file: the includes that were taken and the problems that were met. Equal visits
// have one id, so a unit is a short list of numbers.
#pragma once

#include <span>

#include "libgraph/preprocess/file_tree.hpp"
#include "libgraph/preprocess/problem.hpp"
#include "libgraph/preprocess/slot.hpp"

namespace incgraph::preprocess {

enum class VisitId : std::uint32_t {};

// An include, or else a problem.
struct Step {
  std::uint32_t line = 0;  // 0 for a forced include, or for a problem of the whole file.
  NodeId target{};
  TextId detail{};
  Problem problem = Problem::None;
  std::uint16_t keep = 0;

  auto operator<=>(const Step&) const = default;
};

struct Visit {
  NodeId file;
  std::uint32_t reads = 1;  // Times that the file was read and no guard stopped it.
  std::uint64_t tokens = 0;
  std::span<const Step> steps;

  bool operator==(const Visit& other) const {
    return file == other.file && reads == other.reads && tokens == other.tokens &&
           bytes_of(steps) == bytes_of(other.steps);
  }
};

struct Opening {
  NodeId file;
  VisitId visit;
};

struct Repeated {
  VisitId visit;
  std::uint32_t times;
};

class Visits {
 public:
  VisitId add(const Visit& visit);
  Visit operator[](VisitId id) const;

  // One for several visits to one file.
  VisitId merge(std::span<const Repeated> visits);

 private:
  struct Head {
    NodeId file;
    std::uint32_t reads;
    std::uint64_t tokens;
  };
  struct Nothing {};

  Interner<VisitId, Nothing> visits_;  // A key is a head and its steps.
  Interner<VisitId, VisitId> merges_;
};

}  // namespace incgraph::preprocess
