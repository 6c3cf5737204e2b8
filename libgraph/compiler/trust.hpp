// Which compilers may be run. A database is someone else's data, so it cannot start a program of its own:
// only a compiler driver on the user's PATH, or a program that the user names.
#pragma once

#include <string>
#include <vector>

namespace incgraph::compiler {

// The path to run for the compiler that a command in `folder` names. It is always spelled by PATH or by
// the user, never by the database, since a driver looks for its tools beside the name that started it.
// Throws Error, which says how to grant trust, for any other compiler.
std::string trusted_compiler(const std::string& compiler, const std::string& folder,
                             const std::vector<std::string>& trusted);

}  // namespace incgraph::compiler
