#include "libgraph/compiler/scan.hpp"

#include <fmt/format.h>

#include <unordered_map>

#include "libgraph/base/text.hpp"
#include "libgraph/compiler/problems.hpp"
#include "libgraph/compiler/runner.hpp"

namespace incgraph::compiler {
namespace {

using preprocess::NodeId;
using preprocess::VisitId;

// FNV-1a, since the key must be the same wherever the program was built.
std::string flags_key_of(const Configuration& configuration, const Layout& layout) {
  std::uint64_t hash = 0xCBF29CE484222325;
  const auto add = [&](const std::string& text) {
    for (const unsigned char c : layout.without_checkout(text) + '\n') hash = (hash ^ c) * 0x100000001B3;
  };
  add(configuration.compiler);
  add(configuration.target.language);
  for (const auto* list : {&configuration.target.flags, &configuration.macros, &configuration.macro_files,
                           &configuration.forced}) {
    std::ranges::for_each(*list, add);
  }
  for (const auto& folder : configuration.search)
    add(fmt::format("{} {}", static_cast<int>(folder.chain), folder.path));
  return fmt::format("{:016x}", hash);
}

// Copies the results of a scan into a graph.
class Transcriber {
 public:
  Transcriber(const preprocess::Workspace& workspace, const Layout& layout, GraphBuilder& builder)
      : workspace_(workspace), layout_(layout), builder_(builder) {}

  void add(Job& job) {
    const bool exists = job.found.node != NodeId{};
    Unit unit{.source = exists ? file_of(job.found.node) : builder_.add(layout_.file_at(job.source)),
              .position = job.position,
              .target = layout_.name_of(job.object)};
    builder_[unit.source].kind = FileKind::Source;
    unit.readings.reserve(job.visits.size());
    for (const VisitId visit : job.visits) {
      const Transcript& transcript = transcript_of(visit);
      unit.readings.push_back(*transcript.reading);
      job.has_problem |= transcript.has_problem;
    }
    if (job.visits.empty()) unit.readings.push_back(builder_.add(Reading{.file = unit.source}));
    if (job.failure) builder_[unit.source].includes_known |= Certainty::AtLeast;
    if (job.failure || job.has_problem) unit.files_known = Certainty::AtLeast;
    if (job.configuration != nullptr) {
      unit.language = job.configuration->target.language;
      std::string& key = flags_keys_[job.configuration];
      if (key.empty()) key = flags_key_of(*job.configuration, layout_);
      unit.flags_key = key;
    }
    builder_.add(std::move(unit));
  }

 private:
  struct Transcript {
    std::optional<ReadingId> reading;
    bool has_problem = false;
  };

  FileId file_of(NodeId node) {
    std::optional<FileId>& id = preprocess::grown_to(files_, node);
    if (!id) {
      File file = layout_.file_at(workspace_.tree.path(node));
      file.bytes = workspace_.tree.status(node).bytes;
      id = builder_.add(std::move(file));
    }
    return *id;
  }

  const Transcript& transcript_of(VisitId id) {
    Transcript& transcript = preprocess::grown_to(transcripts_, id);
    if (transcript.reading) return transcript;
    const preprocess::Visit visit = workspace_.visits[id];
    Reading reading{
        .file = file_of(visit.file), .tokens = visit.tokens, .rereads = std::max(visit.reads, 1U) - 1};
    reading.includes.reserve(visit.steps.size());
    for (const preprocess::Step& step : visit.steps) {
      if (step.problem == preprocess::Problem::None) {
        reading.includes.push_back(builder_.add(Include{.from = reading.file,
                                                        .to = file_of(step.target),
                                                        .line = step.line,
                                                        .forced = step.line == 0,
                                                        .keep = step.keep != 0}));
      } else {
        transcript.has_problem = true;
        builder_[reading.file].includes_known |= Certainty::AtLeast;
        if (step.problem == preprocess::Problem::Unreadable) reading.tokens.reset();
      }
    }
    transcript.reading = builder_.add(std::move(reading));
    return transcript;
  }

  const preprocess::Workspace& workspace_;
  const Layout& layout_;
  GraphBuilder& builder_;
  std::vector<std::optional<FileId>> files_;
  std::vector<Transcript> transcripts_;
  std::unordered_map<const Configuration*, std::string> flags_keys_;
};

// Neighbours share most of their headers, so a shard is one run of entries.
std::span<Job> part_of(std::span<Job> jobs, Shard shard) {
  const std::size_t first = jobs.size() * (shard.number - 1) / shard.count;
  return jobs.subspan(first, jobs.size() * shard.number / shard.count - first);
}

}  // namespace

std::string scan(const std::vector<std::string>& databases, const ScanOptions& options,
                 GraphBuilder& builder) {
  preprocess::Workspace workspace;
  Plan plan = plan_of(databases, workspace.tree);
  const Layout layout(plan.builds, options.root);
  const std::span<Job> jobs = part_of(plan.jobs, options.shard);
  run_jobs(jobs, options.trusted_compilers, workspace);

  Transcriber transcriber(workspace, layout, builder);
  for (Job& job : jobs) transcriber.add(job);
  for (Diagnostic& diagnostic : diagnostics_of(jobs, workspace, layout)) builder.add(std::move(diagnostic));
  builder.facts().kind = InputKind::Database;
  builder.facts().description = count_of(plan.jobs.size(), "compile command");
  if (options.shard.count > 1) builder.facts().shards = {options.shard};
  return layout.root();
}

}  // namespace incgraph::compiler
