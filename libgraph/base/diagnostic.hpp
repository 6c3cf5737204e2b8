// What we tell the user about their input: the file, the place, the cause and the remedy.
#pragma once

#include <compare>
#include <stdexcept>
#include <string>

namespace incgraph {

enum class Severity {
  Incomplete,  // Something is missing from the result: exit status 3.
  Note,        // Worth knowing; the result is whole.
};

struct Diagnostic {
  std::string file;
  std::string place;  // "line 12", "entry 3", or empty for the whole file.
  std::string cause;
  std::string remedy;
  Severity severity = Severity::Incomplete;

  auto operator<=>(const Diagnostic&) const = default;
};

std::string to_string(const Diagnostic& diagnostic);

// Thrown when a step can give no result. Whoever can go on without it records the diagnostic instead.
class Error : public std::runtime_error {
 public:
  explicit Error(Diagnostic diagnostic);
  const Diagnostic& diagnostic() const { return diagnostic_; }

 private:
  Diagnostic diagnostic_;
};

}  // namespace incgraph
