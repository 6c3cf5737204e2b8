// The macro expander.
#include "test/fuzz/macros.hpp"

using namespace incgraph::preprocess;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  expand_last_line(data, size, [](Expander& expander) {
    while (expander.next().kind != TokenKind::End) {
    }
  });
  expand_last_line(data, size, [](Expander& expander) { expander.header_name(); });
  return 0;
}
