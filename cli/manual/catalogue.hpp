// Every command's options as plain data, from which the manual page, the reference and the completions are
// made.
#pragma once

#include <string>
#include <vector>

#include "libgraph/base/sink.hpp"

namespace incgraph::cli {

struct OptionEntry {
  std::vector<std::string> names;  // Short ones first. An argument has one, without a dash.
  std::string value;               // Empty for a flag.
  std::vector<std::string> choices;
  std::string help;
  std::string group;  // Empty for the command's own options.

  bool is_argument() const { return !names[0].starts_with('-'); }
  bool operator==(const OptionEntry&) const = default;
};

struct CommandEntry {
  std::string name;
  std::string summary;
  std::vector<std::string> examples;
  std::vector<OptionEntry> options;
};

using Catalogue = std::vector<CommandEntry>;

Catalogue make_catalogue();

void write_man_page(Sink& out, const Catalogue& commands);
void write_reference(Sink& out, const Catalogue& commands);
void write_bash_completion(Sink& out, const Catalogue& commands);
void write_zsh_completion(Sink& out, const Catalogue& commands);
void write_fish_completion(Sink& out, const Catalogue& commands);

}  // namespace incgraph::cli
