#include "analyzer/pass/costs.hpp"

#include "analyzer/result/display.hpp"
#include "libgraph/base/parallel.hpp"

namespace incgraph {

Costs::Costs(const Graph& graph) : units_(graph.units().size()) {
  struct Doubts {
    Certainty size;
    Certainty includes;
  };
  std::vector<Doubts> doubts;
  for (const ReadingId id : graph.readings()) {
    const Reading& reading = graph[id];
    const File& file = graph[reading.file];
    has_bytes_ |= file.bytes.has_value();
    has_tokens_ |= reading.tokens.has_value();
    readings_.push_back({1, static_cast<std::int64_t>(file.bytes.value_or(0)),
                         static_cast<std::int64_t>(reading.tokens.value_or(0))});
    doubts.push_back({file.bytes ? Certainty::Exact : Certainty::AtLeast, file.includes_known});
  }
  parallel_for(units_.size(), [&](std::size_t index, std::size_t) {
    const Unit& unit = graph[id_at<UnitId>(index)];
    UnitCost sum{{}, unit.files_known, unit.files_known, unit.files_known};
    for (const ReadingId reading : unit.readings) {
      sum.cost += (*this)[reading];
      sum.sizes_known |= doubts[index_of(reading)].size;
      sum.includes_known |= doubts[index_of(reading)].includes;
    }
    // A missing include can hide a part of a saving, or another route that undoes it.
    const bool whole =
        sum.includes_known == Certainty::Exact && (!has_bytes_ || sum.sizes_known == Certainty::Exact);
    if (!whole) sum.savings_known = Certainty::Estimate;
    if (!graph.facts().has_skipped) {
      sum.savings_known |= Certainty::AtMost;
      sum.includes_known |= Certainty::AtLeast;
    }
    units_[index] = sum;
  });
  for (const UnitCost& unit : units_) {
    total_.cost += unit.cost;
    total_.files_known |= unit.files_known;
    total_.sizes_known |= unit.sizes_known;
    total_.includes_known |= unit.includes_known;
    total_.savings_known |= unit.savings_known;
  }
}

Cell Costs::bytes(const Cost& cost, Certainty certainty) const {
  return has_bytes_ ? Cell(cost.bytes, certainty) : Cell();
}

Cell Costs::tokens(const Cost& cost, Certainty certainty) const {
  return has_tokens_ ? Cell(cost.tokens, certainty) : Cell();
}

Cell Costs::share(const Cost& cost, Certainty certainty) const {
  const std::int64_t whole = weight(total_.cost);
  if (whole == 0) return {};
  const bool whole_is_known = (has_bytes_ ? total_.sizes_known : total_.files_known) == Certainty::Exact;
  return {static_cast<double>(weight(cost)) / static_cast<double>(whole),
          whole_is_known ? certainty : Certainty::Estimate};
}

std::string Costs::describe(const Cost& cost, Certainty certainty) const {
  const Cell cell(weight(cost), certainty);
  return has_bytes_ ? display(cell, Style::Bytes) : display_count(cell, "file");
}

}  // namespace incgraph
