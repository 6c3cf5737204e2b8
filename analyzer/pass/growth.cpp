#include "analyzer/pass/growth.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <memory>

#include "analyzer/algo/routes.hpp"
#include "analyzer/pass/cells.hpp"
#include "libgraph/base/parallel.hpp"

namespace incgraph {
namespace {

// Costs are split in whole numbers of these parts, so that the sums do not depend on the threads' order.
constexpr std::int64_t kParts = 840;

enum class Kind { Include, Route, Unit, File, Reading, Unnamed };

struct Cause {
  Kind kind;
  bool is_gain;      // Then the id is of the new graph, and otherwise of the old.
  std::uint32_t id;  // An include, a unit or a file.

  auto operator<=>(const Cause&) const = default;
};

using Charges = std::map<Cause, Saving>;

Cost scaled(const Cost& cost, std::int64_t times, std::int64_t over) {
  const auto scale = [&](std::int64_t amount) {
    return (amount * times + (amount * times < 0 ? -over : over) / 2) / over;
  };
  return {scale(cost.files), scale(cost.bytes), scale(cost.tokens)};
}

// One of the two graphs, as compared with the other.
class Side {
 public:
  Side(const Analysis& own, const Analysis& other, const Counterparts& there, bool is_new)
      : graph_(own.graph()),
        costs_(own.costs()),
        other_costs_(other.costs()),
        there_(there),
        is_new_(is_new),
        other_walker_(other.graph()) {}

  void charge_unit(UnitId id, UnitWalker& walker) {
    if (!there_[id]) {
      charge(Kind::Unit, index_of(id), scaled(costs_[id].cost, kParts, 1));
      return;
    }
    other_walker_.look_at(*there_[id]);
    const std::vector<ReadingId>& readings = graph_[id].readings;  // In the order of a walk's nodes.
    std::vector<bool> uncharged(readings.size());
    Cost unnamed;
    for (Node node = 0; node < readings.size(); ++node) {
      const Cost& cost = costs_[readings[node]];
      const FileId file = graph_.steps().file_of(readings[node]);
      const std::optional<ReadingId> same =
          there_[file] ? other_walker_.reading_of(*there_[file]) : std::nullopt;
      if (!same && !graph_[file].named) {
        unnamed += cost;
      } else if (!same) {
        uncharged[node] = true;
      } else if (is_new_ && cost != other_costs_[*same]) {
        const Cost change = cost - other_costs_[*same];
        charge(change.bytes != 0 ? Kind::File : Kind::Reading, index_of(file), scaled(change, kParts, 1));
      }
    }
    if (unnamed.files > 0)
      charges_[{Kind::Unnamed, true, 0}].cost += scaled(unnamed, is_new_ ? kParts : -kParts, 1);
    for (const Kind kind : {Kind::Include, Kind::Route}) {
      if (std::ranges::contains(uncharged, true)) charge_entries(walker.walk(id), kind, uncharged);
    }
  }

  const Charges& charges() const { return charges_; }

 private:
  void charge(Kind kind, std::uint32_t id, const Cost& parts) {
    charges_[{kind, is_new_, id}] += {is_new_ ? parts : Cost() - parts, 1};
  }

  // The includes that lead from files which both sides open to files which only this side opens. Edits come
  // first; what is left came in through an include that was there but not taken, or that is a guess.
  void charge_entries(const UnitGraph& unit, Kind kind, std::vector<bool>& uncharged) {
    const Digraph digraph = unit.digraph();
    std::vector<std::pair<IncludeId, std::vector<Node>>> entries;
    std::vector<std::int64_t> sharers(uncharged.size());
    for (std::size_t arc = 0; arc < unit.arcs.size(); ++arc) {
      const IncludeId include = unit.includes[arc];
      if (uncharged[unit.arcs[arc].first] || !uncharged[unit.arcs[arc].second]) continue;
      if (kind == Kind::Include && !(there_.is_only_here(include) && graph_[graph_[include].from].editable))
        continue;
      std::vector<Node> reached =
          Routes(digraph, unit.arcs[arc].second, [&](Node node) { return uncharged[node]; }).reached();
      std::erase_if(reached, [&](Node node) { return !uncharged[node]; });
      for (const Node node : reached) ++sharers[node];
      entries.emplace_back(include, std::move(reached));
    }
    for (const auto& [include, reached] : entries) {
      Cost parts;
      for (const Node node : reached) {
        parts += scaled(costs_[unit.readings[node]], kParts, sharers[node]);
        uncharged[node] = false;
      }
      charge(kind, index_of(include), parts);
    }
  }

