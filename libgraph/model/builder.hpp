// Where every reader puts what it observed. Not thread-safe, and the order of the calls does not matter:
// build() renumbers everything. The ids given out here are valid for this builder only.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "libgraph/model/graph.hpp"

namespace incgraph {

class GraphBuilder {
 public:
  GraphBuilder();
  ~GraphBuilder();

  // One path is one file. Seen again, it keeps what it had, except that a source stays a source and that
  // doubts about its includes add up. Bytes of a path that are not UTF-8 are escaped.
  FileId add(File file);

  // One includer, line and target are one include. Seen again, the stronger evidence wins.
  IncludeId add(const Include& include);

  // Equal readings get one id.
  ReadingId add(Reading reading);

  // A unit gets the files that its source reaches. For a file that it lists no reading of, it takes the
  // usual one, which unless set here is that of all the file's includes and unknown tokens. So a reader
  // whose units all see one graph lists no readings at all.
  void add(Unit unit);
  void set_usual(ReadingId reading);

  void add(Picture picture) { graph_.pictures_.push_back(std::move(picture)); }
  void add(Diagnostic diagnostic);

  Facts& facts() { return graph_.facts_; }
  File& operator[](FileId id) { return graph_.files_[index_of(id)]; }
  std::span<File> files() { return graph_.files_; }
  std::span<Include> includes() { return graph_.includes_; }
  std::span<Unit> units() { return graph_.units_; }

  // With no unit added, the sources stand in, or without any, the files that nothing else includes.
  Graph build() &&;

 private:
  void renumber_files();
  void renumber_includes();
  void add_default_units();
  void complete_units();
  void renumber_readings();

  struct Index;
  std::unique_ptr<Index> index_;
  std::vector<ReadingId> usual_;
  Graph graph_;
};

}  // namespace incgraph
