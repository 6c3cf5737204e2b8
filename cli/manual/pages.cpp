#include <fmt/format.h>

#include <algorithm>

#include "cli/command.hpp"
#include "cli/manual/catalogue.hpp"

namespace incgraph::cli {
namespace {

std::string replaced(std::string_view text, char letter, std::string_view with) {
  std::string result;
  for (const char next : text) result += next == letter ? with : std::string_view(&next, 1);
  return result;
}

std::string roff(std::string_view text) { return replaced(replaced(text, '-', "\\-"), '\'', "\\(aq"); }

std::string spelling(const OptionEntry& option) {
  return fmt::format("{}{}{}", fmt::join(option.names, ", "), option.value.empty() ? "" : " ", option.value);
}

// The default command has no options of its own, so its list is the common one.
const std::vector<OptionEntry>& common_options(const Catalogue& commands) { return commands[0].options; }

std::vector<OptionEntry> own_options(const Catalogue& commands, const CommandEntry& command) {
  std::vector<OptionEntry> own = command.options;
  std::erase_if(own, [&](const OptionEntry& option) {
    return std::ranges::contains(common_options(commands), option);
  });
  return own;
}

void write_roff_options(Sink& out, const std::vector<OptionEntry>& options) {
  for (const OptionEntry& option : options)
    out << ".TP\n.B " << roff(spelling(option)) << "\n" << roff(option.help) << "\n";
}

void write_markdown_options(Sink& out, const std::vector<OptionEntry>& options) {
  if (options.empty()) return;
  out << "\n| Option | Meaning |\n| --- | --- |\n";
  for (const OptionEntry& option : options) {
    out << "| `" << replaced(spelling(option), '|', "\\|") << "` | " << replaced(option.help, '*', "\\*")
        << " |\n";
  }
}

}  // namespace

void write_man_page(Sink& out, const Catalogue& commands) {
  out << ".TH INCGRAPH 1\n.SH NAME\nincgraph \\- include\\-dependency graph analyzer for C and C++\n"
      << ".SH SYNOPSIS\n.B incgraph\n[COMMAND] INPUT... [OPTIONS]\n.SH DESCRIPTION\n"
      << roff(kSummary) << "\n.SH COMMANDS\n";
  for (const CommandEntry& command : commands) {
    out << ".SS " << command.name << "\n" << roff(command.summary) << ".\n.PP\n.EX\n";
    for (const std::string& example : command.examples) out << "incgraph " << roff(example) << "\n";
    out << ".EE\n";
    write_roff_options(out, own_options(commands, command));
  }
  out << ".SH COMMON OPTIONS\n";
  write_roff_options(out, common_options(commands));
  out << ".SH EXIT STATUS\n" << kStatuses << "\n";
}

void write_reference(Sink& out, const Catalogue& commands) {
  out << "<!-- Written by `incgraph manual --format markdown`. -->\n# Commands\n\n"
      << "`incgraph [COMMAND] INPUT... [OPTIONS]`\n\n"
      << kSummary << "\n\nExit status: " << kStatuses << "\n\n## Common options\n";
  write_markdown_options(out, common_options(commands));
  for (const CommandEntry& command : commands) {
    out << "\n## " << command.name << "\n\n" << command.summary << ".\n\n```sh\n";
    for (const std::string& example : command.examples) out << "incgraph " << example << "\n";
    out << "```\n";
    write_markdown_options(out, own_options(commands, command));
  }
}

}  // namespace incgraph::cli
