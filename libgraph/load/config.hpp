// incgraph.toml: what a project would otherwise repeat on each command line. A file of rules has the same
// form.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "libgraph/model/builder.hpp"
#include "libgraph/model/rules.hpp"

namespace incgraph {

inline constexpr const char* kConfigName = "incgraph.toml";

struct Config {
  struct Keep {
    std::vector<std::string> from;  // Path patterns; any file when empty.
    std::vector<std::string> to;
  };

  std::vector<std::string> only;
  std::vector<std::string> exclude;
  std::vector<std::string> vendored;
  std::vector<Keep> keep;
  Rules rules;
};

// Throws Error on any key that it does not know: a misspelt rule must not pass in silence.
Config parse_config(std::string_view text, const std::string& file);
Config read_config(const std::string& file);

// Marks the files and includes, so that a snapshot carries the configuration with it.
void apply_config(const Config& config, GraphBuilder& builder);

}  // namespace incgraph
