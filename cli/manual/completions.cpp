#include <fmt/format.h>

#include <ranges>

#include "cli/manual/catalogue.hpp"
#include "libgraph/base/text.hpp"

namespace incgraph::cli {
namespace {

std::string command_names(const Catalogue& commands) {
  std::string names;
  for (const CommandEntry& command : commands) names += (names.empty() ? "" : " ") + command.name;
  return names;
}

// The body of a function that sets `offers` to the words that fit after `command` and `previous`, if any.
// Bash and zsh share it. The default command comes last, to catch a first word that is an input.
void write_offers(Sink& out, const Catalogue& commands) {
  out << "  local offers=\n  case $command in\n";
  for (const auto& command : std::views::reverse(commands)) {
    std::string names = "--help";
    out << "    " << (&command == commands.data() ? "*" : command.name) << ")\n";
    for (const OptionEntry& option : command.options) {
      if (!option.is_argument()) names += fmt::format(" {}", fmt::join(option.names, " "));
      if (option.choices.empty()) continue;
      out << fmt::format("      [[ $previous == {} ]] && offers='{}'\n", option.names.back(),
                         fmt::join(option.choices, " "));
    }
    out << "      [[ $current == -* ]] && offers='" << names << "'\n      ;;\n";
  }
  out << "  esac\n";
}

}  // namespace

void write_bash_completion(Sink& out, const Catalogue& commands) {
  out << "_incgraph() {\n  local command=${COMP_WORDS[1]} current=$2 previous=$3\n";
  write_offers(out, commands);
  out << "  [[ $COMP_CWORD == 1 && -z $offers ]] && offers='" << command_names(commands) << "'\n"
      << "  mapfile -t COMPREPLY < <(compgen -W \"$offers\" -- \"$current\")\n}\ncomplete -o default -F "
         "_incgraph incgraph\n";
}

void write_zsh_completion(Sink& out, const Catalogue& commands) {
  out << "#compdef incgraph\n  local command=$words[2] current=$words[CURRENT] previous=$words[CURRENT-1]\n";
  write_offers(out, commands);
  out << "  (( CURRENT == 2 )) && compadd " << command_names(commands) << "\n"
      << "  if [[ -n $offers ]]; then compadd -- ${=offers}; else _files; fi\n";
}

void write_fish_completion(Sink& out, const Catalogue& commands) {
  for (const CommandEntry& command : commands) {
    out << "complete -c incgraph -n __fish_use_subcommand -a " << command.name << " -d "
        << shell_word(command.summary) << "\n";
    for (const OptionEntry& option : command.options) {
      if (option.is_argument()) continue;
      out << "complete -c incgraph -n '__fish_seen_subcommand_from " << command.name << "'";
      for (const std::string& name : option.names)
        out << (name.starts_with("--") ? " -l " + name.substr(2) : " -s " + name.substr(1));
      if (!option.value.empty())
        out << (option.choices.empty() ? " -r" : fmt::format(" -x -a '{}'", fmt::join(option.choices, " ")));
      out << " -d " << shell_word(option.help) << "\n";
    }
  }
}

}  // namespace incgraph::cli
