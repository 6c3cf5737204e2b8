// Reads compile_commands.json.
#pragma once

#include <string>
#include <vector>

#include "libgraph/base/diagnostic.hpp"

namespace incgraph::compiler {

struct Entry {
  std::string database;    // The file's name without its folder, for messages.
  std::size_t number = 0;  // From 1, within its database.
  std::string directory;   // Absolute.
  std::string file;        // As written.
  std::string output;      // As written; often empty.
  // One of these two, unless the entry is broken.
  std::vector<std::string> arguments;
  std::string command;
};

// Throws Error when the file is not a database, or has no entries.
std::vector<Entry> read_database(const std::string& path);

inline constexpr const char* kRegenerate =
    "regenerate the database, for example with cmake -DCMAKE_EXPORT_COMPILE_COMMANDS=ON";

}  // namespace incgraph::compiler
