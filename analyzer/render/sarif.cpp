#include "analyzer/render/sarif.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <set>

#include "analyzer/pass/cells.hpp"
#include "analyzer/render/json.hpp"

namespace incgraph {
namespace {

std::string uri_of(std::string_view path) {
  std::string uri = path.starts_with('/') ? "file://" : "";
  for (const char letter : path) {
    const auto byte = static_cast<unsigned char>(letter);
    const bool is_plain = std::isalnum(byte) != 0 || std::string_view("-._~/").contains(letter);
    uri += is_plain ? std::string(1, letter) : fmt::format("%{:02X}", byte);
  }
  return uri;
}

// In a message, square brackets make a link and braces a placeholder.
std::string message(std::string_view text) {
  std::string safe;
  for (const char letter : text) {
    if (letter == '[' || letter == ']') safe += '\\';
    if (letter == '{' || letter == '}') safe += letter;
    safe += letter;
  }
  return fmt::format(R"({{"text":{}}})", json_string(safe));
}

// GitHub shows no result without a line, so an unknown one is the file's first.
std::string location(std::string_view path, std::uint32_t line) {
  return fmt::format(
      R"({{"physicalLocation":{{"artifactLocation":{{"uri":"{}"{}}},"region":{{"startLine":{}}}}}}})",
      uri_of(path), path.starts_with('/') ? "" : R"(,"uriBaseId":"%SRCROOT%")", std::max(line, 1U));
}

std::string result_of(const Graph& graph, const Rules& rules, const Finding& finding) {
  const bool in_project =
      finding.file && graph[*finding.file].kind != FileKind::External && !graph[*finding.file].generated;
  const std::string place = in_project ? location(graph.path(*finding.file),
                                                  finding.chain.empty() ? 0 : graph[finding.chain[0]].line)
                                       : location(rules.file, finding.rule_line);
  std::vector<std::string> steps;
  steps.reserve(finding.chain.size());
  for (const IncludeId step : finding.chain) {
    steps.push_back(
        fmt::format(R"({{"location":{}}})", location(graph.path(graph[step].from), graph[step].line)));
  }
  const bool failed = finding.ruling == Ruling::Failed;
  const std::string text = (failed ? "" : "Undecided: ") + finding.message +
                           (steps.empty() ? "" : ": " + describe(graph, finding.chain));
  return fmt::format(R"({{"ruleId":"{}","level":"{}","message":{},"locations":[{}]{}}})", finding.rule,
                     failed ? "error" : "warning", message(text), place,
                     steps.empty() ? ""
                                   : fmt::format(R"(,"codeFlows":[{{"threadFlows":[{{"locations":[{}]}}]}}])",
                                                 fmt::join(steps, ",")));
}

}  // namespace

void write_sarif(Sink& out, const Graph& graph, const Rules& rules, const std::vector<Finding>& findings) {
  std::set<std::string> used;
  std::vector<std::string> results;
  for (const Finding& finding : findings) {
    if (finding.ruling == Ruling::Forgiven) continue;
    used.insert(
        fmt::format(R"({{"id":"{0}","shortDescription":{{"text":"Include rule {0}"}}}})", finding.rule));
    results.push_back(result_of(graph, rules, finding));
  }
  out << R"({"$schema":"https://json.schemastore.org/sarif-2.1.0.json","version":"2.1.0","runs":[{)"
      << fmt::format(R"("tool":{{"driver":{{"name":"incgraph","rules":[{}]}}}},"results":[)",
                     fmt::join(used, ","))
      << fmt::format("\n{}", fmt::join(results, ",\n")) << "]}]}\n";
}

}  // namespace incgraph
