#include "analyzer/result/cell.hpp"

#include <numeric>

namespace incgraph {

List List::of(std::vector<Cell> cells) {
  List list{.picks = std::vector<std::uint32_t>(cells.size())};
  std::ranges::iota(list.picks, 0);
  list.pool = std::make_shared<const std::vector<Cell>>(std::move(cells));
  return list;
}

std::optional<double> Cell::number() const {
  if (const auto* whole = std::get_if<std::int64_t>(&value)) return static_cast<double>(*whole);
  if (const auto* real = std::get_if<double>(&value)) return *real;
  return std::nullopt;
}

Cell text_or_unknown(const std::string& text) { return text.empty() ? Cell() : Cell(text); }

}  // namespace incgraph
