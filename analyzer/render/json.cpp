#include "analyzer/render/json.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "libgraph/base/text.hpp"
#include "libgraph/model/names.hpp"

namespace incgraph {
namespace {

std::string scalar(const Cell& cell) {
  if (const auto* whole = std::get_if<std::int64_t>(&cell.value)) return fmt::format_int(*whole).str();
  if (const auto* text = std::get_if<std::string>(&cell.value)) return json_string(*text);
  if (const auto* real = std::get_if<double>(&cell.value)) return fmt::format("{}", *real);
  if (const auto* flag = std::get_if<bool>(&cell.value)) return *flag ? "true" : "false";
  return "null";
}

}  // namespace

std::string json_string(std::string_view text) {
  const auto is_plain = [](char letter) {
    return letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\';
  };
  if (std::ranges::all_of(text, is_plain)) return fmt::format("\"{}\"", text);
  return nlohmann::json(as_utf8(std::string(text))).dump();
}

void JsonWriter::value(const Cell& cell) {
  if (const auto* items = std::get_if<List>(&cell.value)) {
    list(*items);
  } else {
    out_ << scalar(cell);
  }
}

void JsonWriter::list(const List& list) {
  if (list.pool != pool_) {
    pool_ = list.pool;
    pool_texts_.clear();
    for (const Cell& cell : *pool_) pool_texts_.push_back(',' + scalar(cell));
  }
  out_ << "[";
  std::size_t skipped_comma = 1;
  for (const std::uint32_t pick : list.picks) {
    out_ << std::string_view(pool_texts_[pick]).substr(std::exchange(skipped_comma, 0));
  }
  out_ << "]";
}

void JsonWriter::object(std::span<const Column> columns, std::span<const Cell> cells) {
  std::array<std::string, 4> keys_by_certainty;
  std::string_view before = "\"";
  out_ << "{";
  for (std::size_t i = 0; i < columns.size(); ++i) {
    if (columns[i].audience == Audience::People) continue;
    const std::string_view key = columns[i].key;
    out_ << std::exchange(before, ",\"") << key << "\":";
    value(cells[i]);
    if (const auto* unnamed = std::get_if<Unnamed>(&cells[i].value)) {
      out_ << ",\"" << key << "_label\":" << json_string(unnamed->label);
    }
    if (cells[i].certainty == Certainty::Exact) continue;
    std::string& keys = keys_by_certainty[static_cast<std::size_t>(cells[i].certainty)];
    keys.append(keys.empty() ? "\"" : ",\"").append(key).append("\"");
  }
  for (const Certainty certainty : {Certainty::Estimate, Certainty::AtLeast, Certainty::AtMost}) {
    const std::string& keys = keys_by_certainty[static_cast<std::size_t>(certainty)];
    if (!keys.empty()) out_ << ",\"" << name_of(certainty) << "s\":[" << keys << "]";
  }
  out_ << "}";
}

void JsonWriter::rows(const Table& table) {
  if (table.is_unknown) {
    out_ << "null";
    return;
  }
  std::string_view before = "\n";
  out_ << "[";
  for (const Row& row : table.rows) {
    out_ << std::exchange(before, ",\n");
    object(table.columns, row);
  }
  out_ << "]";
}

void write_json(Sink& out, const Result& result) {
  JsonWriter json(out);
  out << "{\"schema_version\":" << std::to_string(kSchemaVersion);
  if (!result.summary.cells.empty()) {
    out << ",\n\"summary\":";
    json.object(result.summary);
  }
  for (const Table& table : result.tables) {
    out << ",\n\"" << table.key << "\":";
    json.rows(table);
  }
  if (!result.notes.empty()) {
    out << ",\n\"notes\":";
    json.value(List::of({result.notes.begin(), result.notes.end()}));
  }
  out << "}\n";
}

}  // namespace incgraph
