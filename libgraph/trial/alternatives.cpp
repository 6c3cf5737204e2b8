#include "libgraph/trial/alternatives.hpp"

#include <algorithm>

#include "libgraph/os/files.hpp"
#include "libgraph/preprocess/lexer.hpp"

namespace incgraph::trial {
namespace {

// The line by which a file of the unit comes to the cut include. A copy goes right after it.
std::optional<IncludeId> way_down(const Graph& graph, UnitId unit, const IncludeChange& change,
                                  const std::string& location) {
  for (const ReadingId id : graph[unit].readings) {
    const Reading& reading = graph[id];
    if (graph[reading.file].location != location || !graph[reading.file].editable) continue;
    const bool has_it = reading.file == graph[change.cuts[0]].from ||
                        std::ranges::any_of(change.additions, [&](const auto& addition) {
                          return std::ranges::contains(reading.includes, addition.after);
                        });
    if (has_it) break;
    for (const IncludeId include : reading.includes) {
      if (!graph[include].forced && loss_of(graph, unit, {change.cuts}, graph[include].to).is_touched)
        return include;
    }
  }
  return std::nullopt;
}

bool saves_anything(const Graph& graph, const IncludeChange& change) {
  for (const UnitId unit : graph.units()) {
    if (!loss_of(graph, unit, change).readings.empty()) return true;
  }
  return false;
}

bool has_word(std::string_view text, std::string_view word) {
  for (std::size_t at = 0; (at = text.find(word, at)) != std::string_view::npos; ++at) {
    const std::size_t end = at + word.size();
    if ((at == 0 || !preprocess::is_word(text[at - 1])) &&
        (end == text.size() || !preprocess::is_word(text[end])))
      return true;
  }
  return false;
}

}  // namespace

std::optional<IncludeChange> move_down(const Graph& graph, const IncludeChange& cut, Finding finding,
                                       Bench& bench, const std::string& task) {
  if (!finding.stands_alone || cut.cuts.size() > 1) return std::nullopt;
  IncludeChange change = cut;
  while (finding.verdict == CutVerdict::Needed) {
    // The file with the error, or else the one that was compiled.
    const auto [unit, header] = finding.subject;
    std::optional<IncludeId> after = way_down(graph, unit, change, finding.messages[0].file);
    if (!after) after = way_down(graph, unit, change, graph[header.value_or(graph[unit].source)].location);
    if (!after) return std::nullopt;
    change.additions.push_back({*after, cut.cuts[0]});
    if (!saves_anything(graph, change)) return std::nullopt;
    try {
      finding = judge(graph, change, bench, task);
    } catch (const Error&) {
      return std::nullopt;
    }
  }
  return finding.verdict == CutVerdict::Safe ? std::optional(change) : std::nullopt;
}

// One error brings on others, about names that the lost files never mention.
std::vector<std::string> names_used(const Graph& graph, const IncludeChange& cut, const Finding& finding) {
  const FileId includer = graph[cut.cuts[0]].from;
  std::string lost;
  for (const ReadingId reading : loss_of(graph, finding.subject.unit, cut, includer).readings)
    lost += os::read_file(graph[graph[reading].file].location) + '\n';
  std::vector<std::string> names;
  for (const Message& message : finding.messages) {
    const std::string name = missing_name(message.text);
    if (name.empty() || message.file != graph[includer].location || std::ranges::contains(names, name))
      continue;
    if (has_word(lost, name.substr(name.rfind(':') + 1))) names.push_back(name);
  }
  return names;
}

}  // namespace incgraph::trial
