#include <algorithm>

#include "analyzer/render/layout.hpp"
#include "analyzer/render/text.hpp"
#include "analyzer/result/display.hpp"

namespace incgraph {
namespace {

// For sentences and figures. A `>` is markup only at the start of a line.
std::string escaped(std::string_view text) {
  constexpr std::string_view kMarkup = "\\`*_[]<|~&#$@!";
  std::string safe;
  for (const char letter : printable(text)) {
    if (kMarkup.contains(letter) || (letter == '>' && safe.empty())) safe += '\\';
    safe += letter;
  }
  return safe;
}

// For paths: in a code span nothing is markup, a link or a mention. Its fence outgrows any backticks inside.
std::string code(std::string_view text, bool in_table) {
  std::string inside;
  std::size_t longest_run = 0;
  std::size_t run = 0;
  for (const char letter : printable(text)) {
    run = letter == '`' ? run + 1 : 0;
    longest_run = std::max(longest_run, run);
    if (in_table && letter == '|') inside += '\\';
    inside += letter;
  }
  if (inside.empty()) return inside;
  const std::string fence(longest_run + 1, '`');
  return longest_run > 0 ? fence + ' ' + inside + ' ' + fence : fence + inside + fence;
}

void write_table(Sink& out, const Table& table) {
  const std::vector<std::size_t> shown = columns_for_people(table);
  for (const std::size_t i : shown) out << "| " << table.columns[i].key << " ";
  out << "|\n";
  for (const std::size_t i : shown) out << (table.columns[i].is_figure() ? "| ---: " : "| --- ");
  out << "|\n";
  for (const Row& row : table.rows) {
    for (const std::size_t i : shown) {
      const std::string text = display(row[i], table.columns[i]);
      const bool is_plain = table.columns[i].is_figure() || !row[i].is_known();
      out << "| " << (is_plain ? escaped(text) : code(text, true)) << " ";
    }
    out << "|\n";
  }
}

}  // namespace

void write_markdown(Sink& out, const Result& result) {
  std::string_view gap;
  const auto paragraph = [&](const std::string& text) { out << std::exchange(gap, "\n") << text << "\n"; };
  for (const std::string& line : result.heading) paragraph(escaped(line));
  for (const Table& table : result.tables) {
    if (table.rows.empty() && table.omitted == 0) {
      if (!table.if_empty.empty()) paragraph(escaped(table.if_empty));
      continue;
    }
    if (!table.title.empty()) paragraph("### " + escaped(table.title));
    out << std::exchange(gap, "\n");
    write_table(out, table);
    if (table.omitted > 0) paragraph(remainder_of(table));
  }
  for (const std::string& line : closing_lines(result)) paragraph(escaped(line));
  if (!result.next_command.empty()) paragraph("Next: " + code(result.next_command, false));
}

}  // namespace incgraph
