#include "analyzer/pass/analysis.hpp"

namespace incgraph {

const Costs& Analysis::costs() const {
  if (!costs_) costs_.emplace(graph_);
  return *costs_;
}

const FileMetrics& Analysis::metrics(FileId file) const {
  if (!files_) files_ = measure_files(graph_, costs());
  return (*files_)[index_of(file)];
}

const UnitMetrics& Analysis::metrics(UnitId unit) const {
  if (!units_) units_ = measure_units(graph_);
  return (*units_)[index_of(unit)];
}

const Savings& Analysis::savings() const {
  if (!savings_) savings_ = measure_savings(graph_, costs());
  return *savings_;
}

const std::vector<Cycle>& Analysis::cycles() const {
  if (!cycles_) cycles_ = find_cycles(graph_);
  return *cycles_;
}

Cell Analysis::units_taking(IncludeId include) const {
  if (!include_units_) include_units_ = count_include_units(graph_);
  Certainty certainty = costs().total().files_known;
  if (!graph_.facts().has_skipped) certainty |= Certainty::AtLeast;
  if (graph_[include].evidence == Evidence::Inferred) certainty = Certainty::Estimate;
  return {(*include_units_)[index_of(include)], certainty};
}

}  // namespace incgraph
