#include "libgraph/load/load.hpp"

#include <algorithm>

#include "libgraph/compiler/scan.hpp"
#include "libgraph/doxygen/read.hpp"
#include "libgraph/load/config.hpp"
#include "libgraph/load/survey.hpp"
#include "libgraph/log/read.hpp"
#include "libgraph/os/files.hpp"
#include "libgraph/snapshot/read.hpp"
#include "libgraph/timing/traces.hpp"
#include "libgraph/tree/scan.hpp"

namespace incgraph {
namespace {

void refuse_unusable_options(Format format, const LoadOptions& options) {
  if (options.shard.count > 1 && format != Format::Database) {
    throw Error(
        {.cause = "--shard divides a compilation database, which this input is not", .remedy = "drop it"});
  }
  if (!(options.include_folders.empty() && options.defines.empty()) && format != Format::Tree) {
    throw Error(
        {.cause = "-I and -D are for a bare source tree, which this input is not", .remedy = "drop them"});
  }
  if (!options.root.empty() && os::kind_of(options.root) != os::PathKind::Folder) {
    throw Error(
        {.file = options.root, .cause = "is no folder", .remedy = "give --root the project's top folder"});
  }
}

// Returns the root.
std::string read(const Survey& inputs, const LoadOptions& options, GraphBuilder& builder) {
  std::string root = options.root.empty() ? "" : os::real_path(options.root);
  switch (inputs.format) {
    case Format::Database:
      return compiler::scan(
          inputs.named,
          {.root = root, .trusted_compilers = options.trusted_compilers, .shard = options.shard}, builder);
    case Format::Log:
      return log::read(inputs.named, root, builder);
    case Format::Tree: {
      tree::Inputs sources{inputs.folders, inputs.named, root, options.include_folders, options.defines};
      sources.files.append_range(inputs.found);
      return tree::scan(sources, builder);
    }
    case Format::Doxygen:
      doxygen::read({.named = inputs.named, .folders = inputs.folders, .found = inputs.found}, builder);
      break;
    case Format::Snapshot:
      snapshot::read(inputs.named, builder);
      break;
  }
  return root;
}

std::string config_path(const LoadOptions& options, const std::string& root) {
  if (!options.config.empty() || root.empty()) return options.config;
  const std::string path = root + '/' + kConfigName;
  return os::kind_of(path) == os::PathKind::Missing ? "" : path;
}

}  // namespace

bool Project::is_complete() const {
  return !std::ranges::contains(diagnostics, Severity::Incomplete, &Diagnostic::severity);
}

Project load(const std::vector<std::string>& inputs, const LoadOptions& options) {
  const Survey found = survey(inputs);
  refuse_unusable_options(found.format, options);
  GraphBuilder builder;
  Project project{
      .root = read(found, options, builder), .files_read = found.named, .diagnostics = found.choices};
  if (found.format == Format::Database) project.databases = found.named;
  std::ranges::copy_if(found.found, std::back_inserter(project.files_read), doxygen::is_output_name);
  for (const Diagnostic& problem : found.problems) builder.add(problem);
  for (const auto& [key, value] : options.labels) builder.facts().labels[key] = value;
  if (!options.time_traces.empty()) timing::add_traces(options.time_traces, builder);
  if (const std::string path = config_path(options, project.root); !path.empty()) {
    const Config config = read_config(path);
    apply_config(config, builder);
    project.rules = config.rules;
    project.files_read.push_back(path);
  }
  project.graph = std::move(builder).build();
  project.diagnostics.append_range(project.graph.diagnostics());
  if (found.format == Format::Snapshot)
    project.diagnostics.append_range(snapshot::missing_shards(project.graph.facts()));
  return project;
}

}  // namespace incgraph
