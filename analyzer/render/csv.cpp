#include "analyzer/render/csv.hpp"

#include <fmt/core.h>

#include "libgraph/model/names.hpp"

namespace incgraph {
namespace {

void append_plain(std::string& text, const Cell& cell) {
  if (const auto* words = std::get_if<std::string>(&cell.value)) text += *words;
  if (const auto* whole = std::get_if<std::int64_t>(&cell.value)) text += std::to_string(*whole);
  if (const auto* real = std::get_if<double>(&cell.value)) text += fmt::format("{}", *real);
  if (const auto* flag = std::get_if<bool>(&cell.value)) text += *flag ? "true" : "false";
  if (const auto* unnamed = std::get_if<Unnamed>(&cell.value)) text += unnamed->label;
  if (const auto* list = std::get_if<List>(&cell.value)) {
    for (std::size_t i = 0; i < list->size(); ++i) append_plain(text += i > 0 ? "\n" : "", (*list)[i]);
  }
}

void write_field(Sink& out, const Cell& cell) {
  std::string text;
  append_plain(text, cell);
  // A spreadsheet runs text that starts like a formula, even in quotes; an apostrophe keeps it text.
  constexpr std::string_view kFormulaStarts = "=+-@\t\r";
  if (!cell.number() && !text.empty() && kFormulaStarts.find(text[0]) != std::string_view::npos)
    text.insert(0, "'");
  if (text.find_first_of(",\"\r\n") == std::string::npos) {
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

void write_csv(Sink& out, const Table& table) {
  for (const Column& column : table.columns) {
    if (column.audience != Audience::People) out << column.key << ",";
  }
  out << "inexact\n";
  for (const Row& row : table.rows) {
    std::string inexact;
    for (std::size_t i = 0; i < row.size(); ++i) {
      if (table.columns[i].audience == Audience::People) continue;
      write_field(out, row[i]);
      out << ",";
      if (row[i].certainty == Certainty::Exact) continue;
      inexact +=
          fmt::format("{}{}:{}", inexact.empty() ? "" : " ", table.columns[i].key, name_of(row[i].certainty));
    }
    out << inexact << "\n";
  }
}

}  // namespace incgraph
