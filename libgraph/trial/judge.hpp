// The verdict on one change.
#pragma once

#include <string>

#include "libgraph/trial/bench.hpp"

namespace incgraph::trial {

struct Finding {
  std::optional<CutVerdict> verdict;
  Subject subject{};              // That decided it, unless it is safe.
  std::vector<Message> messages;  // When it is needed, or when the subject did not compile before.
  std::string cause;              // What differs, or why there is no verdict.
  std::string remedy;
  bool only_initialiser = false;
  bool stands_alone = false;  // The header that a line was cut from still compiles by itself.
};

// `task` names the work in the progress bar. Throws Error when the change cannot be written as text.
Finding judge(const Graph& graph, const IncludeChange& change, Bench& bench, const std::string& task);

}  // namespace incgraph::trial
