#include "analyzer/render/csv.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "libgraph/model/names.hpp"

namespace incgraph {
namespace {

void write_field(Sink& out, const Cell& cell) {
  std::string text = plain_text(cell);
  // A spreadsheet runs text that starts like a formula, even in quotes; an apostrophe keeps it text.
  constexpr std::string_view kFormulaStarts = "=+-@\t\r";
  if (!cell.number() && !text.empty() && kFormulaStarts.contains(text[0])) text.insert(0, "'");
  if (std::ranges::none_of(text, [](char c) { return c == ',' || c == '"' || c == '\r' || c == '\n'; })) {
    out << text;
    return;
  }
  out << "\"";
  std::string_view rest = text;
  for (std::size_t quote = 0; (quote = rest.find('"')) != std::string_view::npos;
       rest.remove_prefix(quote + 1)) {
    out << rest.substr(0, quote + 1) << "\"";
  }
  out << rest << "\"";
}

}  // namespace

std::string plain_text(const Cell& cell) {
  if (const auto* words = std::get_if<std::string>(&cell.value)) return *words;
  if (const auto* whole = std::get_if<std::int64_t>(&cell.value)) return std::to_string(*whole);
  if (const auto* real = std::get_if<double>(&cell.value)) return fmt::format("{}", *real);
  if (const auto* flag = std::get_if<bool>(&cell.value)) return *flag ? "true" : "false";
  if (const auto* unnamed = std::get_if<Unnamed>(&cell.value)) return unnamed->label;
  std::string lines;
  if (const auto* list = std::get_if<List>(&cell.value)) {
    for (std::size_t i = 0; i < list->size(); ++i)
      lines.append(i > 0 ? "\n" : "").append(plain_text((*list)[i]));
  }
  return lines;
}

std::string inexact_keys(const std::vector<Column>& columns, const Row& row) {
  std::string keys;
  for (std::size_t i = 0; i < row.size(); ++i) {
    if (row[i].certainty == Certainty::Exact) continue;
    keys += fmt::format("{}{}:{}", keys.empty() ? "" : " ", columns[i].key, name_of(row[i].certainty));
  }
  return keys;
}

void write_csv(Sink& out, const Table& table) {
  for (const Column& column : table.columns) {
    if (column.audience != Audience::People) out << column.key << ",";
  }
  out << "inexact\n";
  for (const Row& row : table.rows) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      if (table.columns[i].audience == Audience::People) continue;
      write_field(out, row[i]);
      out << ",";
    }
    out << inexact_keys(table.columns, row) << "\n";
  }
}

}  // namespace incgraph
