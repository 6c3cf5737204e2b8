// Results as JSON, written row by row so that memory does not grow with the output.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "analyzer/result/table.hpp"
#include "libgraph/base/sink.hpp"

namespace incgraph {

// A JSON string, with its quotes.
std::string json_string(std::string_view text);

class JsonWriter {
 public:
  explicit JsonWriter(Sink& out) : out_(out) {}

  void value(const Cell& cell);

  // An object of the cells that are for programs. Keys whose figures are not exact are listed under
  // "estimates", "lower_bounds" and "upper_bounds".
  void object(std::span<const Column> columns, std::span<const Cell> cells);
  void object(const Record& record) { object(record.columns, record.cells); }

  // An array with an object on each line, or null when the rows are unknown.
  void rows(const Table& table);

 private:
  void list(const List& list);

  Sink& out_;
  std::shared_ptr<const std::vector<Cell>> pool_;  // That of the last list, and its cells as JSON.
  std::vector<std::string> pool_texts_;
};

void write_json(Sink& out, const Result& result);

}  // namespace incgraph
