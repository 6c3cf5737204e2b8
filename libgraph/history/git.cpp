#include "libgraph/history/git.hpp"

#include <fmt/core.h>

#include <set>

#include "libgraph/base/text.hpp"
#include "libgraph/os/process.hpp"

namespace incgraph::history {
namespace {

class Git {
 public:
  explicit Git(const std::string& root) : folder_(root.empty() ? "." : root) {
    const std::string top = ask({"rev-parse", "--show-toplevel"});
    if (root.empty()) folder_ = top.substr(0, top.size() - 1);
    // Comparing a file with a commit passes it through its "clean" filter, which can be any program.
    const std::string keys = ask({"config", "--list", "--name-only", "-z"});
    for (const std::string_view key : split(keys, '\0')) {
      if (key.starts_with("filter.")) settings_.emplace_back(key, key.ends_with(".required") ? "false" : "");
    }
  }

  std::string ask(
      std::vector<std::string> arguments,
      const std::string& remedy = "run it in the project's git work tree, or name that with --root") const {
    const auto program = os::find_on_path("git");
    if (!program) throw Error({.cause = "git is not on PATH", .remedy = "install git"});
    arguments.insert(arguments.begin(), "git");
    const os::Outcome outcome = os::run({.program = *program,
                                         .arguments = std::move(arguments),
                                         .environment = environment(),
                                         .folder = folder_,
                                         .time_limit = std::chrono::minutes(10)});
    if (outcome.succeeded()) return outcome.output;
    const std::string_view message = trimmed(outcome.errors);
    throw Error({.file = folder_,
                 .cause = fmt::format("git gave no answer: {}", message.substr(0, message.find('\n'))),
                 .remedy = remedy});
  }

 private:
  std::vector<std::string> environment() const {
    std::vector<std::string> variables = os::inherited({"PATH", "HOME", "XDG_CONFIG_HOME"});
    variables.insert(variables.end(), {"GIT_OPTIONAL_LOCKS=0", "GIT_ALLOW_PROTOCOL=none",
                                       fmt::format("GIT_CONFIG_COUNT={}", settings_.size())});
    for (std::size_t i = 0; i < settings_.size(); ++i) {
      variables.push_back(fmt::format("GIT_CONFIG_KEY_{}={}", i, settings_[i].first));
      variables.push_back(fmt::format("GIT_CONFIG_VALUE_{}={}", i, settings_[i].second));
    }
    return variables;
  }

  std::string folder_;
  std::vector<std::pair<std::string, std::string>> settings_{{"core.fsmonitor", "false"},
                                                             {"log.showSignature", "false"}};
};

}  // namespace

Changes changes_since(const Graph& graph, const std::string& root, const std::string& revision) {
  const Git git(root);
  const std::string commit(trimmed(git.ask(
      {"rev-parse", "--verify", "--end-of-options", revision + "^{commit}"},
      fmt::format(R"(check the revision "{}"; a shallow clone may have to fetch it first)", revision))));
  // --name-only would also list files that were merely touched.
  const std::string edited =
      git.ask({"diff-index", "--numstat", "-z", "--relative", "--no-renames", "--no-ext-diff",
               "--no-textconv", "--ignore-submodules=dirty", commit, "--"});
  const std::string added = git.ask({"ls-files", "--others", "--exclude-standard", "-z"});
  std::set<std::string> paths;
  for (const std::string_view line : split(edited, '\0'))
    paths.emplace(line.substr(line.find('\t', line.find('\t') + 1) + 1));
  for (const std::string_view path : split(added, '\0')) paths.emplace(path);

  Changes changes;
  std::set<std::string_view> used;
  for (const FileId file : graph.files()) {
    // A changed submodule is listed as its folder, and counts as all the files in it.
    for (std::string_view path = graph.path(file); !path.empty();
         path = path.substr(0, path.rfind('/') + 1)) {
      if (path.ends_with('/')) path.remove_suffix(1);
      if (!paths.contains(std::string(path))) continue;
      changes.files.push_back(file);
      used.insert(path);
      break;
    }
  }
  for (const std::string& path : paths) {
    if (!used.contains(path)) changes.others.push_back(path);
  }
  return changes;
}

std::map<FileId, std::size_t> count_changes(const Graph& graph, const std::string& root,
                                            std::size_t commits) {
  const std::string names =
      Git(root).ask({"log", "--format=", "--name-only", "-z", "--relative", "--no-merges", "--no-renames",
                     fmt::format("--max-count={}", commits), "--"});
  std::map<FileId, std::size_t> counts;
  for (const std::string_view path : split(names, '\0')) {
    if (const auto file = graph.find(as_utf8(std::string(path)))) ++counts[*file];
  }
  return counts;
}

}  // namespace incgraph::history
