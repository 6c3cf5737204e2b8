#include "libgraph/base/diagnostic.hpp"

#include <utility>

namespace incgraph {

std::string to_string(const Diagnostic& diagnostic) {
  std::string text;
  if (!diagnostic.file.empty()) text += diagnostic.file + ": ";
  if (!diagnostic.place.empty()) text += diagnostic.place + ": ";
  text += diagnostic.cause;
  if (!diagnostic.remedy.empty()) text += "\n  to fix: " + diagnostic.remedy;
  return text;
}

Error::Error(Diagnostic diagnostic)
    : std::runtime_error(to_string(diagnostic)), diagnostic_(std::move(diagnostic)) {}

}  // namespace incgraph
