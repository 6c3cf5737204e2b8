// One file of Clang's -ftime-trace, which is in Chrome's trace event format.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>

namespace incgraph::timing {

struct Trace {
  std::int64_t microseconds = 0;              // Of the whole compile.
  std::map<std::string, std::int64_t> files;  // Each with all that it includes, by its path as written.
};

// Nothing when the file is other JSON, or a trace of something other than a compile. Throws Error when it
// is broken.
std::optional<Trace> read_trace(const std::string& path);

}  // namespace incgraph::timing
