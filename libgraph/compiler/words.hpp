// Splits a command line into words. Nothing is expanded, and nothing is run.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace incgraph::compiler {

enum class Quoting {
  Shell,         // POSIX.
  ResponseFile,  // As GCC reads one: a backslash escapes anything, anywhere.
  Windows,       // A backslash is plain, unless it leads up to a double quote.
};

// Throws Error, with only a cause, when a shell's quote is not closed.
std::vector<std::string> split_words(std::string_view text, Quoting quoting);

}  // namespace incgraph::compiler
