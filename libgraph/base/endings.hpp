// Finds the paths that end most like a given one. It tells a file by a name written in another folder, or
// on another machine.
#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace incgraph {

class Endings {
 public:
  struct Match {
    std::span<const std::uint32_t> numbers;  // In the order in which they were added.
    bool is_whole = false;                   // They end with all of the path, leading dots aside.
  };

  void add(std::string_view path, std::uint32_t number);

  // Those that share the most parts with the end of `path`: at least the file's name.
  Match find(std::string_view path) const;

 private:
  std::map<std::string, std::vector<std::uint32_t>, std::less<>> numbers_;
};

}  // namespace incgraph
