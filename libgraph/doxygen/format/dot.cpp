#include "libgraph/doxygen/format/dot.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/unordered/unordered_flat_map.hpp>

#include "libgraph/base/diagnostic.hpp"
#include "libgraph/base/text.hpp"

namespace incgraph::doxygen {
namespace {

constexpr auto npos = std::string_view::npos;

bool is_word_character(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_' || c == '.' ||
         static_cast<unsigned char>(c) >= 0x80;
}

// `\l` is where Doxygen wrapped a long label.
std::string plain_text(std::string_view value) {
  std::string text;
  for (std::size_t at = 0; at < value.size(); ++at) {
    const bool is_escaped = value[at] == '\\' && at + 1 < value.size();
    if (is_escaped) ++at;
    if (!is_escaped || value[at] != 'l') text += value[at];
  }
  return text;
}

class Tokens {
 public:
  Tokens(std::string_view text, const std::string& file) : text_(text), file_(file) {}

  bool take(std::string_view mark) {
    skip_blanks();
    if (!rest().starts_with(mark)) return false;
    at_ += mark.size();
    return true;
  }

  void expect(std::string_view mark) {
    if (!take(mark)) throw unexpected(fmt::format("'{}'", mark));
  }

  // A word, or the inside of "..." or <...>.
  std::string_view value() {
    if (take("\"")) return quoted();
    if (take("<")) return bracketed();
    const std::size_t start = at_;
    while (at_ < text_.size() && is_word_character(text_[at_])) ++at_;
    if (at_ == start) throw unexpected("a name");
    return text_.substr(start, at_ - start);
  }

  Error error(std::string cause) const {
    return Error({file_, place_of(text_, at_), std::move(cause), kRegenerate});
  }

 private:
  std::string_view rest() const { return text_.substr(at_); }

  Error unexpected(std::string_view wanted) const {
    if (trimmed(text_).empty()) return error("the file is empty");
    return error(fmt::format("{} {} should follow",
                             rest().empty() ? "the graph is cut short:" : "in a graph,", wanted));
  }

  void skip_blanks() {
    while (at_ < text_.size()) {
      if (static_cast<unsigned char>(text_[at_]) <= ' ') {
        ++at_;
      } else if (rest().starts_with("//") || text_[at_] == '#') {
        at_ = std::min(text_.find_first_of("\r\n", at_), text_.size());
      } else if (rest().starts_with("/*")) {
        const std::size_t end = text_.find("*/", at_ + 2);
        at_ = end == npos ? text_.size() : end + 2;
      } else {
        return;
      }
    }
  }

  std::string_view quoted() {
    for (const std::size_t start = at_; at_ < text_.size(); ++at_) {
      if (text_[at_] == '"') return text_.substr(start, at_++ - start);
      if (text_[at_] == '\\' && at_ + 1 < text_.size()) ++at_;
    }
    throw unexpected("'\"'");
  }

  std::string_view bracketed() {
    std::size_t depth = 1;
    for (const std::size_t start = at_; at_ < text_.size(); ++at_) {
      if (text_[at_] == '<') ++depth;
      if (text_[at_] == '>' && --depth == 0) return text_.substr(start, at_++ - start);
    }
    throw unexpected("'>'");
  }

  std::string_view text_;
  const std::string& file_;
  std::size_t at_ = 0;
};

struct Attributes {
  std::string_view label, url, color, dir;
};

class DotReader {
 public:
  DotReader(std::string_view text, const std::string& file)
      : tokens_(without_bom(text), file),
        drawing_{.file = file, .direction = Direction::Includes, .placed = false, .labelled = true} {}

  Drawing read() && {
    tokens_.expect("digraph");
    if (!tokens_.take("{")) {
      tokens_.value();
      tokens_.expect("{");
    }
    while (!tokens_.take("}")) read_statement();
    if (drawing_.boxes.empty()) throw tokens_.error("the graph has no nodes");
    const auto bare = std::ranges::find(drawing_.boxes, "", &Box::label);
    if (bare != drawing_.boxes.end()) throw tokens_.error(fmt::format("Node{} has no label", bare->number));
    drawing_.root_path = drawing_.boxes[kRoot].label;
    return std::move(drawing_);
  }

 private:
  void read_statement() {
    const std::string_view first = tokens_.value();
    if (tokens_.take("=")) {
      tokens_.value();
    } else if (first == "node" || first == "edge" || first == "graph") {
      read_attributes();
    } else if (const BoxIndex box = box_named(first); tokens_.take("->")) {
      drawing_.arrows.push_back({box, box_named(tokens_.value())});
      if (read_attributes().dir == "back") drawing_.direction = Direction::Includers;
    } else {
      describe(drawing_.boxes[box], read_attributes());
    }
    tokens_.take(";");
  }

  Attributes read_attributes() {
    Attributes attributes;
    if (!tokens_.take("[")) return attributes;
    while (!tokens_.take("]")) {
      const std::string_view key = tokens_.value();
      tokens_.expect("=");
      const std::string_view value = tokens_.value();
      if (key == "label") attributes.label = value;
      if (key == "URL") attributes.url = value;
      if (key == "color") attributes.color = value;
      if (key == "dir") attributes.dir = value;
      if (!tokens_.take(",")) tokens_.take(";");
    }
    return attributes;
  }

  void describe(Box& box, const Attributes& attributes) {
    box.label = plain_text(attributes.label);
    box.link = link_to(attributes.url);
    box.hides_some = attributes.color == "red";
    drawing_.cut |= box.hides_some;
  }

  BoxIndex box_named(std::string_view name) {
    const std::optional<std::uint32_t> number = node_number(name);
    if (!number) throw tokens_.error(fmt::format("\"{}\" is not one of Doxygen's nodes", name.substr(0, 60)));
    const auto [entry, is_new] = boxes_.try_emplace(*number, static_cast<BoxIndex>(drawing_.boxes.size()));
    if (is_new) drawing_.boxes.push_back({.number = *number, .area = entry->second});
    return entry->second;
  }

  Tokens tokens_;
  Drawing drawing_;
  boost::unordered_flat_map<std::uint32_t, BoxIndex> boxes_;
};

}  // namespace

Drawing read_dot(std::string_view text, const std::string& file) { return DotReader(text, file).read(); }

}  // namespace incgraph::doxygen
