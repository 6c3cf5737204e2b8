// All that was read, joined by link: each file once, and each graph as a sheet whose boxes are those files.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "libgraph/doxygen/format/drawing.hpp"

namespace incgraph::doxygen {

// The named files come first. After them each unnamed box has a number of its own, until it is matched.
using FileIndex = std::uint32_t;
using SheetIndex = std::uint32_t;

inline constexpr std::uint32_t kNone = std::numeric_limits<std::uint32_t>::max();

struct Entry {
  // Where the path is from, weakest first.
  enum class Source : std::uint8_t { Nothing, Link, Spelling, Display };

  std::string page;
  std::string path;
  Source source = Source::Nothing;
  bool external = false;      // Doxygen did not read it.
  bool undocumented = false;  // It has a listing but no page, and so no graphs of its own.
  // Its includes, where a page, a document or a labelled graph names them all.
  std::optional<std::vector<FileIndex>> listed;
  SheetIndex sheets[2] = {kNone, kNone};

  SheetIndex own_sheet(Direction direction) const { return sheets[static_cast<int>(direction)]; }
};

struct Sheet : Drawing {
  std::vector<FileIndex> files;  // For each box.

  bool shows_includes() const { return direction == Direction::Includes; }
  BoxIndex size() const { return static_cast<BoxIndex>(boxes.size()); }
  FileIndex includer(Arrow arrow) const { return files[shows_includes() ? arrow.from : arrow.to]; }
  FileIndex included(Arrow arrow) const { return files[shows_includes() ? arrow.to : arrow.from]; }
};

struct Site {
  struct Unnamed {
    SheetIndex sheet;
    BoxIndex box;
  };

  std::vector<Entry> named;
  std::vector<Unnamed> unnamed;
  std::vector<Sheet> sheets;  // Small ones first, so that a file's sheet precedes those of its includers.

  std::size_t file_count() const { return named.size() + unnamed.size(); }
  bool is_named(FileIndex file) const { return file < named.size(); }
  bool is_unlinked(FileIndex file) const {
    return !is_named(file) || (named[file].external && named[file].page.empty());
  }
  bool is_listed(FileIndex file) const { return is_named(file) && named[file].listed; }
  const Unnamed& place_of(FileIndex file) const { return unnamed[file - named.size()]; }
  const Rect& rect_of(FileIndex file) const {
    return sheets[place_of(file).sheet].boxes[place_of(file).box].rect;
  }
};

// Finds the box of a file on one sheet after another, at a cost that does not grow with the site.
class BoxLookup {
 public:
  explicit BoxLookup(const Site& site) : boxes_(site.file_count(), kNone) {}

  void turn_to(const Sheet& sheet) {
    for (const FileIndex file : files_) boxes_[file] = kNone;
    files_ = sheet.files;
    for (BoxIndex box = 0; box < sheet.size(); ++box) boxes_[files_[box]] = box;
  }

  // kNone for a file that is not on the sheet.
  BoxIndex operator[](FileIndex file) const { return boxes_[file]; }

 private:
  std::vector<BoxIndex> boxes_;
  std::vector<FileIndex> files_;
};

}  // namespace incgraph::doxygen
