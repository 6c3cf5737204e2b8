// Doxygen's file names: any text decodes, and decoding undoes encoding.
#include <cstdint>
#include <cstdlib>

#include "libgraph/base/text.hpp"
#include "libgraph/doxygen/format/names.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace incgraph::doxygen;
  const std::string text(reinterpret_cast<const char*>(data), size);
  if (unescaped(text).size() > text.size() || link_to(text).page.size() > text.size()) std::abort();
  graph_name(text);
  is_code_name(text);
  const std::string id = escaped(text, Capitals::Kept);
  if (!is_opaque(id) && incgraph::as_utf8(text) == text && unescaped(id) != text) std::abort();
  return 0;
}
