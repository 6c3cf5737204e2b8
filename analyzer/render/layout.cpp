#include "analyzer/render/layout.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "libgraph/base/text.hpp"

namespace incgraph {

std::vector<std::size_t> columns_for_people(const Table& table) {
  std::vector<std::size_t> shown;
  for (std::size_t i = 0; i < table.columns.size(); ++i) {
    const Audience audience = table.columns[i].audience;
    const auto is_known = [i](const Row& row) { return row[i].is_known(); };
    if (audience == Audience::Programs) continue;
    if (audience != Audience::IfKnown || std::ranges::any_of(table.rows, is_known)) shown.push_back(i);
  }
  return shown;
}

std::string remainder_of(const Table& table) {
  return table.omitted > 0
             ? fmt::format("... and {} (--top N shows more)", count_of(table.omitted, "more row"))
             : "";
}

std::vector<std::string> closing_lines(const Result& result) {
  std::set<Certainty> used;
  for (const Cell& cell : result.summary.cells) used.insert(cell.certainty);
  for (const Table& table : result.tables) {
    for (const std::size_t column : columns_for_people(table)) {
      for (const Row& row : table.rows) used.insert(row[column].certainty);
    }
  }
  std::vector<std::string_view> legend;
  if (used.contains(Certainty::Estimate)) legend.emplace_back("~ marks an estimate");
  if (used.contains(Certainty::AtLeast)) legend.emplace_back(">= marks a lower bound");
  if (used.contains(Certainty::AtMost)) legend.emplace_back("<= marks an upper bound");
  std::vector<std::string> lines = result.notes;
  if (!legend.empty()) lines.push_back(fmt::format("{}.", fmt::join(legend, "; ")));
  return lines;
}

}  // namespace incgraph
