// One function for each file in commands/.
#pragma once

#include "cli/command.hpp"

namespace incgraph::cli {

std::unique_ptr<Command> report_command();
std::unique_ptr<Command> units_command();
std::unique_ptr<Command> headers_command();
std::unique_ptr<Command> heavy_command();
std::unique_ptr<Command> cycles_command();
std::unique_ptr<Command> why_command();
std::unique_ptr<Command> impact_command();
std::unique_ptr<Command> verify_command();
std::unique_ptr<Command> pch_command();
std::unique_ptr<Command> components_command();
std::unique_ptr<Command> deps_command();
std::unique_ptr<Command> diff_command();
std::unique_ptr<Command> check_command();
std::unique_ptr<Command> export_command();
std::unique_ptr<Command> manual_command();

}  // namespace incgraph::cli
