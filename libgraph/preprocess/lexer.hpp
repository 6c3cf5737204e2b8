// Splits C and C++ text into preprocessing tokens, one at a time. Lines end in '\n' alone.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "libgraph/preprocess/dialect.hpp"

namespace incgraph::preprocess {

enum class TokenKind : std::uint8_t {
  End,
  Blank,
  Newline,
  Comment,
  Unclosed,  // A comment or raw string that runs to the end of the text.
  Identifier,
  Number,
  Character,
  String,
  HeaderName,
  Punctuator,
  Other,
  Parameter,  // In a macro's body.
};

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_word(char c) {
  return ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || is_digit(c) || c == '_' || c == '$' || (c & 0x80) != 0;
}

// Without each backslash that ends a line, and that line end.
std::string without_splices(std::string_view text);

class Lexer {
 public:
  struct Lexeme {
    TokenKind kind;
    std::string_view text;  // As written, so it may hold splices.
    bool spliced;
  };

  Lexer(std::string_view text, Dialect dialect) : text_(text), dialect_(dialect) {}

  Lexeme next();

  // Passes over blanks and comments, but not a line's end.
  Lexeme next_on_line();

  // Like next_on_line, but <name> and "name" are one token each, with no escapes or comments inside.
  Lexeme next_header_name();

  std::size_t position() const { return at_; }
  void move_to(std::size_t position) { at_ = position; }

  // Whether the dialect has a trait, noting that the text raised the question.
  bool consult(Trait trait);
  Dialect consulted() const { return consulted_; }

 private:
  std::size_t after_splices(std::size_t at) const;
  char peek() const;
  char peek_second() const;
  void advance();
  bool accept(char c);

  TokenKind kind_from(std::size_t start);
  TokenKind word(std::size_t start);
  TokenKind number();
  TokenKind quoted(char quote);
  TokenKind raw_string();
  TokenKind line_comment();
  TokenKind block_comment();
  TokenKind punctuator(char first);

  std::string_view text_;
  std::size_t at_ = 0;
  bool spliced_ = false;
  Dialect dialect_;
  Dialect consulted_;
};

}  // namespace incgraph::preprocess
