#include "cli/table_command.hpp"

namespace incgraph::cli {

void TableCommand::declare(Options& options) {
  describe(options);
  output_.declare(options);
  declare_filters(options, selection_);
  input_.declare(options);
}

Status TableCommand::run() {
  const Project project = input_.load();
  output_.protect(project);
  output_.write_result(answer(project, Analysis(project.graph)), project.graph.facts());
  return incomplete_ ? Status::Incomplete : status_of(project);
}

}  // namespace incgraph::cli
