// The entries of one or more databases, made ready to scan.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "libgraph/compiler/configuration.hpp"
#include "libgraph/compiler/layout.hpp"
#include "libgraph/preprocess/preprocessor.hpp"

namespace incgraph::compiler {

struct Job {
  std::uint32_t position = 0;
  std::string source;  // A real path, as far as it exists.
  preprocess::Found found;
  std::string object;                            // Likewise; empty when not known.
  const Configuration* configuration = nullptr;  // Null when the command could not be read.
  // Why the unit is not scanned. Entries with equal failures are reported as one.
  std::optional<Diagnostic> failure;
  std::vector<preprocess::VisitId> visits;
  bool has_problem = false;  // In one of its visits.
};

struct Plan {
  std::vector<Job> jobs;
  std::set<Configuration> configurations;
  std::vector<Build> builds;
};

// Throws Error when a database cannot be read.
Plan plan_of(const std::vector<std::string>& databases, preprocess::FileTree& tree);

}  // namespace incgraph::compiler
