#include "analyzer/check/check.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "analyzer/check/budgets.hpp"
#include "analyzer/check/layers.hpp"
#include "analyzer/pass/cells.hpp"
#include "libgraph/base/pattern.hpp"
#include "libgraph/base/text.hpp"

namespace incgraph {
namespace {

// A misspelt pattern, or one whose folder has moved, would make its rule pass for good.
std::vector<Finding> unmatched(const Graph& graph, const std::vector<std::string>& patterns,
                               std::string_view rule, std::uint32_t line) {
  std::vector<Finding> findings;
  for (const std::string& pattern : patterns) {
    bool is_used = false;
    for (const FileId file : graph.files()) is_used = is_used || matches(pattern, graph.path(file));
    if (!is_used)
      findings.push_back(
          {Ruling::Undecided, rule, line, fmt::format(R"(the pattern "{}" matches no file)", pattern)});
  }
  return findings;
}

Row finding_row(const Graph& graph, const Rules& rules, const Finding& finding) {
  const bool has_chain = !finding.chain.empty();
  std::string place = fmt::format("{}:{}", rules.file, finding.rule_line);
  if (finding.file) place = has_chain ? describe_line(graph, finding.chain[0]) : graph.path(*finding.file);
  return {std::string(name_of(finding.ruling)),
          std::string(finding.rule),
          finding.file ? path_cell(graph, *finding.file) : Cell(),
          has_chain ? line_cell(graph[finding.chain[0]]) : Cell(),
          place,
          finding.message,
          finding.message + (has_chain ? ": " + describe(graph, finding.chain) : ""),
          has_chain ? chain_cell(graph, finding.chain) : List::of({}),
          lines_cell(graph, finding.chain),
          finding.rule_line};
}

}  // namespace

std::vector<Finding> check(const Analysis& analysis, const Selection& selection, const Rules& rules,
                           const Analysis* baseline) {
  const Graph& graph = analysis.graph();
  std::vector<Finding> findings;
  std::optional<Comparison> comparison;
  if (baseline != nullptr) {
    const Facts& old = baseline->graph().facts();
    if (old.kind == graph.facts().kind && old.shards == graph.facts().shards) {
      comparison.emplace(*baseline, analysis);
    } else {
      findings.push_back(
          {Ruling::Undecided, "baseline", 1,
           "the baseline is of another kind of input, or other shards, so it forgives nothing"});
    }
  }
  if (!graph.facts().shards.empty()) {
    findings.push_back(
        {Ruling::Undecided, "input", 1, "the input holds only some shards; check the merged snapshots"});
  }
  const CheckContext context{analysis, selection, comparison ? &*comparison : nullptr};
  const auto add = [&](const std::vector<Finding>& more) { findings = std::move(findings) + more; };
  for (const Budget& budget : rules.budgets) {
    const auto idle = unmatched(graph, budget.paths, name_of(budget.limit), budget.line);
    add(idle);
    if (idle.empty() || idle.size() < budget.paths.size()) add(check_budget(context, budget));
  }
  for (const Layer& layer : rules.layers) {
    add(unmatched(graph, layer.from + layer.to, key_of(layer), layer.line));
    add(check_layer(context, layer));
  }
  std::ranges::stable_sort(findings, {}, &Finding::ruling);
  return findings;
}

Result check_result(const Graph& graph, const Rules& rules, const std::vector<Finding>& findings) {
  Table table{.subject = "finding",
              .columns = {{"status", Style::Text},
                          {"rule", Style::Name},
                          {"path", Style::Name, Audience::Programs},
                          {"line", Style::Line, Audience::Programs},
                          {"where", Style::Text, Audience::People},
                          {"message", Style::Text, Audience::Programs},
                          {"what", Style::Text, Audience::People},
                          {"chain", Style::Text, Audience::Programs},
                          {"lines", Style::Text, Audience::Programs},
                          {"rule_line", Style::Line, Audience::Programs}}};
  for (const Finding& finding : findings) {
    if (finding.ruling != Ruling::Forgiven) table.rows.push_back(finding_row(graph, rules, finding));
  }
  const auto count = [&](Ruling ruling) { return std::ranges::count(findings, ruling, &Finding::ruling); };
  const std::size_t rule_count = rules.budgets.size() + rules.layers.size();
  std::string verdict = table.rows.empty()
                            ? "all hold"
                            : fmt::format("{}, {} undecided", count_of(count(Ruling::Failed), "failure"),
                                          count(Ruling::Undecided));
  if (count(Ruling::Forgiven) > 0)
    verdict += fmt::format("; the baseline forgives {}", count(Ruling::Forgiven));
  Result result = result_of(std::move(table));
  result.heading = {fmt::format("Checked {}: {}.", count_of(rule_count, "rule"), verdict)};
  result.summary.add({"rules"}, rule_count);
  for (const Ruling ruling : {Ruling::Failed, Ruling::Undecided, Ruling::Forgiven})
    result.summary.add({name_of(ruling)}, count(ruling));
  return result;
}

}  // namespace incgraph
