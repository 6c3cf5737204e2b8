// For the files, includes and units of one graph, the same ones in another. They are matched by path, which
// does not depend on the checkout, and not by line, which any edit moves.
#pragma once

#include <optional>
#include <vector>

#include "analyzer/pass/cycles.hpp"
#include "libgraph/model/graph.hpp"

namespace incgraph {

class Counterparts {
 public:
  Counterparts(const Graph& own, const Graph& other);

  // A box without a name has none.
  std::optional<FileId> operator[](FileId file) const { return files_[index_of(file)]; }
  std::optional<IncludeId> operator[](IncludeId include) const { return includes_[index_of(include)]; }
  std::optional<UnitId> operator[](UnitId unit) const { return units_[index_of(unit)]; }

  // Whether this graph surely has the include and the other surely has not: a guess on neither side.
  bool is_only_here(IncludeId include) const;

  // Those of `own` whose files were not all in one of the other graph's cycles.
  std::vector<Cycle> cycles_only_here(std::vector<Cycle> own, const std::vector<Cycle>& others) const;

 private:
  void match_includes();
  void match_units();

  const Graph& own_;
  const Graph& other_;
  std::vector<std::optional<FileId>> files_;
  std::vector<std::optional<IncludeId>> includes_;
  std::vector<std::optional<UnitId>> units_;
};

}  // namespace incgraph
