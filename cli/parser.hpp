// From the command line to the command that it names.
#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"

namespace incgraph::cli {

// Fills in the options of the chosen command. Returns null when the help or the version was all that was
// asked for. Throws Error on wrong usage.
Command* parse(std::vector<std::string> arguments, const std::vector<NamedCommand>& commands);

}  // namespace incgraph::cli
