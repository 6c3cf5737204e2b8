// A graph with the results of its basic passes, each run when it is first needed and then kept.
// Not thread-safe: ask for what a parallel loop needs before starting it.
#pragma once

#include <optional>

#include "analyzer/pass/costs.hpp"
#include "analyzer/pass/cycles.hpp"
#include "analyzer/pass/metrics.hpp"
#include "analyzer/pass/savings.hpp"

namespace incgraph {

class Analysis {
 public:
  explicit Analysis(const Graph& graph) : graph_(graph) {}
  explicit Analysis(Graph&&) = delete;

  const Graph& graph() const { return graph_; }
  const Costs& costs() const;
  const FileMetrics& metrics(FileId file) const;
  const UnitMetrics& metrics(UnitId unit) const;
  const Savings& savings() const;
  const std::vector<Cycle>& cycles() const;

  // How many units take an include.
  Cell units_taking(IncludeId include) const;

 private:
  const Graph& graph_;
  mutable std::optional<Costs> costs_;
  mutable std::optional<std::vector<FileMetrics>> files_;
  mutable std::optional<std::vector<UnitMetrics>> units_;
  mutable std::optional<std::vector<std::uint32_t>> include_units_;
  mutable std::optional<Savings> savings_;
  mutable std::optional<std::vector<Cycle>> cycles_;
};

}  // namespace incgraph
