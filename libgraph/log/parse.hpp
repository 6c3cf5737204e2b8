// Cuts a build log into blocks: a line that announces a compile, and the trees of includes after it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "libgraph/log/line.hpp"

namespace incgraph::log {

// One run of the compiler, in the order of its lines. No depth is more than one above that before it.
struct Tree {
  struct Item {
    std::uint32_t depth;
    std::uint32_t path;  // An index into the log's paths.
  };

  std::vector<Item> items;
  bool has_precompiled = false;
};

struct Block {
  Announcement announcement;  // Without sources when nothing announced the trees.
  std::string folder;         // The working folder, as far as the log tells it.
  std::vector<Tree> trees;
  std::string first_path;  // The first that is relative: a clue to the folder.
  std::size_t line = 0;
  std::size_t stream = 0;    // Blocks of different MSBuild nodes cannot have been mixed up.
  bool is_buffered = false;  // Ninja prints a command together with its output.
  bool is_garbled = false;   // A depth jumps, or two lines ran into one.
  bool has_failed = false;   // The compiler stopped early.
};

struct Log {
  std::vector<std::string> paths;
  std::vector<Block> blocks;
};

Log parse(std::string_view text);

// "/usr" and "C:/Users" are both absolute.
bool is_absolute(std::string_view path);
std::string in_folder(const std::string& folder, const std::string& path);

}  // namespace incgraph::log
