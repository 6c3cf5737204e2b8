// Runs another program, never through a shell. It and all that it starts end with the call.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

namespace incgraph::os {

struct Invocation {
  std::string program;                   // A path: PATH is not searched.
  std::vector<std::string> arguments;    // Starting with the name that the program sees as its own.
  std::vector<std::string> environment;  // NAME=value. The program gets these and no others.
  std::string folder;                    // The working folder; ours when empty.
  std::string input;                     // Its standard input.
  std::chrono::seconds time_limit{60};
};

struct Outcome {
  int status = -1;  // The exit status, or 128 plus the signal that ended it.
  bool timed_out = false;
  std::string output;
  std::string errors;

  bool succeeded() const { return status == 0; }
};

// Throws Error when the program cannot be started.
Outcome run(const Invocation& invocation);

// The first program of this name on the user's PATH. Relative entries of PATH do not count.
std::optional<std::string> find_on_path(const std::string& name);

// NAME=value for each of these variables that is set.
std::vector<std::string> inherited(const std::vector<const char*>& names);

}  // namespace incgraph::os
