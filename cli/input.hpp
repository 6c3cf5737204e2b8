// The options that say how to read an input.
#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"
#include "libgraph/load/load.hpp"

namespace incgraph::cli {

class InputOptions {
 public:
  // With `named`, it also declares the INPUT arguments.
  void declare(Options& options, bool named = true);

  // Loading tells the user of each diagnostic.
  Project load() const { return load(inputs_); }
  Project load(const std::vector<std::string>& inputs) const;

  // A snapshot or another checkout, which the options for this one do not fit.
  Project load_other(const std::string& input) const;

  const std::vector<std::string>& trusted_compilers() const { return load_.trusted_compilers; }

  // The inputs as a user would type them again.
  std::string for_shell() const;

 private:
  std::vector<std::string> inputs_;
  LoadOptions load_;
  std::string shard_;
  std::vector<std::string> labels_;
  std::optional<std::size_t> threads_;
};

Status status_of(const Project& project);

}  // namespace incgraph::cli
