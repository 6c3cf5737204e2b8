#include "libgraph/model/builder.hpp"

#include <algorithm>
#include <boost/container_hash/hash.hpp>
#include <boost/unordered/unordered_flat_map.hpp>
#include <numeric>
#include <tuple>

#include "libgraph/base/parallel.hpp"
#include "libgraph/base/text.hpp"

namespace incgraph {
namespace {

struct ReadingHash {
  std::size_t operator()(const Reading& reading) const {
    std::size_t hash = boost::hash_range(reading.includes.begin(), reading.includes.end());
    boost::hash_combine(hash, reading.file);
    boost::hash_combine(hash, reading.tokens.value_or(0));
    return hash;
  }
};

// Sorts the items, and returns for each old id the new one.
template <class Id, class Item, class Less>
std::vector<Id> sort_and_renumber(std::vector<Item>& items, Less less) {
  std::vector<std::uint32_t> order(items.size());
  std::ranges::iota(order, 0);
  std::ranges::sort(order, [&](std::uint32_t a, std::uint32_t b) { return less(a, b); });
  std::vector<Item> sorted;
  sorted.reserve(items.size());
  std::vector<Id> renumbered(items.size());
  for (const std::uint32_t old : order) {
    renumbered[old] = id_at<Id>(sorted.size());
    sorted.push_back(std::move(items[old]));
  }
  items = std::move(sorted);
  return renumbered;
}

template <class Id>
void renumber(Id& id, const std::vector<Id>& renumbered) {
  id = renumbered[index_of(id)];
}

auto key_of(const Include& include) { return std::tuple(include.from, include.line, include.to); }

}  // namespace

struct GraphBuilder::Index {
  boost::unordered_flat_map<std::string, FileId> files;
  boost::unordered_flat_map<std::tuple<FileId, std::uint32_t, FileId>, IncludeId> includes;
  boost::unordered_flat_map<Reading, ReadingId, ReadingHash> readings;
};

GraphBuilder::GraphBuilder() : index_(std::make_unique<Index>()) {}

GraphBuilder::~GraphBuilder() = default;

FileId GraphBuilder::add(File file) {
  file.path = as_utf8(std::move(file.path));
  const auto [entry, is_new] = index_->files.try_emplace(file.path, id_at<FileId>(graph_.files_.size()));
  if (is_new) {
    file.doxygen_id = as_utf8(std::move(file.doxygen_id));
    graph_.files_.push_back(std::move(file));
  } else {
    File& known = (*this)[entry->second];
    known.kind = std::min(known.kind, file.kind);
    known.includes_known |= file.includes_known;
  }
  return entry->second;
}

IncludeId GraphBuilder::add(const Include& include) {
  auto& includes = graph_.includes_;
  const auto [entry, is_new] =
      index_->includes.try_emplace(key_of(include), id_at<IncludeId>(includes.size()));
  if (is_new) includes.push_back(include);
  Include& known = includes[index_of(entry->second)];
  known.evidence = std::min(known.evidence, include.evidence);
  // The higher confidence, not the sum: readers guess from the same clues, so agreement is no new evidence.
  known.confidence = std::max(known.confidence, include.confidence);
  known.keep |= include.keep;
  return entry->second;
}

ReadingId GraphBuilder::add(Reading reading) {
  std::ranges::sort(reading.includes);
  reading.includes.erase(std::unique(reading.includes.begin(), reading.includes.end()),
                         reading.includes.end());
  const auto [entry, is_new] =
      index_->readings.try_emplace(reading, id_at<ReadingId>(graph_.readings_.size()));
  if (is_new) graph_.readings_.push_back(std::move(reading));
  return entry->second;
}

void GraphBuilder::add(Unit unit) {
  unit.target = as_utf8(std::move(unit.target));
  graph_.units_.push_back(std::move(unit));
}

void GraphBuilder::set_usual(ReadingId reading) { usual_.push_back(reading); }

void GraphBuilder::add(Diagnostic diagnostic) {
  for (std::string* text : {&diagnostic.file, &diagnostic.place, &diagnostic.cause, &diagnostic.remedy}) {
    *text = as_utf8(std::move(*text));
  }
  graph_.diagnostics_.push_back(std::move(diagnostic));
}

Graph GraphBuilder::build() && {
  renumber_files();
  renumber_includes();
  if (graph_.units_.empty() && graph_.facts_.shards.empty()) add_default_units();
  std::ranges::stable_sort(graph_.units_, {},
                           [](const Unit& unit) { return std::pair(unit.position, unit.source); });
  complete_units();
  renumber_readings();
  graph_.steps_ = {graph_.readings_, graph_.includes_};
  std::ranges::stable_sort(graph_.pictures_, {}, [](const Picture& picture) {
    return std::pair(picture.root, picture.shows_includers);
  });
  auto& diagnostics = graph_.diagnostics_;
  std::ranges::sort(diagnostics);
  diagnostics.erase(std::unique(diagnostics.begin(), diagnostics.end()), diagnostics.end());
  return std::move(graph_);
}

void GraphBuilder::renumber_files() {
  auto& files = graph_.files_;
  const auto ids =
      sort_and_renumber<FileId>(files, [&](auto a, auto b) { return files[a].path < files[b].path; });
  for (Include& include : graph_.includes_) {
    renumber(include.from, ids);
    renumber(include.to, ids);
  }
  for (Reading& reading : graph_.readings_) renumber(reading.file, ids);
  for (Unit& unit : graph_.units_) renumber(unit.source, ids);
  for (Picture& picture : graph_.pictures_) {
    renumber(picture.root, ids);
    for (Picture::Box& box : picture.boxes) renumber(box.file, ids);
  }
}

void GraphBuilder::renumber_includes() {
  auto& includes = graph_.includes_;
  const auto ids = sort_and_renumber<IncludeId>(
      includes, [&](auto a, auto b) { return key_of(includes[a]) < key_of(includes[b]); });
  for (Reading& reading : graph_.readings_) {
    for (IncludeId& include : reading.includes) renumber(include, ids);
    std::ranges::sort(reading.includes);
  }
  std::vector<Arc> arcs;
  arcs.reserve(includes.size());
  for (const Include& include : includes) {
    arcs.emplace_back(index_of(include.from), index_of(include.to));
    if (include.evidence == Evidence::Inferred) (*this)[include.from].includes_known = Certainty::Estimate;
  }
  graph_.digraph_ = Digraph(graph_.files_.size(), arcs);
  graph_.includers_ = {graph_.files_.size(), includes.size(),
                       [&](IncludeId id) { return index_of(graph_[id].to); }};
}

void GraphBuilder::add_default_units() {
  for (const FileId file : graph_.files()) {
    if (graph_[file].kind == FileKind::Source) add(Unit{.source = file});
  }
  if (!graph_.units_.empty()) return;
  // A cycle that nothing else includes is stood for by its first file.
  const StrongComponents components = graph_.digraph_.strong_components();
  std::vector<bool> covered(components.count);
  for (const Include& include : graph_.includes_) {
    const std::uint32_t target = components.of_node[index_of(include.to)];
    if (target != components.of_node[index_of(include.from)]) covered[target] = true;
  }
  for (const FileId file : graph_.files()) {
    auto is_covered = covered[components.of_node[index_of(file)]];
    if (!is_covered && graph_[file].kind != FileKind::External) add(Unit{.source = file});
    is_covered = true;
  }
}

void GraphBuilder::complete_units() {
  auto& readings = graph_.readings_;
  std::vector<ReadingId> usual;
  for (const FileId file : graph_.files()) {
    usual.push_back(id_at<ReadingId>(readings.size()));
    readings.push_back({.file = file});
    for (const IncludeId include : graph_.includes_of(file)) readings.back().includes.push_back(include);
  }
  for (const ReadingId reading : usual_) usual[index_of(graph_[reading].file)] = reading;

  struct Marks {
    ReadingId reading;
    std::uint32_t listed_by = 0;  // Units count from 1 here, so that no mark needs clearing.
    std::uint32_t reached_by = 0;
  };
  const Steps steps(readings, graph_.includes_);
  std::vector<std::vector<Marks>> scratch(thread_count());
  parallel_for(graph_.units_.size(), [&](std::size_t index, std::size_t worker) {
    Unit& unit = graph_.units_[index];
    const auto stamp = static_cast<std::uint32_t>(index + 1);
    std::vector<Marks>& marks = scratch[worker];
    marks.resize(usual.size());
    for (const ReadingId id : unit.readings) marks[index_of(steps.file_of(id))] = {id, stamp};
    unit.readings.clear();
    const auto reach = [&](FileId file) {
      Marks& mark = marks[index_of(file)];
      if (std::exchange(mark.reached_by, stamp) == stamp) return;
      unit.readings.push_back(mark.listed_by == stamp ? mark.reading : usual[index_of(file)]);
      __builtin_prefetch(steps[unit.readings.back()].data());
    };
    reach(unit.source);
    for (std::size_t next = 0; next < unit.readings.size(); ++next) {
      for (const Steps::Step step : steps[unit.readings[next]]) reach(step.to);
    }
    unit.readings.shrink_to_fit();
  });
}

// Drops the readings that no unit takes, and joins those that became equal.
void GraphBuilder::renumber_readings() {
  std::vector<Reading> old = std::exchange(graph_.readings_, {});
  std::vector<std::uint32_t> uses(old.size());
  for (const Unit& unit : graph_.units_) {
    for (const ReadingId reading : unit.readings) ++uses[index_of(reading)];
  }
  std::vector<std::uint32_t> order;
  for (std::uint32_t index = 0; index < old.size(); ++index) {
    if (uses[index] > 0) order.push_back(index);
  }
  std::ranges::sort(order, [&](std::uint32_t a, std::uint32_t b) { return old[a] < old[b]; });
  std::vector<ReadingId> ids(old.size());
  for (const std::uint32_t index : order) {
    if (graph_.readings_.empty() || graph_.readings_.back() != old[index]) {
      graph_.readings_.push_back(std::move(old[index]));
      graph_.reading_units_.push_back(0);
    }
    ids[index] = id_at<ReadingId>(graph_.readings_.size() - 1);
    graph_.reading_units_.back() += uses[index];
  }
  for (Unit& unit : graph_.units_) {
    for (ReadingId& reading : unit.readings) renumber(reading, ids);
  }
}

}  // namespace incgraph
