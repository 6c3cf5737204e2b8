#include "libgraph/compiler/database.hpp"

#include <fmt/core.h>

#include "libgraph/base/json.hpp"
#include "libgraph/compiler/paths.hpp"
#include "libgraph/os/files.hpp"

namespace incgraph::compiler {
namespace {

bool starts_with_drive(std::string_view path) {
  return path.size() > 2 && path[1] == ':' && (path[2] == '/' || path[2] == '\\');
}

// Each fragment that `clang -MJ` writes ends in a comma, and Clang's manual joins them as they are.
void drop_last_comma(std::string& text) {
  constexpr const char* kSpace = " \t\r\n";
  const std::size_t close = text.find_last_not_of(kSpace);
  if (close == std::string::npos || close == 0 || text[close] != ']') return;
  const std::size_t last = text.find_last_not_of(kSpace, close - 1);
  if (last != std::string::npos && text[last] == ',') text[last] = ' ';
}

// False when a member has the wrong type.
bool read_members(simdjson::dom::object object, Entry& entry) {
  for (const auto [key, value] : object) {
    std::string_view text;
    simdjson::dom::array words;
    if (key == "arguments" && !value.is_null()) {
      if (value.get(words) != simdjson::SUCCESS) return false;
      entry.arguments.reserve(words.size());
      for (const simdjson::dom::element word : words) {
        if (word.get(text) != simdjson::SUCCESS) return false;
        entry.arguments.emplace_back(text);
      }
    } else if (value.get(text) == simdjson::SUCCESS) {
      if (key == "directory") entry.directory = text;
      if (key == "file") entry.file = text;
      if (key == "output") entry.output = text;
      if (key == "command") entry.command = text;
    }
  }
  return true;
}

}  // namespace

std::vector<Entry> read_database(const std::string& path) {
  std::string text = os::read_file(path);
  drop_last_comma(text);
  simdjson::dom::parser parser;
  const simdjson::dom::element document = parse_json(parser, text, path, kRegenerate);
  simdjson::dom::array list;
  if (document.get(list) != simdjson::SUCCESS || list.size() == 0) {
    throw Error({.file = path,
                 .cause = document.is_array() ? "has no entries" : "is not a list of compile commands",
                 .remedy = kRegenerate});
  }
  const std::string real = os::real_path(path);
  std::vector<Entry> entries;
  entries.reserve(list.size());
  for (const simdjson::dom::element element : list) {
    Entry entry{.database = std::string(file_name(real)), .number = entries.size() + 1};
    simdjson::dom::object object;
    const bool is_read = element.get(object) == simdjson::SUCCESS && read_members(object, entry);
    if (!is_read || entry.file.empty()) {
      throw Error({.file = path,
                   .place = fmt::format("entry {}", entry.number),
                   .cause = is_read || !element.is_object() ? R"(has no "file")"
                                                            : R"("arguments" is not a list of strings)",
                   .remedy = kRegenerate});
    }
    if (starts_with_drive(entry.directory) || starts_with_drive(entry.file)) {
      throw Error({.file = path,
                   .place = fmt::format("entry {}", entry.number),
                   .cause = "has the paths of a Windows machine, so its files cannot be found here",
                   .remedy = "give a log of that build, made with /showIncludes"});
    }
    entry.directory = joined(folder_of(real), entry.directory);
    entries.push_back(std::move(entry));
  }
  return entries;
}

}  // namespace incgraph::compiler
