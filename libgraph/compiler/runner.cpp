#include "libgraph/compiler/runner.hpp"

#include <fmt/core.h>

#include <unordered_map>
#include <utility>

#include "libgraph/base/parallel.hpp"
#include "libgraph/base/progress.hpp"
#include "libgraph/compiler/language.hpp"
#include "libgraph/compiler/toolchain.hpp"
#include "libgraph/compiler/trust.hpp"

namespace incgraph::compiler {
namespace {

using preprocess::Preprocessor;

// Units that met an open question wait until there are this many, so that one probe answers for them all.
constexpr std::size_t kFirstBatch = 32;

// What the units of one configuration share.
struct Group {
  Toolchain* toolchain = nullptr;
  std::optional<Diagnostic> failure;
  std::mutex mutex;
  std::optional<preprocess::Setting> setting;
};

class Runner {
 public:
  Runner(const std::vector<std::string>& trusted, preprocess::Workspace& workspace)
      : trusted_(trusted), workspace_(workspace) {}

  void run(std::span<Job> jobs) {
    for (Job& job : jobs) {
      if (job.failure || includes_nothing(job.configuration->target.language)) continue;
      job.failure = group_of(*job.configuration).failure;
      if (!job.failure) queue_.push_back(&job);
    }
    Progress progress("Scanning units", queue_.size());
    parallel_for(std::min(thread_count(), queue_.size()), [&](std::size_t, std::size_t) { work(progress); });
  }

 private:
  Group& group_of(const Configuration& configuration) {
    const auto [entry, is_new] = groups_.try_emplace(&configuration);
    try {
      if (is_new) entry->second.toolchain = &toolchain_of(configuration);
    } catch (const Error& error) {
      entry->second.failure = error.diagnostic();
    }
    return entry->second;
  }

  Toolchain& toolchain_of(const Configuration& configuration) {
    const auto& [compiler, target] = std::tie(configuration.compiler, configuration.target);
    if (!is_preprocessed(target.language)) {
      throw Error({.file = compiler,
                   .cause = fmt::format("compiles {}, whose includes are not followed",
                                        target.language.empty() ? "a language other than C, C++ or assembly"
                                                                : target.language),
                   .remedy = "give a build log made with -H, or leave these entries out of the database"});
    }
    std::string& program = programs_[{compiler, compiler.starts_with('/') ? "" : configuration.folder}];
    if (program.empty()) program = trusted_compiler(compiler, configuration.folder, trusted_);
    const auto [entry, is_new] = toolchains_.try_emplace({program, target}, program, target, questions_);
    if (is_new) unprobed_.push_back(&entry->second);
    return entry->second;
  }

  void work(Progress& progress) {
    probe_toolchains();
    Preprocessor preprocessor(workspace_);
    std::vector<Job*> waiting;
    std::size_t batch = kFirstBatch;
    const auto attempt = [&](Job* job, bool asks_first) {
      scan(*job, preprocessor, asks_first) ? progress.advance() : waiting.push_back(job);
    };
    const auto retry = [&] {
      for (Job* job : std::exchange(waiting, {})) attempt(job, true);
    };
    for (std::span<Job* const> run = take_jobs(); !run.empty(); run = take_jobs()) {
      for (Job* job : run) {
        attempt(job, false);
        if (waiting.size() < batch) continue;
        retry();
        batch *= 2;
      }
    }
    while (!waiting.empty()) retry();
  }

  // Neighbours share headers and flags, so a thread takes a run of them: long at first, short at the end.
  std::span<Job* const> take_jobs() {
    const std::scoped_lock lock(queue_mutex_);
    const std::size_t left = queue_.size() - next_job_;
    const std::size_t count = std::min(left, left / (4 * thread_count()) + 1);
    return std::span(queue_).subspan(std::exchange(next_job_, next_job_ + count), count);
  }

  void probe_toolchains() {
    for (std::size_t index = next_probe_++; index < unprobed_.size(); index = next_probe_++) {
      try {
        unprobed_[index]->prepare(workspace_);
      } catch (const Error&) {
        continue;  // Each of its units will meet the error again.
      }
    }
  }

  // False when the unit has to be scanned again.
  bool scan(Job& job, Preprocessor& preprocessor, bool asks_first) {
    Group& group = groups_.at(job.configuration);
    try {
      if (const std::scoped_lock lock(group.mutex); !group.setting) {
        group.setting = group.toolchain->setting_of(*job.configuration, workspace_);
      }
      if (asks_first) group.toolchain->ask_open_questions();
    } catch (const Error& error) {
      job.failure = error.diagnostic();
      return true;
    }
    preprocess::UnitScan result = preprocessor.scan(job.found, *group.setting);
    if (!result.guessed) job.visits = std::move(result.visits);
    return !result.guessed;
  }

  const std::vector<std::string>& trusted_;
  preprocess::Workspace& workspace_;
  Questions questions_;
  std::map<std::pair<std::string, std::string>, std::string> programs_;
  std::map<std::pair<std::string, Target>, Toolchain> toolchains_;
  std::unordered_map<const Configuration*, Group> groups_;
  std::vector<Toolchain*> unprobed_;
  std::vector<Job*> queue_;
  std::atomic<std::size_t> next_probe_ = 0;
  std::mutex queue_mutex_;
  std::size_t next_job_ = 0;
};

}  // namespace

void run_jobs(std::span<Job> jobs, const std::vector<std::string>& trusted_compilers,
              preprocess::Workspace& workspace) {
  Runner(trusted_compilers, workspace).run(jobs);
}

}  // namespace incgraph::compiler
