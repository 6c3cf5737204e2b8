#include "analyzer/check/budgets.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "analyzer/check/blame.hpp"
#include "analyzer/pass/coupling.hpp"
#include "analyzer/result/display.hpp"
#include "libgraph/base/pattern.hpp"
#include "libgraph/base/text.hpp"

namespace incgraph {
namespace {

// One figure that a budget limits, such as a unit's depth.
struct Measure {
  Cell value;
  Cell baseline;  // A figure no higher than this is forgiven.
  std::optional<FileId> file;
  std::optional<UnitId> unit;
};

bool covers(const CheckContext& context, const Budget& budget, FileId id) {
  const File& file = context.analysis.graph()[id];
  return context.selection.admits(file) &&
         (budget.paths.empty() ? file.kind != FileKind::External : matches_any(budget.paths, file.path));
}

std::vector<UnitId> units_of(const CheckContext& context, const Budget& budget) {
  std::vector<UnitId> units;
  for (const UnitId unit : context.analysis.graph().units()) {
    if (covers(context, budget, context.analysis.graph()[unit].source)) units.push_back(unit);
  }
  return units;
}

// The key of a limit is "max_" and that of a column.
std::string_view column_of(Limit limit) { return name_of(limit).substr(4); }

std::vector<Measure> measure_units(const CheckContext& context, const Budget& budget) {
  const std::size_t column = Table{.columns = unit_columns()}.column_index(column_of(budget.limit));
  std::vector<Measure> measures;
  for (const UnitId unit : units_of(context, budget)) {
    const auto old = context.baseline ? context.baseline->in_before[unit] : std::nullopt;
    measures.push_back({unit_row(context.analysis, unit)[column],
                        old ? unit_row(context.baseline->before, *old)[column] : Cell(),
                        context.analysis.graph()[unit].source, unit});
  }
  return measures;
}

std::vector<Measure> measure_fan_in(const CheckContext& context, const Budget& budget) {
  const auto fan_in = [](const Analysis& analysis, FileId file) {
    return Cell(analysis.metrics(file).fan_in, analysis.metrics(file).above);
  };
  std::vector<Measure> measures;
  for (const FileId file : context.analysis.graph().files()) {
    if (!covers(context, budget, file)) continue;
    const auto old = context.baseline ? context.baseline->in_before[file] : std::nullopt;
    measures.push_back(
        {fan_in(context.analysis, file), old ? fan_in(context.baseline->before, *old) : Cell(), file});
  }
  return measures;
}

Cell percent_grown(const Comparison& comparison, const Cost& before, const Cost& after) {
  const auto old = static_cast<double>(comparison.has_bytes() ? before.bytes : before.files);
  const auto now = static_cast<double>(comparison.has_bytes() ? after.bytes : after.files);
  return old > 0 ? Cell(100 * (now - old) / old, comparison.certainty()) : Cell();
}

std::vector<Measure> measure_growth(const CheckContext& context, const Budget& budget) {
  const Comparison& comparison = *context.baseline;
  const Costs& before = comparison.before.costs();
  const Costs& after = comparison.after.costs();
  std::vector<Measure> measures;
  Cost now;
  for (const UnitId unit : units_of(context, budget)) {
    now += after[unit].cost;
    const std::optional<UnitId> old = comparison.in_before[unit];
    // A new unit has not grown; the budgets on size are for it.
    measures.push_back({old ? percent_grown(comparison, before[*old].cost, after[unit].cost) : Cell(0.0),
                        {},
                        comparison.after.graph()[unit].source,
                        unit});
  }
  if (budget.limit == Limit::UnitGrowth || measures.empty()) return measures;
  Cost then;
  for (const UnitId unit : units_of({comparison.before, context.selection, nullptr}, budget))
    then += before[unit].cost;
  // The unit that grew most shows where to look.
  Measure whole =
      std::ranges::max(measures, {}, [](const Measure& measure) { return measure.value.number(); });
  whole.value = percent_grown(comparison, then, now);
  return {whole};
}

std::vector<Measure> measure(const CheckContext& context, const Budget& budget) {
  if (budget.limit == Limit::FanIn) return measure_fan_in(context, budget);
  return budget.limit >= Limit::Growth ? measure_growth(context, budget) : measure_units(context, budget);
}

std::optional<Ruling> rule_on(const Cell& value, double most) {
  if (!value.number()) return Ruling::Undecided;
  const bool is_over = *value.number() > most;
  if (value.certainty != Certainty::Exact &&
      value.certainty != (is_over ? Certainty::AtLeast : Certainty::AtMost))
    return Ruling::Undecided;
  return is_over ? std::optional(Ruling::Failed) : std::nullopt;
}

std::string excess(const Graph& graph, const Budget& budget, const Measure& measure) {
  const std::string& path = graph.path(*measure.file);
  if (budget.limit >= Limit::Growth) {
    return fmt::format("{} grew by {}%, over the limit of {}%",
                       budget.limit == Limit::Growth ? "the build" : path,
                       display(measure.value, Style::Ratio), budget.most);
  }
  const std::string_view key = column_of(budget.limit);
  return fmt::format(
      "{} has {}, over the limit of {}{}", path,
      key.ends_with('s') ? fmt::format("{} {}", display(measure.value), key)
                         : fmt::format("a {} of {}", key, display(measure.value)),
      display(budget.most),
      measure.baseline.is_known() ? fmt::format(" (it had {})", display(measure.baseline)) : "");
}

std::vector<Finding> check_cycles(const CheckContext& context, const Budget& budget) {
  const Graph& graph = context.analysis.graph();
  std::vector<Cycle> cycles = context.analysis.cycles();
  std::erase_if(cycles, [&](const Cycle& cycle) {
    return std::ranges::none_of(cycle.files, [&](FileId file) { return covers(context, budget, file); });
  });
  const Finding blank{Ruling::Forgiven, name_of(budget.limit), budget.line};
  std::vector<Finding> findings;
  if (count_cycles(graph, cycles).certainty != Certainty::Exact || !graph.facts().cycles_known) {
    findings.push_back({Ruling::Undecided, blank.rule, budget.line, "the input could hide a cycle"});
    std::erase_if(cycles, [](const Cycle& cycle) { return cycle.certainty != Certainty::Exact; });
  }
  const std::size_t count = cycles.size();
  if (static_cast<double>(count) <= budget.most) return findings;
  if (context.baseline)
    cycles =
        context.baseline->in_before.cycles_only_here(std::move(cycles), context.baseline->before.cycles());
  findings.insert(findings.end(), count - cycles.size(), blank);
  for (const Cycle& cycle : cycles) {
    const IncludeId first = newest_of(context, cycle.includes).value_or(cycle.cut);
    findings.push_back({Ruling::Failed, blank.rule, budget.line,
                        fmt::format("a cycle of {}; the project has {} and allows {}",
                                    count_of(cycle.files.size(), "file"), count, budget.most),
                        graph[first].from, loop_through(graph, cycle, first)});
  }
  return findings;
}

}  // namespace

std::vector<Finding> check_budget(const CheckContext& context, const Budget& budget) {
  if (budget.limit == Limit::Cycles) return check_cycles(context, budget);
  const Graph& graph = context.analysis.graph();
  const std::string_view rule = name_of(budget.limit);
  const auto undecided = [&](std::string why) {
    return Finding{Ruling::Undecided, rule, budget.line, std::move(why)};
  };
  if (budget.limit >= Limit::Growth && !context.baseline)
    return {undecided("growth needs --baseline SNAPSHOT")};
  const std::vector<Measure> measures = measure(context, budget);
  if (measures.empty()) return {undecided("the rule covers no unit")};

  std::vector<Finding> findings;
  std::size_t unsure = 0;
  Blame blame(context);
  for (const Measure& measure : measures) {
    const std::optional<Ruling> ruling = rule_on(measure.value, budget.most);
    if (ruling == Ruling::Undecided) ++unsure;
    if (ruling != Ruling::Failed) continue;
    if (measure.value.number() <= measure.baseline.number()) {
      findings.push_back({Ruling::Forgiven, rule, budget.line});
      if (measure.value.certainty != Certainty::Exact) ++unsure;
      continue;
    }
    const auto chain = !measure.unit                  ? blame.includer_of(*measure.file)
                       : budget.limit == Limit::Depth ? blame.deepest_chain(*measure.unit)
                                                      : blame.heaviest_chain(*measure.unit);
    findings.push_back({Ruling::Failed, rule, budget.line, excess(graph, budget, measure),
                        chain.empty() ? measure.file : graph[chain[0]].from, chain});
  }
  if (unsure > 0)
    findings.push_back(undecided(
        fmt::format("the input does not give the exact figure for {} of {}", unsure, measures.size())));
  return findings;
}

std::string starter_rules(const Analysis& analysis, const Selection& selection) {
  constexpr double kRoom = 1.1;
  const CheckContext context{analysis, selection, nullptr};
  std::string text = "# Rules for `incgraph check`: the project's figures today, plus 10%.\n";
  const Cell cycles =
      count_cycles(analysis.graph(), select_cycles(analysis.graph(), analysis.cycles(), selection));
  if (cycles.is_known() && cycles.certainty == Certainty::Exact)
    text += fmt::format("max_cycles = {}\n", *cycles.number());
  for (const Limit limit : {Limit::Depth, Limit::Headers, Limit::Bytes, Limit::Tokens, Limit::FanIn}) {
    const std::vector<Measure> measures = measure(context, {.limit = limit});
    double most = 0;
    for (const Measure& measure : measures) most = std::max(most, measure.value.number().value_or(0));
    const bool holds = !measures.empty() && std::ranges::none_of(measures, [&](const Measure& m) {
      return rule_on(m.value, most).has_value();
    });
    text += holds ? fmt::format("{} = {:.0f}\n", name_of(limit), std::ceil(most * kRoom))
                  : fmt::format("# {}: this input cannot decide it\n", name_of(limit));
  }
  return text +
         "\n# With --baseline SNAPSHOT:\n# max_growth_percent = 2\n"
         "\n# [[budget]]\n# paths = \"core/**\"\n# max_headers = 100\n"
         "\n# [[layer]]\n# from = \"core/**\"\n# may_not_reach = \"ui/**\"\n";
}

}  // namespace incgraph
