#include "libgraph/trial/messages.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "libgraph/base/text.hpp"

namespace incgraph::trial {
namespace {

constexpr auto npos = std::string_view::npos;
constexpr int kNoScope = -1;

// Which of a message's quoted parts are the name and its scope.
struct Wording {
  std::string_view phrase;
  int name = 0;
  int scope = kNoScope;
};

constexpr auto kWordings = std::to_array<Wording>({
    {"' in namespace '", 0, 1},
    {"' is not a member of '", 0, 1},
    {"' has incomplete type '", 1},
    {"incomplete type '"},
    {"' does not name a "},
    {"' has not been declared"},
    {"' was not declared"},
    {"' undeclared"},
    {"unknown type name '"},
    {"use of undeclared identifier '"},
    {"no template named '"},
    {"undefined template '"},
    {"declaration of function '"},
    {"call to undeclared "},
});

std::vector<std::string_view> quoted_parts(std::string_view text) {
  std::vector<std::string_view> parts;
  for (std::size_t open = 0; (open = text.find('\'')) != npos;) {
    const std::size_t close = text.find('\'', open + 1);
    if (close == npos) break;
    parts.push_back(text.substr(open + 1, close - open - 1));
    text.remove_prefix(close + 1);
  }
  return parts;
}

// "const class a::B<int>" is a::B.
std::string_view bare(std::string_view type) {
  type = trimmed(type.substr(0, type.find_first_of("<*&[")));
  return type.substr(type.rfind(' ') + 1);
}

// A line marker escapes quotes and backslashes, and Clang writes other odd bytes in octal.
std::string unescaped(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; at < text.size() && text[at] != '"'; ++at) {
    const std::string_view digits = text.substr(at + 1, 3);
    unsigned char byte = 0;
    if (text[at] != '\\' || digits.empty()) {
      plain += text[at];
    } else if (std::from_chars(digits.data(), digits.data() + digits.size(), byte, 8).ptr ==
               digits.data() + 3) {
      plain += static_cast<char>(byte);
      at += 3;
    } else {
      plain += text[++at];
    }
  }
  return plain;
}

}  // namespace

std::vector<Message> messages_in(std::string_view output) {
  std::vector<Message> messages;
  for (const std::string_view line : split(output, '\n')) {
    std::size_t at = std::min({line.find(": error: "), line.find(": fatal error: "), line.find(": Error: ")});
    if (at == npos && line.ends_with("implicit-function-declaration]")) at = line.find(": warning: ");
    if (at == npos || line.starts_with(' ')) continue;  // Quoted source is indented.
    const std::string_view where = line.substr(0, at);
    const std::size_t colon = where.find(':', where.find_last_not_of("0123456789:"));
    Message& message = messages.emplace_back(Message{.text = std::string(line.substr(at + 2))});
    if (colon == npos) continue;
    message.file = where.substr(0, colon);
    message.place = where.substr(colon + 1);
  }
  return messages;
}

std::string missing_name(std::string_view text) {
  const std::vector<std::string_view> parts = quoted_parts(text);
  for (const auto& [phrase, name, scope] : kWordings) {
    if (!text.contains(phrase) || std::ssize(parts) <= std::max(name, scope)) continue;
    return (scope == kNoScope ? "" : std::string(parts[scope]) + "::") + std::string(bare(parts[name]));
  }
  return {};
}

std::set<std::string> files_marked_in(std::string_view preprocessed) {
  std::set<std::string> files;
  for (std::size_t at = 0; (at = preprocessed.find("\n# ", at)) != npos; ++at) {
    const std::string_view line = preprocessed.substr(at + 1, preprocessed.find('\n', at + 1) - at - 1);
    if (const std::size_t quote = line.find('"'); quote != npos)
      files.insert(unescaped(line.substr(quote + 1)));
  }
  return files;
}

}  // namespace incgraph::trial
