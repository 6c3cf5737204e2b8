#include "analyzer/pass/counterparts.hpp"

#include <algorithm>
#include <map>

namespace incgraph {

Counterparts::Counterparts(const Graph& own, const Graph& other)
    : own_(own), other_(other), includes_(own.includes().size()), units_(own.units().size()) {
  for (const FileId file : own.files())
    files_.push_back(own[file].named ? other.find(own.path(file)) : std::nullopt);
  match_includes();
  match_units();
}

void Counterparts::match_includes() {
  std::vector<std::optional<IncludeId>> last_into(other_.files().size());
  for (const FileId file : own_.files()) {
    const std::optional<FileId> from = (*this)[file];
    if (!from) continue;
    for (const IncludeId id : other_.includes_of(*from)) last_into[index_of(other_[id].to)] = id;
    for (const IncludeId id : own_.includes_of(file)) {
      const std::optional<FileId> to = (*this)[own_[id].to];
      const std::optional<IncludeId> same = to ? last_into[index_of(*to)] : std::nullopt;
      if (same && other_[*same].from == from) includes_[index_of(id)] = same;
    }
  }
}

// A source that is built twice is matched by its object file first, and then in order.
void Counterparts::match_units() {
  std::vector<bool> is_taken(other_.units().size());
  for (const bool by_target : {true, false}) {
    using Key = std::pair<std::string_view, std::string_view>;
    const auto key_of = [&](const Graph& graph, UnitId unit) {
      return Key(graph.path(unit), by_target ? std::string_view(graph[unit].target) : "");
    };
    std::multimap<Key, UnitId> waiting;
    for (const UnitId unit : other_.units()) {
      if (!is_taken[index_of(unit)]) waiting.emplace(key_of(other_, unit), unit);
    }
    for (const UnitId unit : own_.units()) {
      const auto match = waiting.lower_bound(key_of(own_, unit));
      if ((*this)[unit] || match == waiting.end() || match->first != key_of(own_, unit)) continue;
      units_[index_of(unit)] = match->second;
      is_taken[index_of(match->second)] = true;
      waiting.erase(match);
    }
  }
}

bool Counterparts::is_only_here(IncludeId id) const {
  const Include& include = own_[id];
  if ((*this)[id] || include.evidence == Evidence::Inferred || !own_[include.to].named) return false;
  const std::optional<FileId> from = (*this)[include.from];
  if (own_.facts().kind != other_.facts().kind && !(from && (*this)[include.to])) return false;
  if (!from) return own_[include.from].named;
  // There the same include may lead to a box that has no name.
  for (const IncludeId there : other_.includes_of(*from)) {
    if (own_[include.to].kind != FileKind::External) break;
    if (!other_[other_[there].to].named) return false;
  }
  return other_.facts().has_skipped && other_[*from].includes_known == Certainty::Exact;
}

std::vector<Cycle> Counterparts::cycles_only_here(std::vector<Cycle> own,
                                                  const std::vector<Cycle>& others) const {
  std::vector<const Cycle*> cycle_of(other_.files().size());
  for (const Cycle& cycle : others) {
    for (const FileId file : cycle.files) cycle_of[index_of(file)] = &cycle;
  }
  const auto cycle_there = [&](FileId file) {
    return (*this)[file] ? cycle_of[index_of(*(*this)[file])] : nullptr;
  };
  std::erase_if(own, [&](const Cycle& cycle) {
    const Cycle* first = cycle_there(cycle.files[0]);
    return first && std::ranges::all_of(cycle.files, [&](FileId file) { return cycle_there(file) == first; });
  });
  return own;
}

}  // namespace incgraph
