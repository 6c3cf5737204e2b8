// Reads what GCC and Clang print, in the C locale.
#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace incgraph::trial {

struct Message {
  std::string file;   // As printed. Empty for the driver's own errors.
  std::string place;  // "12:7".
  std::string text;   // From "error:" or "warning:" on.

  // C lets a call of an undeclared function pass with a warning, and guesses its types.
  bool is_warning() const { return text.starts_with("warning"); }
};

// The errors, and the warnings of undeclared functions.
std::vector<Message> messages_in(std::string_view output);

// The name that a message finds undeclared or incomplete, if it is about one.
std::string missing_name(std::string_view text);

// The files that the line markers of preprocessed text name.
std::set<std::string> files_marked_in(std::string_view preprocessed);

}  // namespace incgraph::trial
