#include "cli/output.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "analyzer/render/csv.hpp"
#include "analyzer/render/json.hpp"
#include "analyzer/render/openmetrics.hpp"
#include "analyzer/render/text.hpp"
#include "libgraph/os/files.hpp"
#include "libgraph/os/machine.hpp"
#include "libgraph/os/output.hpp"

namespace incgraph::cli {
namespace {

constexpr std::size_t kRowsForPeople = 20;

std::string extension_of(const std::string& format) {
  if (format == "markdown") return ".md";
  if (format == "header") return ".h";
  return format == "openmetrics" ? ".prom" : '.' + format;
}

}  // namespace

void refuse_to_overwrite(const std::string& path, const Project& project) {
  if (os::kind_of(path) != os::PathKind::File) return;
  const std::string real = os::real_path(path);
  bool is_input =
      std::ranges::any_of(project.files_read, [&](const auto& file) { return os::real_path(file) == real; });
  for (const FileId file : project.graph.files()) is_input |= project.graph[file].location == real;
  if (is_input)
    throw Error({.file = path, .cause = "is one of the inputs", .remedy = "write to another file"});
}

void Destination::declare(Options& options, std::vector<std::string> formats) {
  formats_ = std::move(formats);
  options.group("Output");
  options.choice("--format", formats_, format_, "Default: by the output file's extension, or else the first");
  options.text("-o,--output", "FILE", path_, "In place of standard output; written whole or not at all");
}

std::string Destination::format() const {
  if (!format_.empty()) return format_;
  const auto suggested =
      std::ranges::find_if(formats_, [&](const auto& f) { return path_.ends_with(extension_of(f)); });
  return suggested != formats_.end() ? *suggested : formats_[0];
}

bool Destination::is_terminal() const { return path_.empty() && os::terminal_width(stdout); }

void Destination::write(const std::function<void(Sink&)>& render) const {
  os::Output out(path_);
  render(out);
  out.finish();
}

void TableOptions::declare(Options& options, const std::vector<std::string>& more_formats) {
  Destination::declare(
      options, std::vector<std::string>{"table", "json", "csv", "markdown", "openmetrics"} + more_formats);
  options.number("--top", top_, "Rows to show, 0 for all (default: 20; all in JSON and CSV)");
  options.text("--sort", "KEY", sort_key_, "The column to sort by");
}

std::optional<std::size_t> TableOptions::top() const {
  return top_ == 0 ? std::numeric_limits<std::size_t>::max() : top_;
}

void TableOptions::trim(Result& result) const {
  if (!sort_key_.empty()) result.tables[0].sort_by(sort_key_);
  std::size_t rows = std::numeric_limits<std::size_t>::max();
  if (format() == "table" || format() == "markdown") rows = kRowsForPeople;
  if (format() == "openmetrics") rows = kRowsForMetrics;
  for (Table& table : result.tables) table.keep_top(top().value_or(rows));
}

void TableOptions::write_result(Result result, const Facts& facts) const {
  trim(result);
  const bool styled = is_terminal() && os::environment_variable("NO_COLOR").value_or("").empty();
  write([&, format = format()](Sink& out) {
    if (format == "table") write_text(out, result, styled);
    if (format == "json") write_json(out, result);
    if (format == "csv") write_csv(out, result.tables[0]);
    if (format == "markdown") write_markdown(out, result);
    if (format == "openmetrics") write_openmetrics(out, result, facts.labels);
  });
}

void declare_path_filters(Options& options, Selection& selection) {
  options.list("--only", "PATTERN", selection.only, "Only rows whose path matches, such as 'src/**'");
  options.list("--exclude", "PATTERN", selection.exclude, "No rows whose path matches");
}

void declare_filters(Options& options, Selection& selection) {
  declare_path_filters(options, selection);
  options.flag("--external", selection.external, "Also system headers, and lines that you cannot edit");
}

}  // namespace incgraph::cli
