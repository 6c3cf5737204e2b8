#include "analyzer/result/display.hpp"

#include <fmt/core.h>

#include <array>
#include <cmath>

#include "libgraph/base/text.hpp"

namespace incgraph {
namespace {

std::string display_bytes(double bytes) {
  constexpr std::array kUnits{"kB", "MB", "GB", "TB"};
  if (std::abs(bytes) < 1000) return fmt::format("{:.0f} B", bytes);
  std::size_t unit = 0;
  for (bytes /= 1000; std::abs(bytes) >= 999.95 && unit + 1 < kUnits.size(); bytes /= 1000) ++unit;
  return fmt::format("{:.1f} {}", bytes, kUnits[unit]);
}

std::string display_number(double number, Style style) {
  switch (style) {
    case Style::Bytes:
      return display_bytes(number);
    case Style::Share:  // A small share must not read as none.
      return number != 0 && std::abs(number) < 0.0005 ? fmt::format("{:.1g}%", 100 * number)
                                                      : fmt::format("{:.1f}%", 100 * number);
    case Style::Ratio:
      return fmt::format("{:.2f}", number);
    case Style::Seconds:
      return fmt::format("{:.2f} s", number);
    case Style::Count:
      return with_commas(std::llround(number));
    default:
      return fmt::format("{}", number);
  }
}

std::string display_list(const List& list) {
  constexpr std::size_t kShown = 6;
  std::string text;
  for (std::size_t i = 0; i < std::min(list.size(), kShown); ++i) {
    text += (i > 0 ? ", " : "") + display(list[i], Style::Text);
  }
  return list.size() > kShown ? fmt::format("{} and {} more", text, list.size() - kShown) : text;
}

}  // namespace

std::string display(const Cell& cell, Style style) { return display(cell, Column{.style = style}); }

std::string display(const Cell& cell, const Column& column) {
  constexpr std::array kMarks{"", ">=", "<=", "~"};
  if (const auto number = cell.number()) {
    return fmt::format("{}{}{}", kMarks[static_cast<std::size_t>(cell.certainty)],
                       column.is_change && *number > 0 ? "+" : "", display_number(*number, column.style));
  }
  if (const auto* text = std::get_if<std::string>(&cell.value)) return *text;
  if (const auto* unnamed = std::get_if<Unnamed>(&cell.value)) return unnamed->label;
  if (const auto* flag = std::get_if<bool>(&cell.value)) return *flag ? "yes" : "no";
  if (const auto* list = std::get_if<List>(&cell.value)) return display_list(*list);
  return "-";
}

std::string display_count(const Cell& cell, std::string_view noun) {
  return fmt::format("{} {}{}", display(cell), noun, cell.number() == 1.0 ? "" : "s");
}

}  // namespace incgraph
