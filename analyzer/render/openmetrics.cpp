#include "analyzer/render/openmetrics.hpp"

#include <fmt/format.h>

#include <set>

#include "analyzer/result/display.hpp"
#include "libgraph/model/names.hpp"

namespace incgraph {
namespace {

using Labels = std::vector<std::string>;

std::string label(std::string_view name, std::string_view value) {
  std::string text = fmt::format("{}=\"", name);
  for (const char letter : value) {
    if (letter == '\\' || letter == '"' || letter == '\n') text += '\\';
    text += letter == '\n' ? 'n' : letter;
  }
  return text + '"';
}

class Family {
 public:
  Family(Sink& out, std::string name, std::string help)
      : out_(out), name_(std::move(name)), help_(std::move(help)) {}

  void add(Labels labels, const Cell& cell) {
    if (!cell.number()) return;
    if (cell.certainty != Certainty::Exact) labels.push_back(label("certainty", name_of(cell.certainty)));
    const std::string series =
        labels.empty() ? name_ : fmt::format("{}{{{}}}", name_, fmt::join(labels, ","));
    if (series_.empty()) out_ << fmt::format("# HELP {0} {1}\n# TYPE {0} gauge\n", name_, help_);
    // Rows that no label tells apart would make the whole exposition invalid.
    if (series_.insert(series).second) out_ << fmt::format("{} {}\n", series, *cell.number());
  }

 private:
  Sink& out_;
  std::string name_;
  std::string help_;
  std::set<std::string> series_;
};

Labels labels_of(const Table& table, const Row& row) {
  Labels labels;
  for (std::size_t i = 0; i < row.size(); ++i) {
    const Column& column = table.columns[i];
    if ((column.style == Style::Name || column.style == Style::Line) && row[i].is_known()) {
      labels.push_back(label(column.key, display(row[i], column)));
    }
  }
  return labels;
}

}  // namespace

void write_openmetrics(Sink& out, const Result& result, const std::map<std::string, std::string>& labels) {
  if (!labels.empty()) {
    Labels given;
    for (const auto& [name, value] : labels) given.push_back(label(name, value));
    Family(out, "incgraph_run_info", "The labels of this run.").add(given, 1);
  }
  for (std::size_t i = 0; i < result.summary.cells.size(); ++i) {
    const std::string_view key = result.summary.columns[i].key;
    Family(out, fmt::format("incgraph_{}", key), fmt::format("The {} figure of the whole result.", key))
        .add({}, result.summary.cells[i]);
  }
  for (const Table& table : result.tables) {
    for (std::size_t i = 0; i < table.columns.size(); ++i) {
      const Column& column = table.columns[i];
      if (!column.is_figure() || column.audience == Audience::People) continue;
      Family family(out, fmt::format("incgraph_{}_{}", table.subject, column.key),
                    fmt::format("The {} figure of the top {} rows.", column.key, table.subject));
      for (const Row& row : table.rows) family.add(labels_of(table, row), row[i]);
    }
  }
  out << "# EOF\n";
}

}  // namespace incgraph
