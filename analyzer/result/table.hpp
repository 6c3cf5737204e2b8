// What a pass hands to a renderer: totals, tables and notes, with no formatting in them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "analyzer/result/cell.hpp"

namespace incgraph {

enum class Style {
  Name,   // Text that tells the rows apart, such as a path. Metrics take their labels from these.
  Line,   // A line number, which does the same.
  Text,   // Any other text, flag or list.
  Count,  // The rest are figures.
  Bytes,
  Share,  // From 0 to 1.
  Ratio,
  Seconds,
};

enum class Audience {
  All,
  People,    // Terminal and Markdown: a compact form of other columns.
  Programs,  // JSON, CSV and metrics.
  IfKnown,   // Programs always; people only when some row has a value.
};

struct Column {
  std::string_view key;
  Style style = Style::Count;
  Audience audience = Audience::All;
  bool is_change = false;  // People see a plus sign on growth.

  bool is_figure() const { return style >= Style::Count; }
};

using Row = std::vector<Cell>;

// Appends the columns or cells of `more`.
template <class Item>
std::vector<Item> operator+(std::vector<Item> items, const std::vector<Item>& more) {
  items.append_range(more);
  return items;
}

struct Table {
  std::string_view subject;  // What a row is about, such as "unit": it names the table's metrics.
  std::vector<Column> columns;
  std::vector<Row> rows;
  std::string_view key = "rows";  // In JSON.
  std::string title;
  std::string if_empty;     // Why there are no rows. Without it, people are not shown an empty table.
  bool is_unknown = false;  // The input cannot tell the rows: null, which is not the same as none.
  std::size_t omitted = 0;  // Rows that keep_top dropped.

  // Throws Error, which names the keys that there are.
  std::size_t column_index(std::string_view column_key) const;
  const Cell& at(std::size_t row, std::string_view column_key) const {
    return rows[row][column_index(column_key)];
  }

  // Figures, lists and changes of either sign go from large to small, text from A to Z, and the unknown last.
  // Ties keep their order.
  void sort_by(std::string_view column_key);
  void keep_top(std::size_t count);
  void show_people_only(const std::vector<std::string_view>& keys);
};

// Named figures that are not rows, such as totals.
struct Record {
  std::vector<Column> columns;
  Row cells;

  void add(const Column& column, Cell cell);
  const Cell& operator[](std::string_view key) const;
};

struct Result {
  std::vector<std::string> heading;  // Sentences for people, who are not shown the summary itself.
  Record summary;
  std::vector<Table> tables;  // The first is the main one: --sort applies to it, and CSV holds it alone.
  std::vector<std::string> notes;
  std::string next_command;  // What to try next.
};

Result result_of(Table table);

}  // namespace incgraph
