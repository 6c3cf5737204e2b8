#include "libgraph/timing/traces.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <set>
#include <unordered_map>

#include "libgraph/base/endings.hpp"
#include "libgraph/base/parallel.hpp"
#include "libgraph/base/progress.hpp"
#include "libgraph/base/text.hpp"
#include "libgraph/os/files.hpp"
#include "libgraph/timing/trace.hpp"

namespace incgraph::timing {
namespace {

constexpr double kMicroseconds = 1e6;
constexpr const char* kRemedy = "build with Clang and -ftime-trace, and give --time-trace the build folder";

std::string without_extension(const std::string& path) {
  return std::filesystem::path(path).replace_extension().string();
}

// Clang names a trace after the object file, which is usually named after the source.
class UnitFinder {
 public:
  explicit UnitFinder(GraphBuilder& builder) {
    for (std::uint32_t index = 0; const Unit& unit : builder.units()) {
      const std::string& source = builder[unit.source].path;
      if (!unit.target.empty()) {
        names_.add(without_extension(unit.target), index);
      } else {
        names_.add(source, index);
        names_.add(without_extension(source), index);
      }
      sources_.add(without_extension(source), index++);
    }
  }

  std::optional<std::uint32_t> find(const std::string& trace) const {
    Endings::Match match = names_.find(without_extension(trace));
    if (match.numbers.empty()) match = sources_.find(without_extension(without_extension(trace)));
    if (match.numbers.size() != 1) return std::nullopt;
    return match.numbers[0];
  }

 private:
  Endings names_;
  Endings sources_;
};

// A trace spells a path as the compiler found it: through links, from a folder that it does not name, and
// perhaps in another checkout.
class FileFinder {
 public:
  explicit FileFinder(std::span<const File> files) : files_(files) {
    for (std::uint32_t index = 0; index < files.size(); ++index)
      endings_.add(files[index].location.empty() ? files[index].path : files[index].location, index);
  }

  std::optional<std::uint32_t> find(const std::string& written) {
    const auto [entry, is_new] = known_.try_emplace(written);
    if (is_new) entry->second = search(written);
    return entry->second;
  }

 private:
  std::optional<std::uint32_t> search(std::string written) const {
    std::ranges::replace(written, '\\', '/');
    const std::string path =
        as_utf8(written.starts_with('/') ? os::real_path(written)
                                         : std::filesystem::path(written).lexically_normal().string());
    const Endings::Match match = endings_.find(path);
    if (match.numbers.size() != 1) return std::nullopt;
    const bool fits = match.is_whole || path.ends_with('/' + files_[match.numbers[0]].path);
    return fits ? std::optional(match.numbers[0]) : std::nullopt;
  }

  std::span<const File> files_;
  Endings endings_;
  std::unordered_map<std::string, std::optional<std::uint32_t>> known_;
};

struct Candidate {
  std::string path;
  bool is_named = false;
  std::optional<Trace> trace;
  std::optional<Diagnostic> fault;
};

std::vector<Candidate> read_all(const std::vector<std::string>& paths) {
  std::vector<Candidate> candidates;
  std::set<std::string> seen;
  for (const std::string& path : paths) {
    const bool is_folder = os::kind_of(path) == os::PathKind::Folder;
    for (const std::string& file : is_folder ? os::list_files(path).files : std::vector{path}) {
      if ((!is_folder || file.ends_with(".json")) && seen.insert(os::real_path(file)).second)
        candidates.push_back({file, !is_folder});
    }
  }
  Progress progress("Reading time traces", candidates.size());
  parallel_for(candidates.size(), [&](std::size_t index, std::size_t) {
    Candidate& candidate = candidates[index];
    try {
      candidate.trace = read_trace(candidate.path);
      if (!candidate.trace && candidate.is_named)
        candidate.fault = {
            .file = candidate.path, .cause = "is no time trace of a compile", .remedy = kRemedy};
    } catch (const Error& error) {
      candidate.fault = error.diagnostic();
    }
    progress.advance();
  });
  return candidates;
}

// Other inputs get their units only when the graph is built.
void add_units_for_sources(GraphBuilder& builder) {
  for (std::size_t index = 0; index < builder.files().size(); ++index) {
    if (builder.files()[index].kind == FileKind::Source) builder.add(Unit{.source = id_at<FileId>(index)});
  }
}

}  // namespace

void add_traces(const std::vector<std::string>& paths, GraphBuilder& builder) {
  if (builder.units().empty()) add_units_for_sources(builder);
  const UnitFinder units(builder);
  FileFinder files(builder.files());
  std::map<std::uint32_t, std::int64_t> totals;
  std::set<std::uint32_t> timed;
  std::vector<std::string> strays;
  std::optional<Diagnostic> first_fault;
  for (const Candidate& candidate : read_all(paths)) {
    if (candidate.fault) builder.add(*candidate.fault);
    if (!first_fault) first_fault = candidate.fault;
    if (!candidate.trace) continue;
    const auto unit = units.find(as_utf8(os::real_path(candidate.path)));
    if (!unit || !timed.insert(*unit).second) {
      strays.push_back(candidate.path);
      continue;
    }
    builder.units()[*unit].seconds = static_cast<double>(candidate.trace->microseconds) / kMicroseconds;
    for (const auto& [path, time] : candidate.trace->files) {
      if (const auto file = files.find(path)) totals[*file] += time;
    }
  }
  if (timed.empty() && builder.facts().shards.empty()) {
    throw Error(first_fault.value_or(Diagnostic{
        .file = paths[0], .cause = "holds no time trace of a unit of this input", .remedy = kRemedy}));
  }
  for (const auto& [file, time] : totals)
    builder.files()[file].seconds = static_cast<double>(time) / kMicroseconds;
  if (!strays.empty() && builder.facts().shards.empty()) {
    builder.add(Diagnostic{.file = strays[0],
                           .cause = fmt::format("left out {} that no one unit is named like, this one first",
                                                count_of(strays.size(), "time trace")),
                           .remedy = "keep each trace beside its object file, and delete those of old builds",
                           .severity = Severity::Note});
  }
  if (const std::size_t left = builder.units().size() - timed.size(); left > 0) {
    builder.add(Diagnostic{
        .cause = fmt::format("there is no time trace for {}, so a header's seconds are those of the other {}",
                             count_of(left, "unit"), with_commas(std::ssize(timed))),
        .remedy = kRemedy,
        .severity = Severity::Note});
  }
}

}  // namespace incgraph::timing
