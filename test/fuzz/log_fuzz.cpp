// Any text must give trees that can be walked, each with a source or none, and never a crash.
#include <cstdint>
#include <cstdlib>

#include "libgraph/log/attribute.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace incgraph::log;
  const Log log = parse({reinterpret_cast<const char*>(data), size});
  for (const Compile& compile : attribute(log, [](const Block&) { return std::nullopt; }).compiles) {
    if (compile.tree == nullptr) continue;
    std::uint32_t last_depth = 0;
    for (const auto [depth, path] : compile.tree->items) {
      if (depth == 0 || depth > last_depth + 1 || path >= log.paths.size()) std::abort();
      last_depth = depth;
    }
  }
  return 0;
}
