#include <fmt/core.h>

#include "analyzer/pass/coupling.hpp"
#include "analyzer/render/csv.hpp"
#include "analyzer/render/graph_files.hpp"
#include "analyzer/render/text.hpp"
#include "libgraph/model/names.hpp"

namespace incgraph {
namespace {

// XML 1.0 cannot hold most control characters at all, not even as references.
std::string escaped(std::string_view text) {
  std::string safe;
  for (const char letter : text) {
    if (std::string_view("<>&\t\n\r").contains(letter)) {
      safe += fmt::format("&#{};", static_cast<int>(letter));
    } else {
      safe += printable({&letter, 1});
    }
  }
  return safe;
}

void write_key(Sink& out, std::string_view owner, std::string_view key, std::string_view type) {
  out << fmt::format(R"(<key id="{1}" for="{0}" attr.name="{1}" attr.type="{2}"/>)", owner, key, type)
      << "\n";
}

void write_data(Sink& out, std::string_view key, std::string_view text) {
  if (!text.empty()) out << "<data key=\"" << key << "\">" << escaped(text) << "</data>";
}

const char* type_of(const Column& column) {
  if (!column.is_figure()) return "string";
  return column.style == Style::Count || column.style == Style::Bytes ? "long" : "double";
}

}  // namespace

void write_graphml(Sink& out, const Analysis& analysis, const std::vector<bool>& shown) {
  const Graph& graph = analysis.graph();
  const std::vector<Column> columns = header_columns();
  out << "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<graphml "
         "xmlns=\"http://graphml.graphdrawing.org/xmlns\">\n";
  for (const Column& column : columns) write_key(out, "node", column.key, type_of(column));
  write_key(out, "node", "inexact", "string");
  write_key(out, "edge", "line", "long");
  write_key(out, "edge", "evidence", "string");
  write_key(out, "edge", "confidence", "double");
  out << "<graph edgedefault=\"directed\">\n";
  for (const FileId file : graph.files()) {
    if (!shown[index_of(file)]) continue;
    const Row row = header_row(analysis, file);
    out << fmt::format(R"(<node id="n{}">)", index_of(file));
    for (std::size_t i = 0; i < row.size(); ++i) write_data(out, columns[i].key, plain_text(row[i]));
    write_data(out, "inexact", inexact_keys(columns, row));
    out << "</node>\n";
  }
  for (const IncludeId id : graph.includes()) {
    const Include& include = graph[id];
    if (!shown[index_of(include.from)] || !shown[index_of(include.to)]) continue;
    out << fmt::format(R"(<edge source="n{}" target="n{}">)", index_of(include.from), index_of(include.to));
    if (include.line > 0) write_data(out, "line", std::to_string(include.line));
    write_data(out, "evidence", name_of(include.evidence));
    write_data(out, "confidence", fmt::format("{}", include.confidence));
    out << "</edge>\n";
  }
  out << "</graph>\n</graphml>\n";
}

}  // namespace incgraph
