#include "analyzer/check/layers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "analyzer/algo/routes.hpp"
#include "libgraph/base/pattern.hpp"

namespace incgraph {
namespace {

using Chain = std::vector<IncludeId>;

// The length of the longest pattern that matches, or 0. A file that fits both sides of a rule belongs to the
// closer one, so that "src/**" may be kept from "src/test/**", and "src/core/**" from "src/**".
std::size_t closest_fit(const std::vector<std::string>& patterns, const std::string& path) {
  std::size_t longest = 0;
  for (const std::string& pattern : patterns) {
    if (matches(pattern, path)) longest = std::max(longest, pattern.size());
  }
  return longest;
}

// Finds the forbidden files behind the includes of one graph.
class Breaches {
 public:
  Breaches(const Analysis& analysis, const Layer& layer)
      : analysis_(analysis), graph_(analysis.graph()), walker_(graph_) {
    std::vector<Node> forbidden;
    for (const FileId file : graph_.files()) {
      const std::size_t from = graph_[file].named ? closest_fit(layer.from, graph_.path(file)) : 0;
      const std::size_t to = graph_[file].named ? closest_fit(layer.to, graph_.path(file)) : 0;
      is_inside_.push_back(from > 0 && from >= to);
      is_forbidden_.push_back(to > from);
      if (is_forbidden_.back()) forbidden.push_back(index_of(file));
    }
    leads_there_ = layer.direct_only ? is_forbidden_ : graph_.digraph().reversed().reached_from(forbidden);
  }

  bool is_inside(FileId file) const { return is_inside_[index_of(file)]; }

  // For each forbidden file that is the first on some route from this include, a chain to it.
  std::map<FileId, Chain> behind(IncludeId id) {
    const FileId start = graph_[id].to;
    if (is_forbidden_[index_of(start)]) return {{start, {id}}};
    if (!passes(start)) return {};
    const Routes routes(graph_.digraph(), index_of(start),
                        [&](Node node) { return passes(id_at<FileId>(node)); });
    std::map<FileId, Chain> chains;
    for (const Node node : routes.reached()) {
      if (!is_forbidden_[node]) continue;
      const Chain rest = routes.to(node, graph_.includes());
      // Conditions can make a route in the whole graph one that no unit takes.
      if (!std::ranges::all_of(rest, [&](IncludeId step) { return is_unconditional(step); }))
        return behind_in_units(id);
      chains.emplace(id_at<FileId>(node), Chain{id} + rest);
    }
    return chains;
  }

 private:
  // A route back into the layer is reported where it leaves again.
  bool passes(FileId file) const {
    return leads_there_[index_of(file)] && !is_inside(file) && !is_forbidden_[index_of(file)];
  }

  bool is_unconditional(IncludeId id) const {
    return analysis_.units_taking(id).number() == analysis_.metrics(graph_[id].from).units;
  }

  std::map<FileId, Chain> behind_in_units(IncludeId id) {
    std::map<FileId, Chain> chains;
    for (const UnitId unit_id : units_opening(graph_, {&graph_[id].from, 1})) {
      const UnitGraph& unit = walker_.walk(unit_id, {}, graph_[id].from);
      if (!std::ranges::contains(graph_[unit.readings[0]].includes, id)) continue;
      const auto file_of = [&](Node node) { return graph_[unit.readings[node]].file; };
      const Routes routes(unit.digraph(), *walker_.node_of(graph_[id].to),
                          [&](Node node) { return passes(file_of(node)); });
      for (const Node node : routes.reached()) {
        if (is_forbidden_[index_of(file_of(node))])
          chains.try_emplace(file_of(node), Chain{id} + routes.to(node, unit.includes));
      }
    }
    return chains;
  }

  const Analysis& analysis_;
  const Graph& graph_;
  UnitWalker walker_;
  std::vector<bool> is_inside_;
  std::vector<bool> is_forbidden_;
  std::vector<bool> leads_there_;
};

// Whether the input could hide a breach that starts in this file.
bool is_in_doubt(const Analysis& analysis, const Layer& layer, FileId file) {
  const FileMetrics& metrics = analysis.metrics(file);
  return (layer.direct_only ? metrics.direct : metrics.below) != Certainty::Exact;
}

}  // namespace

std::vector<Finding> check_layer(const CheckContext& context, const Layer& layer) {
  const Graph& graph = context.analysis.graph();
  Breaches breaches(context.analysis, layer);
  std::optional<Breaches> old_breaches;
  if (context.baseline) old_breaches.emplace(context.baseline->before, layer);
  const auto is_guessed = [&](const auto& entry) {
    return std::ranges::any_of(entry.second,
                               [&](IncludeId id) { return graph[id].evidence == Evidence::Inferred; });
  };
  std::vector<Finding> findings;
  std::size_t in_doubt = 0;
  for (const FileId file : graph.files()) {
    if (!breaches.is_inside(file) || !context.selection.admits(graph[file])) continue;
    if (is_in_doubt(context.analysis, layer, file)) ++in_doubt;
    for (const IncludeId id : graph.includes_of(file)) {
      std::map<FileId, Chain> chains = breaches.behind(id);
      if (chains.empty()) continue;
      if (const auto old = context.baseline ? context.baseline->in_before[id] : std::nullopt) {
        const std::map<FileId, Chain> known = old_breaches->behind(*old);
        std::erase_if(chains, [&](const auto& entry) {
          const std::optional<FileId> then = context.baseline->in_before[entry.first];
          return then && known.contains(*then);
        });
      }
      Finding& finding = findings.emplace_back(Finding{Ruling::Forgiven, key_of(layer), layer.line});
      if (chains.empty()) continue;
      const auto& shown = *std::ranges::min_element(
          chains, {}, [&](const auto& entry) { return std::pair(is_guessed(entry), entry.second.size()); });
      finding.ruling = is_guessed(shown) ? Ruling::Undecided : Ruling::Failed;
      finding.message = fmt::format("{} may not {} {}", fmt::join(layer.from, ", "),
                                    layer.direct_only ? "include" : "reach", fmt::join(layer.to, ", "));
      finding.file = file;
      finding.chain = shown.second;
    }
  }
  if (in_doubt > 0) {
    findings.push_back(
        {Ruling::Undecided, key_of(layer), layer.line,
         fmt::format("includes below {} of the layer's files are guessed or missing", in_doubt)});
  }
  return findings;
}

}  // namespace incgraph
