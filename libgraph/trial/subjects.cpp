#include "libgraph/trial/subjects.hpp"

#include <algorithm>
#include <filesystem>
#include <set>

#include "libgraph/base/parallel.hpp"
#include "libgraph/compiler/language.hpp"

namespace incgraph::trial {
namespace {

std::uint64_t tokens_of(const Graph& graph, std::span<const ReadingId> readings) {
  std::uint64_t tokens = 0;
  for (const ReadingId reading : readings) tokens += graph[reading].tokens.value_or(0);
  return tokens;
}

class Planner {
 public:
  Planner(const Graph& graph, const IncludeChange& change, Bench& bench)
      : graph_(graph), change_(change), bench_(bench) {
    for (const IncludeId cut : change.cuts) edited_.push_back(index_of(graph[cut].from));
    for (const auto& addition : change.additions) edited_.push_back(index_of(graph[addition.after].from));
    is_above_ = graph.digraph().reversed().reached_from(edited_);
  }

  Subjects plan() && {
    std::vector<Loss> losses(graph_.units().size());
    parallel_for(losses.size(), [&](std::size_t index, std::size_t) {
      const auto unit = id_at<UnitId>(index);
      if (is_above_[index_of(graph_[unit].source)]) losses[index] = loss_of(graph_, unit, change_);
    });
    std::vector<std::tuple<bool, std::uint64_t, UnitId>> touched;
    for (const UnitId unit : graph_.units()) {
      if ((losses[index_of(unit)].is_touched || is_unscanned(unit)) && bench_.representative(unit) == unit)
        touched.emplace_back(!implements_edited(unit), tokens_of(graph_, graph_[unit].readings), unit);
    }
    std::ranges::sort(touched);
    for (const auto& [is_distant, tokens, unit] : touched) {
      (losses[index_of(unit)].readings.empty() ? subjects_.others : subjects_.losers).push_back({unit});
      add_headers(unit);
    }
    // A header has fewer files below it than any that includes it.
    std::ranges::stable_sort(subjects_.headers, {}, [&](const Subject& subject) {
      const Node header = index_of(*subject.header);
      return std::pair(!is_cut_from(*subject.header), below_[header]);
    });
    return std::move(subjects_);
  }

 private:
  // As when its compiler is not trusted. It may take any include.
  bool is_unscanned(UnitId id) const {
    const Unit& unit = graph_[id];
    return graph_[unit.source].bytes && compiler::is_preprocessed(unit.language) &&
           !graph_[unit.readings[0]].tokens;
  }

  bool is_cut_from(FileId file) const {
    return std::ranges::any_of(change_.cuts, [&](IncludeId cut) { return graph_[cut].from == file; });
  }

  // A header's own source is the likeliest to use what the header only passes on.
  bool implements_edited(UnitId unit) const {
    const auto stem_of = [&](FileId file) { return std::filesystem::path(graph_.path(file)).stem(); };
    return std::ranges::any_of(
        edited_, [&](Node file) { return stem_of(id_at<FileId>(file)) == stem_of(graph_[unit].source); });
  }

  void add_headers(UnitId unit) {
    for (const ReadingId reading : graph_[unit].readings) {
      const FileId file = graph_[reading].file;
      const std::tuple key(file, bench_.database_of(unit), graph_[unit].language);
      if (!is_above_[index_of(file)] || graph_[file].kind != FileKind::Header || !graph_[file].editable ||
          seen_.contains(key))
        continue;
      const Loss loss = loss_of(graph_, unit, change_, file);
      if (!loss.is_touched) continue;
      seen_.insert(key);
      if (loss.readings.empty() && !std::ranges::contains(edited_, index_of(file))) continue;
      subjects_.headers.push_back({unit, file});
      const Node node = index_of(file);
      below_[node] = std::ranges::count(graph_.digraph().reached_from({&node, 1}), true);
    }
  }

  const Graph& graph_;
  const IncludeChange& change_;
  Bench& bench_;
  std::vector<Node> edited_;
  std::vector<bool> is_above_;
  std::set<std::tuple<FileId, std::size_t, std::string>> seen_;
  std::map<Node, std::ptrdiff_t> below_;
  Subjects subjects_;
};

}  // namespace

Subjects subjects_of(const Graph& graph, const IncludeChange& change, Bench& bench) {
  return Planner(graph, change, bench).plan();
}

}  // namespace incgraph::trial
