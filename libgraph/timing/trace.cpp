#include "libgraph/timing/trace.hpp"

#include <algorithm>
#include <vector>

#include "libgraph/base/json.hpp"
#include "libgraph/os/files.hpp"

namespace incgraph::timing {
namespace {

using Span = std::pair<std::int64_t, std::int64_t>;

std::string_view text_in(simdjson::simdjson_result<simdjson::dom::element> field) {
  std::string_view text;
  return field.get(text) == simdjson::SUCCESS ? text : "";
}

// Clamped, so that no sum can overflow.
std::int64_t time_in(simdjson::simdjson_result<simdjson::dom::element> field) {
  constexpr double kMostMicroseconds = 1e12;
  double time = 0;
  return field.get(time) == simdjson::SUCCESS
             ? static_cast<std::int64_t>(std::clamp(time, 0.0, kMostMicroseconds))
             : 0;
}

// A file that includes itself has spans inside its own.
std::int64_t length_of_union(std::vector<Span>& spans) {
  std::ranges::sort(spans);
  std::int64_t length = 0;
  std::int64_t covered = 0;
  for (const auto& [begin, end] : spans) {
    length += std::max<std::int64_t>(end - std::max(begin, covered), 0);
    covered = std::max(covered, end);
  }
  return length;
}

}  // namespace

std::optional<Trace> read_trace(const std::string& path) {
  if (!os::read_start(path, 256).contains("\"traceEvents\"")) return std::nullopt;
  std::string text = os::read_file(path);
  simdjson::dom::parser parser;
  const simdjson::dom::element top =
      parse_json(parser, text, path, "compile its source again with -ftime-trace");
  simdjson::dom::array events;
  if (top["traceEvents"].get(events) != simdjson::SUCCESS) return std::nullopt;

  std::optional<Trace> trace;
  std::map<std::string_view, std::vector<Span>> spans;
  std::vector<std::pair<std::string_view, std::int64_t>> begun;
  for (const simdjson::dom::element event : events) {
    const std::string_view name = text_in(event["name"]);
    if (name == "ExecuteCompiler") trace = {time_in(event["dur"])};
    if (name != "Source") continue;
    // Up to Clang 18 a file is one event with a duration. From 19 on it is a beginning and an end.
    const std::string_view phase = text_in(event["ph"]);
    const std::int64_t time = time_in(event["ts"]);
    if (phase == "X") {
      spans[text_in(event["args"]["detail"])].emplace_back(time, time + time_in(event["dur"]));
    } else if (phase == "b") {
      begun.emplace_back(text_in(event["args"]["detail"]), time);
    } else if (phase == "e" && !begun.empty()) {
      spans[begun.back().first].emplace_back(begun.back().second, time);
      begun.pop_back();
    }
  }
  if (!trace) return std::nullopt;
  for (auto& [file, of_file] : spans) trace->files.emplace(file, length_of_union(of_file));
  return trace;
}

}  // namespace incgraph::timing
