// Tables as blocks of JSON in the page, which parses each only when a view needs it. They are written by
// column, so that no key is repeated and a column that holds one value throughout holds it once.
// analyzer/web/src/data/table.ts reads them.
#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "analyzer/result/table.hpp"
#include "libgraph/base/ids.hpp"
#include "libgraph/base/sink.hpp"

namespace incgraph {

class Blocks {
 public:
  explicit Blocks(Sink& out) : out_(out) {}

  // Asks for the rows one by one, so that they are never all in memory. `shape` gives all else.
  void table(std::string_view name, const Table& shape, std::size_t rows,
             const std::function<Row(std::size_t)>& row_at);
  void table(std::string_view name, const Table& table);

  // A table of one row.
  void record(std::string_view name, const Record& record);

  // A table of the one column "id": rows of another table, in an order of their own.
  template <class Id>
  void ids(std::string_view name, const std::vector<Id>& ids, const std::string& if_empty = "") {
    table(name, {.columns = {{"id"}}, .if_empty = if_empty}, ids.size(),
          [&](std::size_t index) { return Row{index_of(ids[index])}; });
  }

 private:
  Sink& out_;
};

// A list of text.
Cell texts_cell(const std::vector<std::string>& texts);

// A list of ids.
template <class Ids>
Cell ids_cell(const Ids& ids) {
  Row cells;
  for (const auto id : ids) cells.emplace_back(index_of(id));
  return List::of(std::move(cells));
}

}  // namespace incgraph
