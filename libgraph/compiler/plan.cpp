#include "libgraph/compiler/plan.hpp"

#include <fmt/core.h>

#include <filesystem>
#include <mutex>

#include "libgraph/base/parallel.hpp"
#include "libgraph/compiler/paths.hpp"

namespace incgraph::compiler {
namespace {

using preprocess::FileTree;
using preprocess::NodeId;

// For what need not exist: the folder is real, and the rest is as written but without dots.
std::string path_in(const std::string& folder, std::string_view path, FileTree& tree) {
  const NodeId node = tree.find_folder({}, folder);
  std::string full = joined(node == NodeId{} ? folder : tree.path(node), path);
  return full.contains("/.") ? std::filesystem::path(full).lexically_normal().string() : full;
}

void find_source(const Entry& entry, Job& job, FileTree& tree) {
  const std::string path = joined(entry.directory, entry.file);
  job.found = tree.find({}, {path});
  const bool exists = job.found.node != NodeId{};
  job.source = exists ? tree.path(job.found.node) : path_in(entry.directory, entry.file, tree);
  if (exists && tree.status(job.found.node).kind == os::PathKind::File) return;
  job.found = {};
  job.failure = {.file = job.source,
                 .cause = exists ? "this source is a folder, device or pipe, not a regular file"
                                 : "this source does not exist",
                 .remedy = "if the build generates it, build once; otherwise regenerate the database"};
}

Diagnostic about(const Entry& entry, const Diagnostic& fault) {
  return {.file = entry.database,
          .place = fmt::format("entry {}", entry.number),
          .cause = fmt::format(
              R"("{}" {})", entry.file,
              fault.file.empty() ? fault.cause : fmt::format("needs {}, which {}", fault.file, fault.cause)),
          .remedy = fault.remedy.empty() ? kRegenerate : fault.remedy};
}

Build build_of(const std::string& database, std::span<const Job> jobs, FileTree& tree) {
  Build build{.folder = std::string(folder_of(os::real_path(database)))};
  std::set<const Configuration*> configurations;
  for (const Job& job : jobs) {
    build.sources.push_back(job.source);
    if (job.configuration != nullptr) configurations.insert(job.configuration);
  }
  std::set<std::string_view> folders;
  for (const Configuration* configuration : configurations) {
    for (const Configuration::Folder& folder : configuration->search) {
      if (folder.chain <= preprocess::Chain::Angle) folders.insert(folder.path);
    }
  }
  for (const std::string_view folder : folders) {
    if (const NodeId node = tree.find_folder({}, folder); node != NodeId{})
      build.include_folders.push_back(tree.path(node));
  }
  return build;
}

}  // namespace

Plan plan_of(const std::vector<std::string>& databases, FileTree& tree) {
  Plan plan;
  std::mutex mutex;
  for (const std::string& database : databases) {
    const std::vector<Entry> entries = read_database(database);
    const std::size_t first = plan.jobs.size();
    plan.jobs.resize(first + entries.size());
    parallel_for(entries.size(), [&](std::size_t index, std::size_t) {
      const Entry& entry = entries[index];
      Job& job = plan.jobs[first + index];
      job.position = first + index;
      find_source(entry, job, tree);
      try {
        auto [configuration, object] = compilation_of(command_of(entry), entry.file);
        if (object.empty()) object = entry.output;
        if (!object.empty()) job.object = path_in(configuration.folder, object, tree);
        const std::scoped_lock lock(mutex);
        job.configuration = &*plan.configurations.insert(std::move(configuration)).first;
      } catch (const Error& error) {
        job.failure = about(entry, error.diagnostic());
      }
    });
    plan.builds.push_back(build_of(database, std::span(plan.jobs).subspan(first), tree));
  }
  return plan;
}

}  // namespace incgraph::compiler
