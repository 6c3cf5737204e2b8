#include "analyzer/render/snapshot.hpp"

#include <fmt/format.h>

#include "analyzer/pass/coupling.hpp"
#include "analyzer/render/json.hpp"
#include "libgraph/model/names.hpp"

namespace incgraph {
namespace {

// Hides the columns that are no figures, since the file or unit has them already.
std::vector<Column> figures_only(std::vector<Column> columns) {
  for (Column& column : columns) {
    if (!column.is_figure()) column.audience = Audience::People;
  }
  return columns;
}

class SnapshotWriter {
 public:
  SnapshotWriter(Sink& out, const Analysis& analysis)
      : out_(out), json_(out), analysis_(analysis), graph_(analysis.graph()) {}

  void write() {
    out_ << fmt::format(R"({{"schema_version":{})", kSchemaVersion);
    write_facts();
    out_ << ",\n\"summary\":";
    json_.object(totals(analysis_));
    write_files();
    array("includes", graph_.includes(), [&](IncludeId id) { write_include(graph_[id]); });
    choose_usual_readings();
    array("readings", graph_.readings(), [&](ReadingId id) { write_reading(id); });
    const std::vector<Column> columns = figures_only(unit_columns());
    array("units", graph_.units(), [&](UnitId id) { write_unit(id, columns); });
    array("pictures", graph_.pictures(), [&](const Picture& picture) { write_picture(picture); });
    out_ << ",\n\"cycles\":";
    json_.rows(cycles_table(graph_, select_cycles(graph_, analysis_.cycles(), {})));
    array("diagnostics", graph_.diagnostics(),
          [&](const Diagnostic& diagnostic) { write_diagnostic(diagnostic); });
    out_ << "}\n";
  }

 private:
  template <class Items, class Write>
  void array(std::string_view key, const Items& items, Write write_members) {
    out_ << ",\n\"" << key << "\":[";
    std::string_view before = "\n{";
    for (const auto& item : items) {
      out_ << std::exchange(before, ",\n{");
      write_members(item);
      out_ << "}";
    }
    out_ << "]";
  }

  void member(std::string_view key, const Cell& cell) {
    out_ << ",\"" << key << "\":";
    json_.value(cell);
  }

  // Members at their defaults are left out, to keep the file small.
  void member_if(bool wanted, std::string_view key, const Cell& cell = true) {
    if (wanted) member(key, cell);
  }

  void write_facts() {
    const Facts& facts = graph_.facts();
    std::vector<std::string> shards;
    shards.reserve(facts.shards.size());
    for (const Shard& shard : facts.shards)
      shards.push_back(fmt::format(R"({{"number":{},"count":{}}})", shard.number, shard.count));
    std::vector<std::string> labels;
    labels.reserve(facts.labels.size());
    for (const auto& [key, value] : facts.labels)
      labels.push_back(json_string(key) + ':' + json_string(value));
    out_ << ",\n\"input\":{\"kind\":" << json_string(name_of(facts.kind));
    member("description", facts.description);
    member("cycles_known", facts.cycles_known);
    member("has_skipped", facts.has_skipped);
    member("single_map", facts.single_map);
    out_ << fmt::format(",\"shards\":[{}]}},\n\"labels\":{{{}}}", fmt::join(shards, ","),
                        fmt::join(labels, ","));
  }

  void write_files() {
    std::vector<std::optional<std::size_t>> areas(graph_.files().size());
    if (graph_.facts().single_map && !graph_.pictures().empty()) {
      std::size_t area = 0;
      for (const Picture::Box& box : graph_.pictures()[0].boxes) areas[index_of(box.file)] = area++;
    }
    const std::vector<Column> columns = figures_only(header_columns());
    array("files", graph_.files(), [&](FileId id) {
      const File& file = graph_[id];
      out_ << fmt::format(R"("id":{})", index_of(id));
      member("path", file.named ? Cell(file.path) : Cell());
      member_if(!file.named, "path_label", file.path);
      member("kind", std::string(name_of(file.kind)));
      member("doxygen_id", text_or_unknown(file.doxygen_id));
      member("area", areas[index_of(id)]);
      member_if(file.editable, "editable");
      member_if(file.generated, "generated");
      member_if(file.excluded, "excluded");
      member_if(file.may_be_duplicate, "may_be_duplicate");
      member_if(file.lacks_folder, "lacks_folder");
      member_if(file.includes_known != Certainty::Exact, "includes_known",
                std::string(name_of(file.includes_known)));
      out_ << ",\"metrics\":";
      json_.object(columns, header_row(analysis_, id));
    });
  }

