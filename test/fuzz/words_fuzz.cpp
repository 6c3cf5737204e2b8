// The command splitter, and the reading of the flags that it gives.
#include <cstdint>
#include <cstdlib>

#include "libgraph/compiler/configuration.hpp"
#include "libgraph/compiler/words.hpp"

using namespace incgraph::compiler;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string text(reinterpret_cast<const char*>(data), size);
  split_words(text, Quoting::ResponseFile);
  split_words(text, Quoting::Windows);
  if (text.contains('@')) return 0;  // It would read files.
  try {
    const Command command = command_of({.directory = "/build", .command = text});
    for (const std::string& flag : compilation_of(command, "a.c").configuration.target.flags) {
      if (flag.starts_with("-B") || flag.starts_with("-fplugin") || flag == "-wrapper") std::abort();
    }
  } catch (const incgraph::Error&) {
    return 0;
  }
  return 0;
}
