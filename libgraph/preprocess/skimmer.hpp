// Runs over ordinary code 64 bytes at a time, counting its tokens, and stops where only the lexer can tell
// what comes: at a quote, a backslash, a '#', a number, two operator characters, or perhaps `import`.
#pragma once

#include <cstdint>
#include <string_view>

namespace incgraph::preprocess {

class Skimmer {
 public:
  explicit Skimmer(std::string_view text) : text_(text) {}

  // From the start of a token or blank, to the start of the next one that needs the lexer. Positions must
  // not go back by more than a token from call to call.
  std::size_t skim(std::size_t from, bool stop_at_newline);

  std::uint32_t tokens = 0;   // Adds up from call to call.
  bool at_line_start = true;  // No token stands between the last line's end and the position.

 private:
  void classify(std::size_t from);

  std::string_view text_;
  // One bit for each byte from `first_` up to `last_`.
  std::size_t first_ = 0;
  std::size_t last_ = 0;
  std::uint64_t token_starts_ = 0;
  std::uint64_t newlines_ = 0;
  std::uint64_t stops_ = 0;
};

std::uint32_t count_newlines(std::string_view text);

}  // namespace incgraph::preprocess
