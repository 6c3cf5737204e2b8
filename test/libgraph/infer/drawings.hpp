// Drawings of known graphs, numbered and ordered as Doxygen and Graphviz do it, on a simple grid.
#pragma once

#include <algorithm>
#include <cstdint>
#include <random>
#include <set>
#include <vector>

#include "libgraph/doxygen/infer/infer.hpp"

namespace incgraph::infer {

// For each file the later files that it includes, in source order. File 0 is the root and reaches all.
using Includes = std::vector<std::vector<std::uint32_t>>;

struct Drawn {
  Drawing drawing;
  std::set<Arrow> truth;
};

inline Box box_at(std::uint32_t number, int row, int left, bool linked = true) {
  return {number, left, 5 + 75 * row, left + 100, 32 + 75 * row, linked};
}

// Each file includes some of the next `span` files.
inline Includes random_includes(std::uint32_t files, std::uint32_t span, unsigned seed) {
  std::mt19937 random(seed);
  Includes includes(files);
  for (std::uint32_t file = 1; file < files; ++file) {
    std::set<std::uint32_t> includers;
    for (auto count = 1 + random() % 3; count > 0; --count)
      includers.insert(file - 1 - random() % std::min(file, span));
    for (const std::uint32_t includer : includers) includes[includer].push_back(file);
  }
  for (std::vector<std::uint32_t>& targets : includes) std::ranges::shuffle(targets, random);
  return includes;
}

inline std::vector<std::uint32_t> walk_of(const Includes& includes) {
  std::vector<std::uint32_t> walk;
  std::vector<bool> met(includes.size());
  for (std::vector<std::uint32_t> open = {0}; !open.empty();) {
    const std::uint32_t file = open.back();
    open.pop_back();
    if (met[file]) continue;
    met[file] = true;
    walk.push_back(file);
    open.insert(open.end(), includes[file].rbegin(), includes[file].rend());
  }
  return walk;
}

inline Drawn draw(const Includes& includes) {
  const std::vector<std::uint32_t> walk = walk_of(includes);
  std::vector<std::uint32_t> numbers(walk.size());
  std::vector<int> rows(walk.size());
  for (std::uint32_t index = 0; index < walk.size(); ++index) {
    numbers[walk[index]] = index + 1;
    for (const std::uint32_t target : includes[index]) rows[target] = std::max(rows[target], rows[index] + 1);
  }
  Drawn drawn{.drawing = {.boxes = {box_at(1, 0, 5, false)}}};
  std::vector<BoxIndex> areas(walk.size());
  std::vector<int> row_sizes(walk.size());
  for (const std::uint32_t file : walk) {
    std::vector<std::uint32_t> targets = includes[file];
    std::ranges::sort(targets, {}, [&](std::uint32_t target) { return numbers[target]; });
    for (const std::uint32_t target : targets) {
      if (areas[target] == 0) {
        areas[target] = static_cast<BoxIndex>(drawn.drawing.boxes.size());
        const int left = 5 + 175 * row_sizes[rows[target]]++;
        drawn.drawing.boxes.push_back(box_at(numbers[target], rows[target], left, !includes[target].empty()));
      }
      drawn.truth.insert({areas[file], areas[target]});
    }
  }
  return drawn;
}

}  // namespace incgraph::infer
