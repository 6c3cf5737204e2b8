// What a project promises about its includes. docs/ci.md gives the file format.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "libgraph/model/names.hpp"

namespace incgraph {

enum class Limit : std::uint8_t { Cycles, Depth, Headers, Bytes, Tokens, FanIn, Growth, UnitGrowth };

constexpr Names<8> names_of(Limit) {
  return {"max_cycles", "max_depth",  "max_headers",        "max_bytes",
          "max_tokens", "max_fan_in", "max_growth_percent", "max_unit_growth_percent"};
}

struct Budget {
  Limit limit;
  double most;
  std::vector<std::string> paths;  // Patterns; all of the project when empty.
  std::uint32_t line;              // In the rules' file.
};

struct Layer {
  std::vector<std::string> from;
  std::vector<std::string> to;
  bool direct_only;
  std::uint32_t line;
};

struct Rules {
  std::string file;
  std::vector<Budget> budgets;
  std::vector<Layer> layers;
};

}  // namespace incgraph
