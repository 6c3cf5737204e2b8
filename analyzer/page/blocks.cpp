#include "analyzer/page/blocks.hpp"

#include <fmt/format.h>

#include <array>

#include "analyzer/render/json.hpp"

namespace incgraph {
namespace {

constexpr std::array kStyles{"name", "line", "text", "count", "bytes", "share", "ratio", "seconds"};
constexpr std::array kAudiences{"all", "people", "programs", "if_known"};

// Without a "<", no text can end its script element or open a comment in it.
std::string inert_string(std::string_view text) {
  std::string inert;
  for (const char letter : json_string(text)) {
    if (letter == '<') {
      inert += "\\u003c";
    } else {
      inert += letter;
    }
  }
  return inert;
}

void append_scalar(std::string& json, const Cell& cell) {
  if (const auto* whole = std::get_if<std::int64_t>(&cell.value)) {
    json += fmt::format_int(*whole).c_str();
  } else if (const auto* real = std::get_if<double>(&cell.value)) {
    json += fmt::format("{:.7g}", *real);  // People see three digits or so.
  } else if (const auto* text = std::get_if<std::string>(&cell.value)) {
    json += inert_string(*text);
  } else if (const auto* unnamed = std::get_if<Unnamed>(&cell.value)) {
    json += inert_string(unnamed->label);
  } else if (const auto* flag = std::get_if<bool>(&cell.value)) {
    json += *flag ? "true" : "false";
  } else {
    json += "null";
  }
}

void append_cell(std::string& json, const Cell& cell) {
  const auto* list = std::get_if<List>(&cell.value);
  if (list == nullptr) {
    append_scalar(json, cell);
    return;
  }
  json += '[';
  for (std::size_t i = 0; i < list->size(); ++i) {
    if (i > 0) json += ',';
    append_scalar(json, (*list)[i]);
  }
  json += ']';
}

class ColumnText {
 public:
  void add(const Cell& cell) {
    if (!marks_.empty()) values_ += ',';
    const std::size_t start = values_.size();
    append_cell(values_, cell);
    if (marks_.empty()) first_ = values_;
    varies_ = varies_ || std::string_view(values_).substr(start) != first_;
    marks_ += static_cast<char>('0' + static_cast<int>(cell.certainty));
  }

  std::string_view values() const { return varies_ ? values_ : first_; }

  // A digit for the certainty of each cell.
  std::string_view marks() const {
    const std::string_view first = std::string_view(marks_).substr(0, 1);
    return marks_.find_first_not_of(first) == std::string::npos ? first : marks_;
  }

 private:
  std::string values_;
  std::string first_;
  std::string marks_;
  bool varies_ = false;
};

}  // namespace

void Blocks::table(std::string_view name, const Table& shape, std::size_t rows,
                   const std::function<Row(std::size_t)>& row_at) {
  std::vector<ColumnText> texts(shape.columns.size());
  for (std::size_t index = 0; index < rows; ++index) {
    const Row row = row_at(index);
    for (std::size_t i = 0; i < texts.size(); ++i) texts[i].add(row[i]);
  }
  out_ << fmt::format(R"(<script type="application/json" id="data-{}">)", name)
       << fmt::format(R"({{"title":{},"ifEmpty":{},"count":{},"columns":[)", inert_string(shape.title),
                      inert_string(shape.if_empty), rows);
  for (std::size_t i = 0; i < texts.size(); ++i) {
    const Column& column = shape.columns[i];
    out_ << fmt::format(R"({}{{"key":"{}","style":"{}","audience":"{}","isChange":{},"marks":")",
                        i > 0 ? ",\n" : "\n", column.key, kStyles[index_of(column.style)],
                        kAudiences[index_of(column.audience)], column.is_change)
         << texts[i].marks() << R"(","values":[)" << texts[i].values() << "]}";
  }
  out_ << "]}</script>\n";
}

void Blocks::table(std::string_view name, const Table& table) {
  this->table(name, table, table.rows.size(), [&](std::size_t index) { return table.rows[index]; });
}

void Blocks::record(std::string_view name, const Record& record) {
  table(name, {.columns = record.columns, .rows = {record.cells}});
}

Cell texts_cell(const std::vector<std::string>& texts) { return List::of({texts.begin(), texts.end()}); }

}  // namespace incgraph
