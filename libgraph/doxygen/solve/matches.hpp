// Which unnamed boxes are one file. Boxes of one file have one size, and no sheet shows two of them.
#pragma once

#include <memory>
#include <vector>

#include "libgraph/doxygen/solve/edges.hpp"

namespace incgraph::doxygen {

// Every index here is that of an unnamed box.
class Matches {
 public:
  explicit Matches(const Site& site);
  Matches(Matches&&) noexcept;
  Matches& operator=(Matches&&) noexcept;
  ~Matches();

  // The box that stands for all those of its file.
  FileIndex leader(FileIndex box) const { return member(box).leader; }
  std::uint32_t count(FileIndex box) const { return member(leader(box)).count; }
  // The box of the same file on a sheet, or kNone.
  FileIndex twin_on(FileIndex box, SheetIndex sheet) const;

  // False for boxes that are already one file.
  bool may_join(FileIndex a, FileIndex b) const;
  // Also true where only a guess keeps them apart.
  bool may_be_same(FileIndex a, FileIndex b) const;
  // Below 1, the join is a guess, and so become the edges to the boxes of the smaller side.
  void join(FileIndex a, FileIndex b, float confidence = 1);

  // Puts the leaders in place of the other boxes.
  void apply(Site& site, Edges& edges) const;

  // By file: true for the leaders that have to go for the rest to be surely different files.
  std::vector<bool> possible_duplicates() const;

 private:
  struct Member {
    FileIndex leader = 0;
    FileIndex next = 0;  // In a ring.
    float confidence = 1;
    // These count for a leader.
    std::uint32_t count = 1;
    int least_width = 0, most_width = 0, height = 0;
  };

  const Member& member(FileIndex box) const { return members_[box - first_]; }
  bool share_a_sheet(FileIndex a, FileIndex b, float least_confidence) const;

  const Site* site_;
  FileIndex first_;
  std::vector<Member> members_;
  struct Index;
  std::unique_ptr<Index> index_;
};

}  // namespace incgraph::doxygen
