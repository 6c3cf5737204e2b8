#include "libgraph/log/attribute.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <span>

#include "libgraph/base/text.hpp"

namespace incgraph::log {
namespace {

constexpr const char* kKeepApart =
    "build with ninja, make -O or make -j1 (with MSBuild, without /MP), one source to a command";

enum class Doubt { Mixed, NoOutput, Failed, Precompiled, MaybeMixed, Unnamed };

struct Wording {
  const char* cause;
  const char* remedy;
  Severity severity;
};

constexpr Wording wording_of(Doubt doubt) {
  switch (doubt) {
    case Doubt::Mixed:
      return {"left out {}, whose output is interleaved or cut up", kKeepApart, Severity::Incomplete};
    case Doubt::NoOutput:
      return {"left out {} for which no includes are listed",
              "give every compile -H or /showIncludes, and log standard error too", Severity::Incomplete};
    case Doubt::Failed:
      return {"{} stopped at a fatal error, so some includes may be missing", "log a build that succeeds",
              Severity::Incomplete};
    case Doubt::Precompiled:
      return {"{} used a precompiled header, whose includes the log does not list",
              "log a build without precompiled headers", Severity::Note};
    case Doubt::MaybeMixed:
      return {
          "the figures of {} are estimates: a source lists no includes, so either it has none, or it "
          "was compiled in parallel and they stand under the next one",
          kKeepApart, Severity::Note};
    default:
      return {"no line names the source of {}", "log the commands too, as make VERBOSE=1 and ninja -v do",
              Severity::Note};
  }
}

bool is_whole(const Block& block) {
  const std::size_t sources = block.announcement.sources.size();
  return !block.is_garbled && (block.trees.empty() || sources == 0 || sources == block.trees.size());
}

class Attributor {
 public:
  explicit Attributor(const HasInclude& has_include) : has_include_(has_include) {}

  // Jobs overlapped if a compile seems to say nothing, and either its source or a broken tree belies that.
  // No line tells where the overlap ends.
  void add_stream(std::span<const Block* const> blocks) {
    std::size_t first_silent = blocks.size();
    bool overlaps = false;
    for (std::size_t at = 0; at < blocks.size(); ++at) {
      const Block& block = *blocks[at];
      if (block.is_buffered) continue;
      if (at + 1 < blocks.size() && is_suspiciously_silent(block)) {
        first_silent = std::min(first_silent, at);
        overlaps |= has_include_(block) == true;
      }
      overlaps |= first_silent < at && !is_whole(block);
    }
    bool follows_silent = false;
    for (std::size_t at = 0; at < blocks.size(); ++at) {
      const Block& block = *blocks[at];
      const bool is_silent = !block.is_buffered && at + 1 < blocks.size() && is_suspiciously_silent(block);
      if (!is_whole(block) || (overlaps && at >= first_silent && !block.is_buffered)) {
        note(Doubt::Mixed, block);
      } else {
        add(block, is_silent || follows_silent);
      }
      follows_silent = is_silent;
    }
  }

  Attribution finish() && {
    std::ranges::stable_sort(result_.compiles, {},
                             [](const Compile& compile) { return compile.block->line; });
    for (const auto& [doubt, blocks] : doubts_) result_.diagnostics.push_back(describe(doubt, blocks));
    return std::move(result_);
  }

 private:
  bool is_suspiciously_silent(const Block& block) const {
    return block.trees.empty() && !block.announcement.lacks_flag && !block.has_failed &&
           has_include_(block) != false;
  }

  void add(const Block& block, bool may_be_mixed) {
    const std::vector<std::string>& sources = block.announcement.sources;
    if (block.trees.empty() && !block.has_failed &&
        has_include_(block).value_or(block.announcement.lacks_flag))
      return note(Doubt::NoOutput, block);
    Certainty known = Certainty::Exact;
    const auto doubt_if = [&](bool holds, Doubt doubt, Certainty certainty) {
      if (!holds) return;
      note(doubt, block);
      known |= certainty;
    };
    doubt_if(may_be_mixed, Doubt::MaybeMixed, Certainty::Estimate);
    doubt_if(block.has_failed, Doubt::Failed, Certainty::AtLeast);
    doubt_if(std::ranges::any_of(block.trees, &Tree::has_precompiled), Doubt::Precompiled,
             Certainty::AtLeast);
    doubt_if(sources.empty(), Doubt::Unnamed, Certainty::Exact);
    for (std::size_t at = 0; at < std::max(sources.size(), block.trees.size()); ++at) {
      result_.compiles.push_back({&block, sources.empty() ? "" : sources[at],
                                  block.trees.empty() ? nullptr : &block.trees[at], known});
    }
  }

  void note(Doubt doubt, const Block& block) { doubts_[doubt].push_back(&block); }

  static Diagnostic describe(Doubt doubt, const std::vector<const Block*>& blocks) {
    constexpr std::size_t kMostNames = 5;
    std::size_t count = 0;
    std::string names;
    for (const Block* block : blocks) {
      for (const std::string& source : block->announcement.sources) {
        if (++count <= kMostNames) names += (names.empty() ? "" : ", ") + source;
      }
      if (block->announcement.sources.empty()) count += block->trees.size();
    }
    if (!names.empty()) names = fmt::format(" ({}{})", names, count > kMostNames ? ", ..." : "");
    const Wording wording = wording_of(doubt);
    return {.place = fmt::format("line {}", blocks[0]->line),
            .cause = fmt::format(fmt::runtime(wording.cause), count_of(count, "compile") + names),
            .remedy = wording.remedy,
            .severity = wording.severity};
  }

  const HasInclude& has_include_;
  Attribution result_;
  std::map<Doubt, std::vector<const Block*>> doubts_;
};

}  // namespace

Attribution attribute(const Log& log, const HasInclude& has_include) {
  std::map<std::size_t, std::vector<const Block*>> streams;
  for (const Block& block : log.blocks) streams[block.stream].push_back(&block);
  Attributor attributor(has_include);
  for (const auto& [number, blocks] : streams) attributor.add_stream(blocks);
  return std::move(attributor).finish();
}

}  // namespace incgraph::log
