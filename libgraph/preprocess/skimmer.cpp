#include "libgraph/preprocess/skimmer.hpp"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

#include "libgraph/preprocess/lexer.hpp"

namespace incgraph::preprocess {
namespace {

using Bytes = unsigned char __attribute__((vector_size(16)));
using Matches = signed char __attribute__((vector_size(16)));

constexpr std::size_t kBlockBytes = 64;

Bytes load(const char* from) {
  Bytes bytes;
  std::memcpy(&bytes, from, sizeof bytes);
  return bytes;
}

std::uint64_t bits_of(Matches matches) {
#ifdef __SSE2__
  return _mm_movemask_epi8(std::bit_cast<__m128i>(matches));
#else
  const Matches weights = {1, 2, 4, 8, 16, 32, 64, -128, 1, 2, 4, 8, 16, 32, 64, -128};
  const auto halves = std::bit_cast<std::array<std::uint64_t, 2> >(matches & weights);
  constexpr std::uint64_t kSumOfBytes = 0x0101010101010101;
  return (halves[0] * kSumOfBytes >> 56) | (halves[1] * kSumOfBytes >> 56 << 8);
#endif
}

// std::popcount is a library call unless the build targets a recent processor.
std::uint32_t count_bits(std::uint64_t bits) {
  bits -= bits >> 1 & 0x5555555555555555;
  bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
  return ((bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101 >> 56;
}

}  // namespace

void Skimmer::classify(std::size_t from) {
  const char* bytes = text_.data() + from;
  std::array<char, kBlockBytes + 1> padded;
  if (text_.size() - from < padded.size()) {
    padded.fill(' ');
    text_.copy(padded.data(), padded.size(), from);
    bytes = padded.data();
  }
  std::uint64_t words = 0, marks = 0, operators = 0, suspects = 0, escapes = 0, newlines = 0;
#pragma GCC unroll 4
  for (std::size_t at = 0; at < kBlockBytes; at += sizeof(Bytes)) {
    const Bytes c = load(bytes + at);
    const Bytes lower = c | 0x20;
    const Matches digit = c - '0' <= 9;
    const Matches word = (lower - 'a' <= 25) | digit | (c == '_') | (c == '$') | (c >= 0x80);
    const Matches mark = ~(word | (c <= ' '));
    const Matches always_alone = ((c | 1) == ')') | (c == ',') | (c == ';') | (lower == '{') | (lower == '}');
    words |= bits_of(word) << at;
    marks |= bits_of(mark) << at;
    operators |= bits_of(mark & ~always_alone) << at;
    suspects |= bits_of(digit | ((c == 'i') & (load(bytes + at + 1) == 'm'))) << at;
    escapes |= bits_of(((c | 1) == '#') | (c == '\'') | (c == '\\')) << at;  // '"' is '#' less one.
    newlines |= bits_of(c == '\n') << at;
  }
  const std::uint64_t word_starts = words & ~(words << 1 | (from > 0 && is_word(text_[from - 1]) ? 1 : 0));
  first_ = from;
  last_ = std::min(from + kBlockBytes - 1, text_.size());  // The last byte only serves to see pairs.
  token_starts_ = word_starts | marks;
  newlines_ = newlines;
  stops_ = escapes | (word_starts & suspects) | (operators & operators >> 1);
}

std::size_t Skimmer::skim(std::size_t from, bool stop_at_newline) {
  std::size_t at = from;
  while (at < text_.size()) {
    if (at >= last_ || at < first_) classify(at);
    const std::size_t shift = at - first_;
    const std::uint64_t stops = (stop_at_newline ? stops_ | newlines_ : stops_) >> shift;
    const int length = std::countr_zero(stops | std::uint64_t{1} << (last_ - at));
    const std::uint64_t passed = (std::uint64_t{1} << length) - 1;
    const std::uint64_t starts = token_starts_ >> shift & passed;
    const std::uint64_t newlines = newlines_ >> shift & passed;
    tokens += count_bits(starts);
    if ((starts | newlines) != 0) at_line_start = newlines > starts;
    at += length;
    if (at < last_) break;
  }
  if (at == from || at == text_.size()) return at;
  // The token may have begun already: L"a", .5, or a word that a splice continues.
  const char stop = text_[at];
  std::size_t start = at;
  if (stop == '"' || stop == '\'' || stop == '\\') {
    while (start > from && is_word(text_[start - 1])) --start;
  } else if (is_digit(stop) && text_[at - 1] == '.') {
    --start;
  }
  if (start < at) --tokens;
  return start;
}

std::uint32_t count_newlines(std::string_view text) {
  std::uint32_t count = 0;
  std::size_t at = 0;
  for (; at + kBlockBytes <= text.size(); at += kBlockBytes) {
    std::uint64_t newlines = 0;
#pragma GCC unroll 4
    for (std::size_t part = 0; part < kBlockBytes; part += sizeof(Bytes)) {
      newlines |= bits_of(load(text.data() + at + part) == '\n') << part;
    }
    count += count_bits(newlines);
  }
  for (; at + sizeof(Bytes) <= text.size(); at += sizeof(Bytes)) {
    count += count_bits(bits_of(load(text.data() + at) == '\n'));
  }
  return count + std::count(text.begin() + at, text.end(), '\n');
}

}  // namespace incgraph::preprocess
