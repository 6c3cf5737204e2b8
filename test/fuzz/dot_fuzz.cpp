// The DOT parser gives an error, or a drawing whose arrows join its boxes.
#include <cstdint>
#include <cstdlib>

#include "libgraph/base/diagnostic.hpp"
#include "libgraph/doxygen/format/dot.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace incgraph::doxygen;
  try {
    const Drawing drawing = read_dot({reinterpret_cast<const char*>(data), size}, "a.dot");
    for (const auto [from, to] : drawing.arrows) {
      if (from >= drawing.boxes.size() || to >= drawing.boxes.size()) std::abort();
    }
    unreached_box(drawing);
  } catch (const incgraph::Error&) {
    return 0;
  }
  return 0;
}
