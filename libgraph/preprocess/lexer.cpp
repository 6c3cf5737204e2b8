#include "libgraph/preprocess/lexer.hpp"

#include <algorithm>

namespace incgraph::preprocess {
namespace {

constexpr std::size_t npos = std::string_view::npos;
constexpr std::size_t kMaxRawDelimiter = 16;

bool is_blank(char c) { return static_cast<unsigned char>(c) <= ' ' && c != '\n'; }

// GCC and Clang both allow blanks between the backslash and the line's end.
std::size_t splice_length(std::string_view text, std::size_t at) {
  if (at >= text.size() || text[at] != '\\') return 0;
  std::size_t end = at + 1;
  while (end < text.size() && is_blank(text[end])) ++end;
  return end < text.size() && text[end] == '\n' ? end + 1 - at : 0;
}

// Where the splice that ends with the byte at `last` begins, or npos if there is none.
std::size_t splice_start(std::string_view text, std::size_t last) {
  if (text[last] != '\n') return npos;
  while (last > 0 && is_blank(text[last - 1])) --last;
  return last > 0 && text[last - 1] == '\\' ? last - 1 : npos;
}

bool is_encoding_prefix(std::string_view word) {
  return word.empty() || word == "L" || word == "u" || word == "U" || word == "u8";
}

}  // namespace

std::string without_splices(std::string_view text) {
  std::string clean;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t length = splice_length(text, at);
    if (length == 0) clean += text[at];
    at += std::max<std::size_t>(length, 1);
  }
  return clean;
}

bool Lexer::consult(Trait trait) {
  consulted_.add(trait);
  return dialect_.has(trait);
}

inline std::size_t Lexer::after_splices(std::size_t at) const {
  while (at < text_.size() && text_[at] == '\\') {
    const std::size_t length = splice_length(text_, at);
    if (length == 0) break;
    at += length;
  }
  return at;
}

// The end of the text reads as the end of a line.
inline char Lexer::peek() const {
  const std::size_t at = after_splices(at_);
  return at < text_.size() ? text_[at] : '\n';
}

char Lexer::peek_second() const {
  const std::size_t at = after_splices(after_splices(at_) + 1);
  return at < text_.size() ? text_[at] : '\n';
}

inline void Lexer::advance() {
  const std::size_t at = after_splices(at_);
  spliced_ |= at != at_;
  at_ = at + 1;
}

inline bool Lexer::accept(char c) {
  if (peek() != c) return false;
  advance();
  return true;
}

Lexer::Lexeme Lexer::next() {
  const std::size_t start = at_;
  spliced_ = false;
  const TokenKind kind = kind_from(start);
  return {kind, {text_.data() + start, at_ - start}, spliced_};
}

Lexer::Lexeme Lexer::next_on_line() {
  for (;;) {
    while (at_ < text_.size() && is_blank(text_[at_])) ++at_;
    const Lexeme lexeme = next();
    if (lexeme.kind != TokenKind::Blank && lexeme.kind != TokenKind::Comment) return lexeme;
  }
}

Lexer::Lexeme Lexer::next_header_name() {
  const Lexeme first = next_on_line();
  if (!first.text.starts_with('<') && !first.text.starts_with('"')) return first;
  const std::size_t start = first.text.data() - text_.data();
  const char closer = first.text.front() == '<' ? '>' : '"';
  for (at_ = start + 1; peek() != '\n'; advance()) {
    if (accept(closer)) return {TokenKind::HeaderName, text_.substr(start, at_ - start), spliced_};
  }
  at_ = start + first.text.size();
  return first;
}

TokenKind Lexer::kind_from(std::size_t start) {
  if (at_ >= text_.size()) return TokenKind::End;
  const char first = text_[at_++];
  if (is_digit(first)) return number();
  if (is_word(first)) return word(start);
  switch (first) {
    case '\n':
      return TokenKind::Newline;
    case '"':
    case '\'':
      return quoted(first);
    case '\\':
      at_ = std::max(at_, after_splices(start));
      return at_ > start + 1 ? TokenKind::Blank : TokenKind::Other;
    case '/':
      if (accept('/')) return line_comment();
      if (accept('*')) return block_comment();
      break;
    case '.':
      if (is_digit(peek())) return number();
      break;
    default:
      if (is_blank(first)) return TokenKind::Blank;
  }
  return punctuator(first);
}

