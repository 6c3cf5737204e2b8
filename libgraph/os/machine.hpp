// What the process can know about its processors, terminal and environment.
#pragma once

#include <cstddef>
#include <cstdio>
#include <optional>
#include <string>

namespace incgraph::os {

// Those that this process may run on, which in a container can be fewer than the machine has.
std::size_t processor_count();

// In columns, or nothing when the stream is not a terminal.
std::optional<std::size_t> terminal_width(std::FILE* stream);

std::optional<std::string> environment_variable(const char* name);

}  // namespace incgraph::os
