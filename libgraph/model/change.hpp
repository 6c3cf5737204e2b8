// An edit to a project's includes, what it takes out of a unit, and what the compiler made of it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "libgraph/model/graph.hpp"
#include "libgraph/model/names.hpp"

namespace incgraph {

struct IncludeChange {
  // A copy of the line of `moved`, put after the line of `after`.
  struct Addition {
    IncludeId after;
    IncludeId moved;
  };

  std::vector<IncludeId> cuts;
  std::vector<Addition> additions;

  IncludeChange& operator+=(const IncludeChange& other);
};

struct Loss {
  bool is_touched = false;          // A line that is cut, or added to, is reached.
  std::vector<ReadingId> readings;  // Of the files that are no longer reached.
};

// From the unit's source, or from another of its files.
Loss loss_of(const Graph& graph, UnitId unit, const IncludeChange& change, std::optional<FileId> start = {});

// The includes on the same line: a macro can name another file in each unit.
std::vector<IncludeId> includes_on_line_of(const Graph& graph, IncludeId include);

enum class CutVerdict : std::uint8_t { Safe, ChangesCode, Needed };

constexpr Names<3> names_of(CutVerdict) { return {"safe", "changes-code", "needed"}; }

struct Trial {
  IncludeId include;
  std::optional<CutVerdict> verdict;
  std::string reason;              // The first error, what differs, or why there is no verdict.
  bool only_initialiser = false;   // Nothing else differs, in any unit.
  std::vector<std::string> names;  // Those that the includer itself takes from the include.
  IncludeChange change;            // What is proved safe: the cut, a move, or nothing.
  std::string patch;               // Of that change alone.
  bool is_kept_back = false;       // It is safe alone, but not with those before it.
};

struct Verification {
  std::vector<Trial> trials;
  IncludeChange together;
  std::string patch;
  std::vector<Diagnostic> diagnostics;
};

}  // namespace incgraph
