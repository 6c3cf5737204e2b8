// Where a project is, and the names of its files: relative to the root, under <build>/, or absolute. The
// names are the same in every checkout.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "libgraph/model/entities.hpp"

namespace incgraph::compiler {

// All paths are real and absolute.
struct Build {
  std::string folder;  // That holds the database.
  std::vector<std::string> sources;
  std::vector<std::string> include_folders;  // Not those given as system folders.
};

class Layout {
 public:
  // `root` may be empty, to have it found.
  Layout(std::span<const Build> builds, const std::string& root);

  const std::string& root() const { return root_; }

  std::string name_of(std::string_view real_path) const;

  // With its path, location, kind (never Source), `editable` and `generated`.
  File file_at(const std::string& real_path) const;

  // Any text, with the paths in it that lead into the project turned into names.
  std::string without_checkout(std::string text) const;

 private:
  struct Area {
    std::string folder;
    std::string prefix;  // Of the names in it; empty for the root.
  };

  const Area* area_of(std::string_view real_path) const;

  std::string root_;
  std::vector<Area> areas_;  // Deepest first.
};

}  // namespace incgraph::compiler