  void write_include(const Include& include) {
    out_ << fmt::format(R"("from":{},"to":{},"evidence":"{}","confidence":{},"line":{})",
                        index_of(include.from), index_of(include.to), name_of(include.evidence),
                        include.confidence, include.line > 0 ? std::to_string(include.line) : "null");
    member_if(include.forced, "forced");
    member_if(include.keep, "keep");
  }

  // A unit then lists only the readings in which it differs from most.
  void choose_usual_readings() {
    std::vector<std::optional<ReadingId>> usual(graph_.files().size());
    for (const ReadingId id : graph_.readings()) {
      std::optional<ReadingId>& best = usual[index_of(graph_[id].file)];
      if (!best || graph_.unit_count(id) > graph_.unit_count(*best)) best = id;
    }
    for (const ReadingId id : graph_.readings()) is_usual_.push_back(usual[index_of(graph_[id].file)] == id);
  }

  void write_reading(ReadingId id) {
    const Reading& reading = graph_[id];
    out_ << fmt::format(R"("file":{},"includes":[{}])", index_of(reading.file), numbers(reading.includes));
    member_if(reading.tokens.has_value(), "tokens", reading.tokens);
    member_if(reading.rereads > 0, "rereads", reading.rereads);
    member_if(is_usual_[index_of(id)], "usual");
  }

  void write_unit(UnitId id, const std::vector<Column>& columns) {
    const Unit& unit = graph_[id];
    std::vector<ReadingId> unusual;
    for (const ReadingId reading : unit.readings) {
      if (!is_usual_[index_of(reading)]) unusual.push_back(reading);
    }
    out_ << fmt::format(R"("file":{},"position":{},"readings":[{}])", index_of(unit.source), unit.position,
                        numbers(unusual));
    member_if(unit.files_known != Certainty::Exact, "files_known", std::string(name_of(unit.files_known)));
    member_if(!unit.target.empty(), "target", unit.target);
    member_if(!unit.language.empty(), "language", unit.language);
    member_if(!unit.flags_key.empty(), "flags_key", unit.flags_key);
    out_ << ",\"metrics\":";
    json_.object(columns, unit_row(analysis_, id));
  }

  void write_picture(const Picture& picture) {
    out_ << fmt::format(R"("root":{},"shows_includers":{},"boxes":[)", index_of(picture.root),
                        picture.shows_includers);
    std::string_view before;
    for (const Picture::Box& box : picture.boxes) {
      out_ << std::exchange(before, ",")
           << fmt::format("[{},{},{},{},{}]", index_of(box.file), box.left, box.top, box.right, box.bottom);
    }
    out_ << "]";
  }

  void write_diagnostic(const Diagnostic& diagnostic) {
    out_ << "\"file\":" << json_string(diagnostic.file);
    member("place", diagnostic.place);
    member("cause", diagnostic.cause);
    member("remedy", diagnostic.remedy);
    member("incomplete", diagnostic.severity == Severity::Incomplete);
  }

  template <class Id>
  static std::string numbers(const std::vector<Id>& ids) {
    std::string text;
    for (const Id id : ids)
      text.append(text.empty() ? "" : ",").append(fmt::format_int(index_of(id)).c_str());
    return text;
  }

  Sink& out_;
  JsonWriter json_;
  const Analysis& analysis_;
  const Graph& graph_;
  std::vector<bool> is_usual_;
};

}  // namespace

void write_snapshot(Sink& out, const Analysis& analysis) { SnapshotWriter(out, analysis).write(); }

}  // namespace incgraph
