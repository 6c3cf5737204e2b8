#include "cli/commands.hpp"

namespace incgraph::cli {

std::vector<NamedCommand> all_commands() {
  std::vector<NamedCommand> commands;
  commands.push_back({"report", report_command()});
  commands.push_back({"units", units_command()});
  commands.push_back({"headers", headers_command()});
  commands.push_back({"heavy", heavy_command()});
  commands.push_back({"cycles", cycles_command()});
  commands.push_back({"why", why_command()});
  commands.push_back({"impact", impact_command()});
  commands.push_back({"verify", verify_command()});
  commands.push_back({"pch", pch_command()});
  commands.push_back({"components", components_command()});
  commands.push_back({"deps", deps_command()});
  commands.push_back({"diff", diff_command()});
  commands.push_back({"check", check_command()});
  commands.push_back({"export", export_command()});
  commands.push_back({"manual", manual_command()});
  return commands;
}

}  // namespace incgraph::cli