TokenKind Lexer::word(std::size_t start) {
  std::size_t end = at_;
  while (end < text_.size() && is_word(text_[end])) ++end;
  at_ = end;
  while (is_word(peek())) advance();
  const char quote = peek();
  if (quote != '"' && quote != '\'') return TokenKind::Identifier;
  std::string prefix = without_splices(text_.substr(start, at_ - start));
  const bool is_raw = quote == '"' && prefix.ends_with('R');
  if (is_raw) prefix.pop_back();
  if (!is_encoding_prefix(prefix) || (is_raw && !consult(Trait::RawStrings))) return TokenKind::Identifier;
  advance();
  return is_raw ? raw_string() : quoted(quote);
}

TokenKind Lexer::number() {
  for (char last = '0';;) {
    const char c = peek();
    const bool is_sign = (c == '+' || c == '-') && ((last | 0x20) == 'e' || (last | 0x20) == 'p');
    const bool is_separator = c == '\'' && is_word(peek_second()) && consult(Trait::DigitSeparators);
    if (!is_word(c) && c != '.' && !is_sign && !is_separator) return TokenKind::Number;
    advance();
    last = c;
  }
}

// Without its closing quote a literal ends with the line, as in `#error don't`.
TokenKind Lexer::quoted(char quote) {
  for (char c = peek(); c != '\n'; c = peek()) {
    advance();
    if (c == quote) return quote == '"' ? TokenKind::String : TokenKind::Character;
    if (c == '\\' && peek() != '\n') advance();
  }
  return TokenKind::Other;
}

TokenKind Lexer::raw_string() {
  const std::string_view head = text_.substr(at_, kMaxRawDelimiter + 1);
  const std::size_t length = head.find_first_of("() \\\t\n");
  if (length == npos || head[length] != '(') return quoted('"');
  const std::string closer = ')' + std::string(head.substr(0, length)) + '"';
  const std::size_t end = text_.find(closer, at_ + length);
  at_ = end == npos ? text_.size() : end + closer.size();
  return end == npos ? TokenKind::Unclosed : TokenKind::String;
}

TokenKind Lexer::line_comment() {
  std::size_t end = text_.find('\n', at_);
  while (end != npos && splice_start(text_, end) != npos) end = text_.find('\n', end + 1);
  at_ = std::min(end, text_.size());
  return TokenKind::Comment;
}

// Looks for the slash, since comments are full of stars.
TokenKind Lexer::block_comment() {
  const std::size_t first = at_;
  for (std::size_t slash = text_.find('/', first); slash != npos; slash = text_.find('/', slash + 1)) {
    std::size_t end = slash;
    for (std::size_t splice = 0; (splice = splice_start(text_, end - 1)) != npos;) end = splice;
    if (end > first && text_[end - 1] == '*') {
      at_ = slash + 1;
      return TokenKind::Comment;
    }
  }
  at_ = text_.size();
  return TokenKind::Unclosed;
}

TokenKind Lexer::punctuator(char first) {
  const auto accept_both = [&](char a, char b) {
    return peek() == a && peek_second() == b && accept(a) && accept(b);
  };
  const auto accept_one_of = [&](auto... options) { (accept(options) || ...); };
  switch (first) {
    case '<':
      if (accept('<')) {
        accept('=');
      } else if (!accept_both('=', '>') && (peek() != ':' || peek_second() != ':')) {
        accept_one_of('=', ':', '%');
      }
      break;
    case '>':
      accept('>');
      accept('=');
      break;
    case '-':
      accept('>') ? accept_one_of('*') : accept_one_of('-', '=');
      break;
    case '%':
      accept(':') ? void(accept_both('%', ':')) : accept_one_of('=', '>');
      break;
    case '.':
      if (!accept_both('.', '.')) accept('*');
      break;
    case '+':
    case '&':
    case '|':
      accept_one_of(first, '=');
      break;
    case ':':
      accept_one_of(':', '>');
      break;
    case '#':
      accept('#');
      break;
    case '*':
    case '/':
    case '^':
    case '!':
    case '=':
      accept('=');
      break;
    default:
      break;
  }
  return TokenKind::Punctuator;
}

}  // namespace incgraph::preprocess
