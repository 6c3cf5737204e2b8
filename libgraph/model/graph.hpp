// The include graph of a project: the union of what its units read. It never changes once built, and its
// ids follow paths rather than load order, so equal inputs give equal bytes whatever read them.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "libgraph/base/diagnostic.hpp"
#include "libgraph/base/groups.hpp"
#include "libgraph/model/digraph.hpp"
#include "libgraph/model/entities.hpp"
#include "libgraph/model/steps.hpp"

namespace incgraph {

class Graph {
 public:
  IdRange<FileId> files() const { return ids_below<FileId>(files_.size()); }
  IdRange<IncludeId> includes() const { return ids_below<IncludeId>(includes_.size()); }
  IdRange<ReadingId> readings() const { return ids_below<ReadingId>(readings_.size()); }
  IdRange<UnitId> units() const { return ids_below<UnitId>(units_.size()); }

  const File& operator[](FileId id) const { return files_[index_of(id)]; }
  const Include& operator[](IncludeId id) const { return includes_[index_of(id)]; }
  const Reading& operator[](ReadingId id) const { return readings_[index_of(id)]; }
  const Unit& operator[](UnitId id) const { return units_[index_of(id)]; }

  const std::string& path(FileId id) const { return (*this)[id].path; }
  const std::string& path(UnitId id) const { return path((*this)[id].source); }
  std::optional<FileId> find(std::string_view path) const;

  // In the order of their lines.
  IdRange<IncludeId> includes_of(FileId file) const;
  std::span<const IncludeId> includers_of(FileId file) const { return includers_[index_of(file)]; }

  // Nodes are numbered like the files, and arcs like the includes.
  const Digraph& digraph() const { return digraph_; }

  const Steps& steps() const { return steps_; }

  // How many units read a file in this way. Every reading has at least one.
  std::uint32_t unit_count(ReadingId id) const { return reading_units_[index_of(id)]; }

  const std::vector<Picture>& pictures() const { return pictures_; }
  const Facts& facts() const { return facts_; }
  const std::vector<Diagnostic>& diagnostics() const { return diagnostics_; }

 private:
  friend class GraphBuilder;

  std::vector<File> files_;
  std::vector<Include> includes_;
  std::vector<Reading> readings_;
  std::vector<std::uint32_t> reading_units_;
  std::vector<Unit> units_;
  std::vector<Picture> pictures_;
  Facts facts_;
  std::vector<Diagnostic> diagnostics_;
  Digraph digraph_;
  Steps steps_;
  Groups<IncludeId> includers_;
};

}  // namespace incgraph
