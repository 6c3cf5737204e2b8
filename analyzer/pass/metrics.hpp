// Coupling figures of each file, over the whole graph, and of each unit, over its own edges.
// docs/metrics.md defines them.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "analyzer/pass/costs.hpp"

namespace incgraph {

struct FileMetrics {
  std::uint32_t fan_in = 0;
  std::uint32_t fan_out = 0;
  std::uint32_t ancestors = 0;
  std::uint32_t descendants = 0;
  std::uint32_t depth = 0;
  std::uint32_t units = 0;
  std::uint64_t rereads = 0;
  std::optional<std::uint64_t> tokens;  // The most that any unit reads.
  Cost rebuild;                         // Of all the units that open it.
  Certainty above = Certainty::Exact;   // Of fan_in and ancestors.
  Certainty direct = Certainty::Exact;  // Of fan_out.
  Certainty below = Certainty::Exact;   // Of descendants and depth.

  std::uint64_t hub_score() const { return std::uint64_t{ancestors} * descendants; }
};

struct UnitMetrics {
  std::uint32_t direct = 0;
  std::uint32_t depth = 0;
  std::uint64_t ccd = 0;
};

std::vector<FileMetrics> measure_files(const Graph& graph, const Costs& costs);
std::vector<UnitMetrics> measure_units(const Graph& graph);

// For each include, the units that take it.
std::vector<std::uint32_t> count_include_units(const Graph& graph);

// A CCD against that of a balanced binary tree of as many files.
double normalized_ccd(std::uint64_t ccd, std::size_t files);

}  // namespace incgraph
