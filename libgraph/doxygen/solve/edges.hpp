// What is known about each possible include while a site is being solved. It is sparse: once a file's own
// sheet has listed the candidates, the file is *closed* and every other include is known to be absent.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "libgraph/doxygen/site/site.hpp"

namespace incgraph::doxygen {

enum class Standing : std::uint8_t {
  Absent,
  Open,      // Nothing is known.
  Possible,  // At the end of a root's run, where the order of the areas is the same with it and without.
  Inferred,
  Derived,  // It follows if every owner encloses its box, which a cycle can undo, and unlinked boxes are
            // leaves.
  Proved,
  Stated,
};

struct Edge {
  FileIndex to = 0;
  Standing standing = Standing::Open;
  float confidence = 1;

  bool is_present() const { return standing >= Standing::Inferred; }
  bool is_certain() const { return standing >= Standing::Derived; }
};

class Edges {
 public:
  explicit Edges(std::size_t files);
  Edges(Edges&&) noexcept;
  Edges& operator=(Edges&&) noexcept;
  ~Edges();

  Standing standing(FileIndex from, FileIndex to) const;
  // In the order in which they were first raised; some may be absent.
  std::span<const Edge> from(FileIndex file) const { return edges_[file]; }

  // Keeps the better standing, and returns whether that is a change.
  bool raise(FileIndex from, const Edge& edge);
  // Only a possible edge can be ruled out.
  void rule_out(FileIndex from, FileIndex to);
  // Forgets the edges but not which files are closed.
  std::vector<std::vector<Edge>> take_all();

  void close(FileIndex file, Direction direction) { closed_[file] |= 1 << static_cast<int>(direction); }
  bool is_closed(FileIndex file, Direction direction) const {
    return (closed_[file] & (1 << static_cast<int>(direction))) != 0;
  }

  // Calls `visit(arrow, edge)` for each edge that is not absent between the boxes of the lookup's sheet.
  // It goes by includes for either kind of sheet, since a file can have thousands of includers.
  template <class Visit>
  void on_sheet(const Sheet& sheet, const BoxLookup& boxes, Visit visit) const {
    const bool forward = sheet.shows_includes();
    for (BoxIndex box = 0; box < sheet.size(); ++box) {
      for (const Edge& edge : edges_[sheet.files[box]]) {
        const BoxIndex other = boxes[edge.to];
        if (other == kNone || edge.standing == Standing::Absent) continue;
        visit(forward ? Arrow{box, other} : Arrow{other, box}, edge);
      }
    }
  }

  std::vector<Arrow> present_on(const Sheet& sheet, const BoxLookup& boxes) const;

 private:
  struct Index;
  std::unique_ptr<Index> index_;
  std::vector<std::vector<Edge>> edges_;
  std::vector<std::uint8_t> closed_;
};

}  // namespace incgraph::doxygen
