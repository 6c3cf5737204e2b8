#include "analyzer/page/page.hpp"
#include "analyzer/pass/neighbourhood.hpp"
#include "analyzer/pass/report.hpp"
#include "analyzer/render/graph_files.hpp"
#include "analyzer/render/openmetrics.hpp"
#include "analyzer/render/snapshot.hpp"
#include "cli/commands.hpp"
#include "cli/input.hpp"
#include "cli/output.hpp"
#include "libgraph/load/lookup.hpp"

namespace incgraph::cli {
namespace {

class ExportCommand final : public Command {
  void declare(Options& options) override {
    options.describe(
        "The whole graph: a snapshot, a web page, DOT or GraphML",
        {"export build/ -o main.json --label commit=4f2a91c", "export build/ -o report.html",
         "export build/ --format dot --focus status.h --depth 1 --internal | dot -Tsvg -o status.svg"});
    options.text("--focus", "FILE", focus_, "DOT and GraphML: only what is above and below this file");
    options.number("--depth", depth_, "DOT and GraphML: at most this far from the focus, or from a source");
    options.flag("--internal", internal_, "DOT and GraphML: without external files");
    output_.declare(options, {"json", "html", "dot", "graphml", "openmetrics"});
    declare_path_filters(options, selection_);
    input_.declare(options);
  }

  Status run() override {
    refuse_unused_options();
    if (output_.format() == "html") require_page();
    const Project project = input_.load();
    output_.protect(project);
    output_.write([&](Sink& out) { render(out, Analysis(project.graph)); });
    return status_of(project);
  }

  bool is_graph_file() const { return output_.format() == "dot" || output_.format() == "graphml"; }

  void refuse_unused_options() const {
    if (!is_graph_file() && (!focus_.empty() || depth_ || internal_)) {
      throw Error(
          {.cause = "--focus, --depth and --internal are for DOT and GraphML", .remedy = "add --format dot"});
    }
    if (output_.format() == "json" && !(selection_.only.empty() && selection_.exclude.empty())) {
      throw Error({.cause = "a snapshot holds the whole graph, so it takes no filters",
                   .remedy = "filter when you read it, or in incgraph.toml"});
    }
  }

  void render(Sink& out, const Analysis& analysis) const {
    const Graph& graph = analysis.graph();
    const std::string format = output_.format();
    if (format == "json") write_snapshot(out, analysis);
    if (format == "html") write_page(out, analysis, selection_);
    if (format == "openmetrics")
      write_openmetrics(out, report(analysis, selection_, kRowsForMetrics, ""), graph.facts().labels);
    if (!is_graph_file()) return;
    const auto focus = focus_.empty() ? std::nullopt : std::optional(find_file(graph, focus_));
    const std::vector<bool> shown =
        neighbourhood(graph, {selection_.only, selection_.exclude, !internal_}, focus, depth_);
    if (format == "dot") write_dot(out, graph, shown, focus);
    if (format == "graphml") write_graphml(out, analysis, shown);
  }

  InputOptions input_;
  Destination output_;
  Selection selection_;
  std::string focus_;
  std::optional<std::size_t> depth_;
  bool internal_ = false;
};

}  // namespace

std::unique_ptr<Command> export_command() { return std::make_unique<ExportCommand>(); }

}  // namespace incgraph::cli
