#include "libgraph/log/line.hpp"

#include <algorithm>
#include <array>
#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/replace.hpp>

#include "libgraph/base/text.hpp"
#include "libgraph/compiler/flags.hpp"
#include "libgraph/compiler/words.hpp"
#include "libgraph/tree/scan.hpp"

namespace incgraph::log {
namespace {

constexpr auto npos = std::string_view::npos;
constexpr std::string_view kDigits = "0123456789";

std::string_view after(std::string_view text, std::size_t count) {
  return text.substr(std::min(count, text.size()));
}

std::string_view without_colours(std::string_view text, std::string& buffer) {
  if (!text.contains('\x1B')) return text;
  buffer.clear();
  for (std::size_t at = 0; (at = text.find("\x1B[")) != npos;) {
    buffer += text.substr(0, at);
    text = after(after(text, text.find_first_not_of("0123456789;", at + 2)), 1);
  }
  return buffer += text;
}

// "2024-05-01T10:00:00.123Z ", in brackets or not.
std::string_view without_time_stamp(std::string_view text) {
  const std::string_view stamp = text.substr(0, text.find(' '));
  const bool fits =
      stamp.size() >= 20 && stamp.contains('T') && stamp.find_first_not_of("0123456789-:.+TZ[]") == npos;
  return fits ? after(text, stamp.size() + 1) : text;
}

// CMake's "dir/CMakeFiles/target.dir/a.c.o" is made from dir/a.c, and Meson's "lib.p/a.c.o" from a.c.
std::string source_of_object(std::string object) {
  if (const std::size_t end = object.find(".dir/"); end != npos) {
    const std::size_t start = std::min(object.rfind("CMakeFiles/", end), end);
    object.erase(start, end + 5 - start);
    boost::replace_all(object, "__/", "../");
  } else if (const std::size_t folder = object.rfind(".p/"); folder != npos) {
    object.erase(0, folder + 3);
  }
  const std::string stem = object.substr(0, object.rfind('.'));
  return tree::is_code_name(stem) ? stem : object;
}

// The short forms of CMake and Meson, and of Automake and Kbuild.
std::optional<Announcement> short_form(std::string_view text) {
  std::string_view named;
  if (text.starts_with("Building ") || text.starts_with("Compiling ")) {
    const std::size_t at = text.find(" object ");
    if (at == npos && !tree::is_source_name(text)) return std::nullopt;
    named = after(text, at == npos ? text.rfind(' ') : at + 8);
  } else if (text.starts_with("CC ") || text.starts_with("CXX ")) {
    named = trimmed(after(text, text.find(' ')));
    if (named.starts_with("[M]")) named.remove_prefix(3);
    if (trimmed(named).contains(' ')) return std::nullopt;
  }
  const std::string path = with_forward_slashes(trimmed(named));
  if (tree::is_source_name(path)) return Announcement{Announcement::Form::Object, {path}};
  if (!path.ends_with(".o") && !path.ends_with(".obj") && !path.ends_with(".lo") && !path.ends_with("ch"))
    return std::nullopt;
  return Announcement{Announcement::Form::Object, {source_of_object(path)}, path};
}

std::string_view driver_in(const std::string& word) {
  return compiler::driver_of(boost::to_lower_copy(with_forward_slashes(word)));
}

bool lists_includes(const std::string& word) {
  return word == "-H" || word == "-Wp,-H" || word == "--trace-includes" ||
         after(word, 1).starts_with("showIncludes");
}

std::vector<std::string> words_of(std::string_view text) {
  const bool is_windows = text.contains(":\\") || text.contains("showIncludes");
  try {
    return split_words(text, is_windows ? compiler::Quoting::Windows : compiler::Quoting::Shell);
  } catch (const Error&) {
    return {};  // Prose with an apostrophe.
  }
}

std::optional<Announcement> command_form(std::string_view text) {
  if (!text.contains(" -") && !text.contains(" /")) return std::nullopt;
  if (text.ends_with(">/dev/null 2>&1")) return std::nullopt;  // Libtool's second, silent compile.
  const std::vector<std::string> words = words_of(text);
  Announcement found{.form = Announcement::Form::Command,
                     .lacks_flag = std::ranges::none_of(words, lists_includes)};
  auto first = std::ranges::find_if(words, [](const auto& word) { return !driver_in(word).empty(); });
  if (first == words.end() && found.lacks_flag) return std::nullopt;
  if (first == words.end()) first = words.begin();
  if (words.size() > 2 && words[0] == "cd")
    found.folder = with_forward_slashes(words[words[1] == "/d" ? 2 : 1]);
  const compiler::Command command{.words = {first, words.end()},
                                  .syntax = driver_in(*first).ends_with("cl") || text.contains("showIncludes")
                                                ? compiler::Syntax::Cl
                                                : compiler::Syntax::Gnu};
  for (const compiler::Argument& argument : arguments_of(command, words.back())) {
    std::string value = with_forward_slashes(argument.value);
    if (argument.effect == compiler::Effect::Object && !value.ends_with('/')) {
      found.object = std::move(value);
    } else if (argument.effect == compiler::Effect::AngleFolder) {
      found.include_folders.push_back(std::move(value));
    } else if (argument.effect == compiler::Effect::Input && tree::is_source_name(value)) {
      // Automake writes `test -f 'a.c' || echo './'`a.c, which names the source twice.
      if (!value.contains('`')) found.sources.push_back(std::move(value));
    }
  }
  if (found.sources.empty()) return std::nullopt;
  return found;
}

}  // namespace

Line undecorated(std::string_view text, std::string& buffer) {
  text = trimmed(without_colours(text, buffer));
  text = trimmed(without_time_stamp(after(text, text.rfind('\r') + 1)));
  Line line;
  if (const std::size_t end = text.find_first_not_of("0123456789:");
      end > 0 && end != npos && text[end] == '>') {
    line.node = text.substr(0, text.find_first_not_of(kDigits));
    text = trimmed(after(text, end + 1));
  }
  if (const std::size_t end = text.find_first_not_of("0123456789 /%", 1);
      text.starts_with('[') && end != npos && text[end] == ']') {
    line.is_from_ninja = text.find('/') < end;
    text = trimmed(after(text, end + 1));
  }
  line.text = text;
  return line;
}

std::optional<Opening> opening_in(std::string_view text) {
  constexpr std::string_view kNote = "Note: including file:";
  if (text.starts_with(kNote)) {
    const std::size_t depth = after(text, kNote.size()).find_first_not_of(' ');
    if (depth == 0 || depth == npos) return std::nullopt;
    return Opening{depth, after(text, kNote.size() + depth)};
  }
  const std::size_t dots = text.find_first_not_of('.');
  const std::string_view rest = after(text, dots);
  if (rest.starts_with("! ") && rest.contains(".gch")) return Opening{dots + 1, after(rest, 2), true};
  if (dots == 0 || !rest.starts_with(' ')) return std::nullopt;
  // Other tools write "... done" and ". ./setup.sh" too.
  if (rest.find_first_of("./\\") == npos || rest.ends_with(".sh") || rest.ends_with('.')) return std::nullopt;
  return Opening{dots, after(rest, 1)};
}

std::optional<Announcement> announcement_in(std::string_view text) {
  if (auto found = short_form(text)) return found;
  if (auto found = command_form(text)) return found;
  const bool is_name = tree::is_source_name(text) && text.find_first_of("\"'<>|=") == npos &&
                       text.find(':', 2) == npos && !text.contains(" -");
  if (!is_name) return std::nullopt;
  return Announcement{Announcement::Form::Name, {with_forward_slashes(text)}};
}

std::string with_forward_slashes(std::string_view path) {
  std::string result(path);
  std::ranges::replace(result, '\\', '/');
  return result;
}

}  // namespace incgraph::log
