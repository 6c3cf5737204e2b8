// The #if evaluator.
#include "libgraph/preprocess/condition.hpp"
#include "test/fuzz/macros.hpp"

using namespace incgraph::preprocess;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  expand_last_line(data, size, evaluate_condition);
  return 0;
}
