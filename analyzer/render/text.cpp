#include "analyzer/render/text.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analyzer/render/layout.hpp"
#include "analyzer/result/display.hpp"

namespace incgraph {
namespace {

// One overlong path does not widen its whole column past this.
constexpr std::size_t kWidestColumn = 72;

std::size_t width_of(std::string_view text) {
  return std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; });
}

void write_table(Sink& out, const Table& table, std::string_view indent) {
  std::vector<std::size_t> shown = columns_for_people(table);
  std::ranges::stable_partition(shown, [&](std::size_t i) { return table.columns[i].is_figure(); });
  std::vector<std::vector<std::string>> lines(table.rows.size() + 1);
  std::vector<std::size_t> widths;
  for (const std::size_t column : shown) {
    lines[0].emplace_back(table.columns[column].key);
    std::size_t width = table.columns[column].key.size();
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
      lines[row + 1].push_back(printable(display(table.rows[row][column], table.columns[column])));
      width = std::max(width, width_of(lines[row + 1].back()));
    }
    widths.push_back(std::min(width, kWidestColumn));
  }
  for (const std::vector<std::string>& cells : lines) {
    std::string line(indent);
    for (std::size_t i = 0; i < cells.size(); ++i) {
      const std::string padding(widths[i] - std::min(widths[i], width_of(cells[i])), ' ');
      line += table.columns[shown[i]].is_figure() ? padding + cells[i] : cells[i] + padding;
      line += "  ";
    }
    line.erase(line.find_last_not_of(' ') + 1);
    out << line << "\n";
  }
  if (table.omitted > 0) out << indent << remainder_of(table) << "\n";
}

}  // namespace

void write_text(Sink& out, const Result& result, bool bold_titles) {
  for (const std::string& line : result.heading) out << printable(line) << "\n";
  std::string_view gap = result.heading.empty() ? "" : "\n";
  for (const Table& table : result.tables) {
    const bool is_empty = table.rows.empty() && table.omitted == 0;
    if (is_empty && table.if_empty.empty()) continue;
    out << std::exchange(gap, "\n");
    if (is_empty) {
      out << printable(table.if_empty) << "\n";
      continue;
    }
    if (!table.title.empty())
      out << (bold_titles ? "\x1B[1m" + table.title + "\x1B[0m" : table.title) << "\n";
    write_table(out, table, table.title.empty() ? "" : "  ");
  }
  std::vector<std::string> closing = closing_lines(result);
  if (!result.next_command.empty()) closing.push_back("Next: " + result.next_command);
  if (!closing.empty()) out << gap;
  for (const std::string& line : closing) out << printable(line) << "\n";
}

std::string printable(std::string_view text) {
  std::string safe;
  safe.reserve(text.size());
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    if (byte < 0x20 || byte == 0x7F) {
      safe += fmt::format("\\x{:02X}", byte);
    } else {
      safe += letter;
    }
  }
  return safe;
}

}  // namespace incgraph
