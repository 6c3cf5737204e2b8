#include "libgraph/preprocess/literal.hpp"

#include <fmt/core.h>

#include <bit>

#include "libgraph/preprocess/lexer.hpp"
#include "libgraph/preprocess/problem.hpp"

namespace incgraph::preprocess {
namespace {

constexpr unsigned kNoDigit = 16;

unsigned digit_value(char c) {
  if (is_digit(c)) return c - '0';
  return (c | 0x20) >= 'a' && (c | 0x20) <= 'f' ? (c | 0x20) - 'a' + 10 : kNoDigit;
}

std::uint64_t take_digits(std::string_view& text, unsigned base, std::size_t most) {
  std::uint64_t value = 0;
  for (; most > 0 && !text.empty() && digit_value(text[0]) < base; --most, text.remove_prefix(1)) {
    value = value * base + digit_value(text[0]);
  }
  return value;
}

char take(std::string_view& text) {
  const char first = text.front();
  text.remove_prefix(1);
  return first;
}

// `text` starts after the backslash.
std::uint64_t take_escape(std::string_view& text) {
  if (digit_value(text[0]) < 8) return take_digits(text, 8, 3);
  const char letter = take(text);
  if (letter == 'x') return take_digits(text, 16, text.size());
  if (letter == 'u' || letter == 'U') return take_digits(text, 16, letter == 'u' ? 4 : 8);
  const std::size_t which = std::string_view("abeEfnrtv").find(letter);
  return which == std::string_view::npos ? letter : "\a\b\x1b\x1b\f\n\r\t\v"[which];
}

std::uint64_t take_code_point(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(take(text));
  const int length = std::countl_one(lead);
  std::uint64_t value = lead & 0xFF >> length;
  for (int i = 1; i < length && !text.empty(); ++i) value = value << 6 | (take(text) & 0x3F);
  return value;
}

}  // namespace

Integer number_value(std::string_view text) {
  std::string plain(text);
  std::erase(plain, '\'');
  std::string_view rest = plain;
  const char mark = rest.size() > 2 && rest[0] == '0' ? rest[1] | 0x20 : 0;
  const unsigned base = mark == 'x' ? 16 : mark == 'b' ? 2 : rest[0] == '0' ? 8 : 10;
  if (base == 16 || base == 2) rest.remove_prefix(2);
  const std::uint64_t value = take_digits(rest, base, rest.size());
  const bool is_unsigned = rest.find_first_of("uU") != std::string_view::npos;
  if (rest.ends_with("i64") || rest.ends_with("I64")) rest.remove_suffix(3);
  if (rest.size() > 3 || rest.find_first_not_of("uUlLzZwWbB") != std::string_view::npos) {
    fail(fmt::format("{} is not a whole number", text));
  }
  return {value, is_unsigned || value >> 63 != 0};
}

Integer character_value(std::string_view text, Dialect dialect) {
  const std::string_view prefix = text.substr(0, text.find('\''));
  std::string_view rest = text.substr(prefix.size() + 1, text.size() - prefix.size() - 2);
  if (rest.empty()) fail("a character constant is empty");
  const bool is_narrow = prefix.empty() || prefix == "u8";
  std::uint64_t value = 0;
  std::size_t count = 0;
  for (; !rest.empty(); ++count) {
    std::uint64_t unit = 0;
    if (rest.size() > 1 && rest[0] == '\\') {
      unit = take_escape(rest = rest.substr(1));
    } else {
      unit = is_narrow ? take(rest) : take_code_point(rest);
    }
    value = is_narrow ? value << 8 | (unit & 0xFF) : unit;
  }
  const bool is_int = is_narrow && count > 1;
  const bool is_unsigned = is_narrow
                               ? dialect.has(Trait::UnsignedChar) && (!is_int || dialect.has(Trait::Clang))
                               : prefix != "L" || dialect.has(Trait::UnsignedWideChar);
  if (is_unsigned) return {value, true};
  const std::int64_t extended =
      is_narrow && !is_int ? std::int64_t{static_cast<std::int8_t>(value)} : static_cast<std::int32_t>(value);
  return {static_cast<std::uint64_t>(extended), false};
}

}  // namespace incgraph::preprocess
