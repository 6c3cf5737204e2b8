// Everything that goes to standard error: messages and the progress bar.
#pragma once

#include <string_view>

#include "libgraph/base/diagnostic.hpp"

namespace incgraph::cli {

void tell(std::string_view label, const Diagnostic& diagnostic);
void tell(const Diagnostic& diagnostic);

// Work that takes more than a moment then shows a bar. Does nothing in a pipe.
void show_progress_on_terminal();

}  // namespace incgraph::cli
