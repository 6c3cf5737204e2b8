#include "libgraph/trial/edits.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <span>

#include "libgraph/base/text.hpp"
#include "libgraph/compiler/paths.hpp"
#include "libgraph/os/files.hpp"
#include "libgraph/tree/directives.hpp"

namespace incgraph::trial {
namespace {

constexpr auto npos = std::string_view::npos;
constexpr std::size_t kContextLines = 3;

struct Line {
  std::string text;  // With its end, if it has one.
  bool is_cut = false;
  std::string left;                // What stays of a line that is cut, such as the start of a comment.
  std::vector<std::string> added;  // After it.

  bool is_changed() const { return is_cut || !added.empty(); }
};

class EditedFile {
 public:
  explicit EditedFile(const File& file) : path_(file.path) {
    const std::string text = os::read_file(file.location);
    for (std::size_t start = 0; start < text.size(); start += lines_.back().text.size())
      lines_.push_back({text.substr(start, std::min(text.find('\n', start), text.size()) + 1 - start)});
  }

  void cut(std::uint32_t number) {
    const Directive directive = directive_at(number);
    for (Line& line : directive.lines) line.is_cut = true;
    if (trimmed(directive.around).empty()) return;
    directive.lines.back().left = directive.around + (directive.around.ends_with('\n') ? "" : line_end());
  }

  void add_after(std::uint32_t number, const std::string& name) {
    const Directive directive = directive_at(number);
    Line& last = directive.lines.back();
    if (directive.around.ends_with('\n') || !last.text.ends_with('\n')) refuse(number);
    const std::string text = "#include " + name + line_end();
    if (!std::ranges::contains(last.added, text)) last.added.push_back(text);
  }

  std::string for_trial() const {
    std::string text;
    for (std::size_t index = 0; index < lines_.size(); ++index) {
      const Line& line = lines_[index];
      text += !line.is_cut ? line.text : line.left.empty() ? "\n" : line.left;
      for (const std::string& added : line.added) text += fmt::format("{}#line {}\n", added, index + 2);
    }
    return text;
  }

  std::string hunks() const {
    std::string text;
    std::ptrdiff_t shift = 0;
    for (std::size_t at = 0; at < lines_.size(); ++at) {
      if (!lines_[at].is_changed()) continue;
      const std::size_t first = at - std::min(at, kContextLines);
      for (std::size_t next = at; next < lines_.size() && next <= at + 2 * kContextLines; ++next) {
        if (lines_[next].is_changed()) at = next;
      }
      text += hunk(first, std::min(at + kContextLines + 1, lines_.size()), shift);
    }
    return text;
  }

 private:
  struct Directive {
    std::span<Line> lines;  // More than one when a backslash joins them.
    std::string around;     // What else stands there and must stay: the end or the start of a comment.
  };

  [[noreturn]] void refuse(std::uint32_t number) const {
    throw Error({.cause = fmt::format("{}:{} is not an include that can be edited as a line", path_, number),
                 .remedy = "check that the file has not just changed, and that its lines end in LF or CRLF"});
  }

  std::string line_end() const { return lines_[0].text.ends_with("\r\n") ? "\r\n" : "\n"; }

  Directive directive_at(std::uint32_t number) {
    if (number == 0 || number > lines_.size()) refuse(number);
    std::size_t last = number - 1;
    std::string text = lines_[last].text;
    while (trimmed(text).ends_with('\\') && last + 1 < lines_.size())
      text.replace(text.rfind('\\'), npos, lines_[++last].text);
    const std::size_t keyword =
        std::min(text.find("include", text.find('#')), text.find("import", text.find('#')));
    if (keyword == npos || trimmed(text).contains('\r')) refuse(number);
    std::string around = text.substr(0, text.rfind('#', keyword));
    if (around.find("/*") == around.find_first_not_of(" \t")) around.clear();
    const std::size_t opens = text.rfind("/*");
    if (opens != npos && opens > keyword && text.find("*/", opens + 2) == npos &&
        text.find("//", keyword) > opens)
      around += text.substr(opens);
    return {std::span(lines_).subspan(number - 1, last + 2 - number), around};
  }

  std::string hunk(std::size_t first, std::size_t end, std::ptrdiff_t& shift) const {
    std::string body;
    std::ptrdiff_t count = 0;
    const auto put = [&](char sign, const std::string& text) {
      body += sign + text + (text.ends_with('\n') ? "" : "\n\\ No newline at end of file\n");
      count += sign == '-' ? 0 : 1;
    };
    for (const Line& line : std::span(lines_).subspan(first, end - first)) {
      put(line.is_cut ? '-' : ' ', line.text);
      if (!line.left.empty()) put('+', line.left);
      for (const std::string& added : line.added) put('+', added);
    }
    const std::ptrdiff_t start = static_cast<std::ptrdiff_t>(first) + shift + (count > 0 ? 1 : 0);
    shift += count - static_cast<std::ptrdiff_t>(end - first);
    return fmt::format("@@ -{},{} +{},{} @@\n{}", first + 1, end - first, start, count, body);
  }

  std::string path_;
  std::vector<Line> lines_;
};

// How `receiver` has to spell an include of another file.
std::string name_for(const Graph& graph, const Include& moved, const File& receiver) {
  const File& giver = graph[moved.from];
  const auto lines = tree::DirectiveReader().read(os::read_file(giver.location)).includes;
  const auto line = std::ranges::find(lines, moved.line, &tree::IncludeLine::line);
  if (line == lines.end() || line->name.empty() || line->is_conditional)
    throw Error({.cause = "it stands under a condition, or a macro names it"});
  const std::string& target = graph[moved.to].location;
  const std::string beside =
      compiler::joined(compiler::folder_of(giver.location), line->name.substr(1, line->name.size() - 2));
  if (line->name.starts_with('<') || os::real_path(beside) != target) return line->name;
  return '"' +
         std::filesystem::path(target).lexically_relative(compiler::folder_of(receiver.location)).string() +
         '"';
}

std::map<FileId, EditedFile> edit(const Graph& graph, const IncludeChange& change) {
  std::map<FileId, EditedFile> files;
  const auto file_of = [&](IncludeId include) -> EditedFile& {
    return files.try_emplace(graph[include].from, graph[graph[include].from]).first->second;
  };
  for (const IncludeId cut : change.cuts) file_of(cut).cut(graph[cut].line);
  for (const auto [after, moved] : change.additions)
    file_of(after).add_after(graph[after].line, name_for(graph, graph[moved], graph[graph[after].from]));
  return files;
}

// As git writes a name in a patch.
std::string patch_name(const std::string& path) {
  std::string escaped;
  for (const unsigned char c : path) {
    const bool is_plain = c >= ' ' && c != '"' && c != '\\';
    escaped += is_plain ? std::string(1, static_cast<char>(c)) : fmt::format("\\{:03o}", c);
  }
  if (escaped != path) return '"' + escaped + '"';
  return path.contains(' ') ? path + '\t' : path;
}

}  // namespace

Texts texts_for_trial(const Graph& graph, const IncludeChange& change) {
  Texts texts;
  for (const auto& [id, file] : edit(graph, change)) texts[id] = file.for_trial();
  return texts;
}

std::string patch_of(const Graph& graph, const IncludeChange& change, const std::string& root) {
  std::string patch;
  for (const auto& [id, file] : edit(graph, change)) {
    const std::string path(compiler::below(root, graph[id].location));
    patch +=
        fmt::format("--- {}\n+++ {}\n{}", patch_name("a/" + path), patch_name("b/" + path), file.hunks());
  }
  return patch;
}

}  // namespace incgraph::trial
