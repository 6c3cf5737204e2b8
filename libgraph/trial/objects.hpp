// Says in words how two object files differ. Each function and variable must have a section of its own.
#pragma once

#include <string>
#include <string_view>

namespace incgraph::trial {

struct Difference {
  std::string text;
  bool only_initialiser = false;
};

// The two are known to differ. Only of ELF files can it say more than that.
Difference difference_of(std::string_view before, std::string_view after);

}  // namespace incgraph::trial