  const Graph& graph_;
  const Costs& costs_;
  const Costs& other_costs_;
  const Counterparts& there_;
  bool is_new_;
  UnitWalker other_walker_;
  Charges charges_;
};

void charge_side(const Analysis& own, const Analysis& other, const Counterparts& there, bool is_new,
                 const Selection& selection, Charges& charges) {
  std::vector<std::unique_ptr<Side>> sides(thread_count());
  for (auto& side : sides) side = std::make_unique<Side>(own, other, there, is_new);
  const Graph& graph = own.graph();
  for_each_unit(graph, "Comparing units", [&](UnitId unit, UnitWalker& walker, std::size_t worker) {
    if (selection.admits(graph[graph[unit].source])) sides[worker]->charge_unit(unit, walker);
  });
  for (const auto& side : sides) {
    for (const auto& [cause, charge] : side->charges()) charges[cause] += charge;
  }
}

// The cause, and the cells of include_columns().
Row name_cause(const Graph& graph, const Cause& cause) {
  constexpr std::array<std::array<const char*, 2>, 6> kNames{{{"removed include", "added include"},
                                                              {"no longer reached", "newly reached"},
                                                              {"removed unit", "added unit"},
                                                              {"", "changed file"},
                                                              {"", "read differently"},
                                                              {"", "unnamed boxes"}}};
  const Row name{kNames[static_cast<std::size_t>(cause.kind)][cause.is_gain ? 1 : 0]};
  if (cause.kind == Kind::Include || cause.kind == Kind::Route)
    return name + include_cells(graph, id_at<IncludeId>(cause.id));
  if (cause.kind == Kind::Unnamed) return name + Row(4);
  const Cell path = path_cell(
      graph, cause.kind == Kind::Unit ? graph[id_at<UnitId>(cause.id)].source : id_at<FileId>(cause.id));
  return name + Row{path, {}, {}, path};
}

}  // namespace

Certainty Comparison::certainty() const {
  const auto of = [&](const Analysis& side) {
    return has_bytes() ? side.costs().total().sizes_known : side.costs().total().files_known;
  };
  return (of(before) | of(after)) == Certainty::Exact ? Certainty::Exact : Certainty::Estimate;
}

std::vector<Column> change_columns() {
  return {{"bytes_change", Style::Bytes, Audience::IfKnown, true},
          {"tokens_change", Style::Count, Audience::IfKnown, true},
          {"files_change", Style::Count, Audience::All, true}};
}

Row change_cells(const Comparison& comparison, const Cost& change, Certainty certainty) {
  return {comparison.has_bytes() ? Cell(change.bytes, certainty) : Cell(),
          comparison.has_tokens() ? Cell(change.tokens, certainty) : Cell(), Cell(change.files, certainty)};
}

Table causes_table(const Comparison& comparison, const Selection& selection) {
  Charges charges;
  charge_side(comparison.after, comparison.before, comparison.in_before, true, selection, charges);
  charge_side(comparison.before, comparison.after, comparison.in_after, false, selection, charges);
  Table table{.subject = "cause",
              .columns = std::vector<Column>{{"cause", Style::Name}} + include_columns() + change_columns() +
                         std::vector<Column>{{"units"}},
              .title = "What caused the change"};
  table.columns[table.column_index("include")].key = "where";
  const Certainty overall = comparison.certainty();
  for (const auto& [cause, charge] : charges) {
    const Analysis& side = cause.is_gain ? comparison.after : comparison.before;
    const Cost cost = scaled(charge.cost, 1, kParts);
    if (cost == Cost()) continue;
    // Which include brings a file in is a guess wherever the edges are.
    const bool rests_on_guess =
        cause.kind <= Kind::Route && side.costs().total().includes_known != Certainty::Exact;
    const Certainty certainty = rests_on_guess ? Certainty::Estimate : overall;
    table.rows.push_back(name_cause(side.graph(), cause) + change_cells(comparison, cost, certainty) +
                         Row{cause.kind == Kind::Unnamed ? Cell() : Cell(charge.units, certainty)});
  }
  table.sort_by(comparison.has_bytes() ? "bytes_change" : "files_change");
  return table;
}

}  // namespace incgraph
