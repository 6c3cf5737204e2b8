// An entry's command as the compiler itself gets it: without launchers such as ccache or env, and with
// response files expanded.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "libgraph/compiler/database.hpp"

namespace incgraph::compiler {

enum class Syntax { Gnu, Cl };

struct Command {
  std::vector<std::string> words;  // The first is the compiler, as written.
  std::string folder;
  Syntax syntax = Syntax::Gnu;
  std::map<std::string, std::optional<std::string>> variables;  // Those that the command sets or unsets.
  bool inherits_variables = true;

  // What the compiler would see if the command were run from the user's own environment.
  std::optional<std::string> variable(const char* name) const;
};

// Throws Error.
Command command_of(const Entry& entry);

// "clang++" for /usr/bin/x86_64-linux-gnu-clang++-19. Empty when the name is not a compiler driver's.
std::string_view driver_of(std::string_view program);

bool is_launcher(std::string_view program);

}  // namespace incgraph::compiler
