#include "libgraph/log/read.hpp"

namespace incgraph::log {

bool looks_like_log(std::string_view text) {
  return text.starts_with(". ") || text.find("\n. ") != std::string_view::npos ||
         text.find("Note: including file:") != std::string_view::npos;
}

}  // namespace incgraph::log
