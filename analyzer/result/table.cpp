#include "analyzer/result/table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "libgraph/base/diagnostic.hpp"

namespace incgraph {
namespace {

std::size_t find_column(const std::vector<Column>& columns, std::string_view key) {
  const auto found = std::ranges::find(columns, key, &Column::key);
  if (found != columns.end()) return found - columns.begin();
  std::vector<std::string_view> keys;
  keys.reserve(columns.size());
  for (const Column& column : columns) keys.push_back(column.key);
  throw Error({.cause = fmt::format(R"(there is no column "{}")", key),
               .remedy = fmt::format("use one of {}", fmt::join(keys, ", "))});
}

struct SortKey {
  bool unknown = true;
  double negated_size = 0;
  std::string_view text;

  auto operator<=>(const SortKey&) const = default;
};

SortKey sort_key(const Cell& cell, bool is_change) {
  if (const auto number = cell.number()) return {false, -(is_change ? std::abs(*number) : *number)};
  if (const auto* text = std::get_if<std::string>(&cell.value)) return {false, 0, *text};
  if (const auto* flag = std::get_if<bool>(&cell.value)) return {false, *flag ? -1.0 : 0.0};
  if (const auto* list = std::get_if<List>(&cell.value)) return {false, -static_cast<double>(list->size())};
  return {};
}

}  // namespace

std::size_t Table::column_index(std::string_view column_key) const {
  return find_column(columns, column_key);
}

void Table::sort_by(std::string_view column_key) {
  const std::size_t column = column_index(column_key);
  std::vector<std::pair<SortKey, std::size_t>> order;
  order.reserve(rows.size());
  for (const Row& row : rows)
    order.emplace_back(sort_key(row[column], columns[column].is_change), order.size());
  std::sort(order.begin(), order.end());
  std::vector<Row> sorted;
  sorted.reserve(rows.size());
  for (const auto& entry : order) sorted.push_back(std::move(rows[entry.second]));
  rows = std::move(sorted);
}

void Table::keep_top(std::size_t count) {
  if (rows.size() <= count) return;
  omitted += rows.size() - count;
  rows.resize(count);
}

void Table::show_people_only(const std::vector<std::string_view>& keys) {
  for (Column& column : columns) {
    if (column.audience == Audience::People) continue;
    column.audience = std::ranges::contains(keys, column.key) ? Audience::IfKnown : Audience::Programs;
  }
}

void Record::add(const Column& column, Cell cell) {
  columns.push_back(column);
  cells.push_back(std::move(cell));
}

const Cell& Record::operator[](std::string_view key) const { return cells[find_column(columns, key)]; }

Result result_of(Table table) {
  Result result;
  result.tables.push_back(std::move(table));
  return result;
}

}  // namespace incgraph
