// What is believed of an arrow before the order of the areas is considered.
#pragma once

#include <vector>

#include "libgraph/doxygen/infer/layout.hpp"

namespace incgraph::infer {

enum class Hint { None, Present, Absent };

class Prior {
 public:
  // The layout must outlive this, and may be reordered meanwhile.
  Prior(const Layout& layout, const Hints& hints);

  Hint hint(Node from, Node to) const;
  // For an arrow that leads down: above 0, and at most 1.
  float odds(Node from, Node to) const;

 private:
  // Sorted targets, by box.
  struct Known {
    std::vector<BoxIndex> present;
    std::vector<BoxIndex> absent;
    bool complete = false;
  };

  const Layout& layout_;
  std::vector<Known> known_;
};

}  // namespace incgraph::infer
