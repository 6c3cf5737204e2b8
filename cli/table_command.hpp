// The shape of most commands: load the inputs, run a pass, and print its tables.
#pragma once

#include "analyzer/pass/analysis.hpp"
#include "cli/command.hpp"
#include "cli/input.hpp"
#include "cli/output.hpp"

namespace incgraph::cli {

class TableCommand : public Command {
 public:
  void declare(Options& options) final;
  Status run() final;

 protected:
  // The summary, the examples and the command's own options.
  virtual void describe(Options& options) = 0;
  virtual Result answer(const Project& project, const Analysis& analysis) = 0;

  InputOptions input_;
  TableOptions output_;
  Selection selection_;
  bool incomplete_ = false;  // Set by `answer` when it could not do all that was asked.
};

}  // namespace incgraph::cli
