// The values of number and character literals in a condition. Both throw Failure.
#pragma once

#include <cstdint>
#include <string_view>

#include "libgraph/preprocess/dialect.hpp"

namespace incgraph::preprocess {

// intmax_t or uintmax_t.
struct Integer {
  std::uint64_t bits = 0;
  bool is_unsigned = false;
};

Integer number_value(std::string_view text);
Integer character_value(std::string_view text, Dialect dialect);

}  // namespace incgraph::preprocess
