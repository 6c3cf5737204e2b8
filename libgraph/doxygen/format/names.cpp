#include "libgraph/doxygen/format/names.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <boost/algorithm/string/case_conv.hpp>
#include <boost/uuid/detail/md5.hpp>
#include <charconv>

namespace incgraph::doxygen {
namespace {

constexpr auto npos = std::string_view::npos;

// Written as _1 to _9, and as _00 to _0l.
constexpr std::string_view kShortEscapes = ":/<>*&|.!";
constexpr std::string_view kLongEscapes = ", {}?^%()+=$\\@][#\"~';`";
constexpr std::string_view kLongCodes = "0123456789abcdefghijkl";

constexpr std::size_t kHashedLength = 128;
constexpr std::size_t kHashDigits = 32;

bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }
bool is_lower(char c) { return c >= 'a' && c <= 'z'; }
char lowered(char c) { return is_upper(c) ? static_cast<char>(c - 'A' + 'a') : c; }

// The byte that `_xC3` at the start of the text stands for, or 0.
unsigned char escaped_byte(std::string_view text) {
  if (text.size() < 4 || !text.starts_with("_x") || is_lower(text[2]) || is_lower(text[3])) return 0;
  unsigned char byte = 0;
  return std::from_chars(&text[2], text.data() + 4, byte, 16).ptr == text.data() + 4 ? byte : 0;
}

// `_x` is also an escaped X, as in `_x86`, so bytes count only where they make up a whole character.
std::string escaped_character(std::string_view text) {
  const int length = std::countl_one(escaped_byte(text));
  if (length < 2 || length > 4) return {};
  std::string character;
  for (int i = 0; i < length; ++i) {
    const unsigned char byte = escaped_byte(text.substr(std::min<std::size_t>(4 * i, text.size())));
    if (i > 0 && std::countl_one(byte) != 1) return {};
    character += static_cast<char>(byte);
  }
  return character;
}

// Appends what the start of the text stands for, and returns how much of the text that took.
std::size_t unescape_one(std::string_view text, std::string& name) {
  const auto take = [&](char meaning, std::size_t length) {
    name += meaning;
    return length;
  };
  if (text.size() < 2 || text[0] != '_') return take(text[0], 1);
  if (const std::string character = escaped_character(text); !character.empty()) {
    name += character;
    return 4 * character.size();
  }
  const char code = text[1];
  if (code == '_') return take('_', 2);
  if (is_lower(code)) return take(static_cast<char>(code - 'a' + 'A'), 2);
  if (code >= '1' && code <= '9') return take(kShortEscapes[code - '1'], 2);
  const std::size_t index = code == '0' && text.size() > 2 ? kLongCodes.find(lowered(text[2])) : npos;
  return index == npos ? take('_', 1) : take(kLongEscapes[index], 3);
}

std::string escape_one(char c, Capitals capitals) {
  if (c == '_') return "__";
  if (const std::size_t index = kShortEscapes.find(c); index != npos) return fmt::format("_{}", index + 1);
  if (const std::size_t index = kLongEscapes.find(c); index != npos) return {'_', '0', kLongCodes[index]};
  if (const auto byte = static_cast<unsigned char>(c); byte >= 0x80) return fmt::format("_x{:02X}", byte);
  if (is_upper(c) && capitals == Capitals::Escaped) return {'_', lowered(c)};
  return {c};
}

std::string md5_of(std::string_view text) {
  boost::uuids::detail::md5 hash;
  hash.process_bytes(text.data(), text.size());
  boost::uuids::detail::md5::digest_type digest;
  hash.get_digest(digest);
  std::string digits;
  for (const auto part : digest) digits += fmt::format("{:0{}x}", part, 2 * sizeof part);
  return digits;
}

bool has_extension(std::string_view path, std::string_view extensions) {
  const std::string extension = boost::to_lower_copy(std::string(extension_of(path)));
  return !extension.empty() && extensions.contains(' ' + extension + ' ');
}

}  // namespace

std::string unescaped(std::string_view id) {
  std::string name;
  while (!id.empty()) id.remove_prefix(unescape_one(id, name));
  return name;
}

std::string escaped(std::string_view name, Capitals capitals) {
  std::string id;
  for (const char c : name) id += escape_one(c, capitals);
  return id.size() < kHashedLength ? id : id.substr(0, kHashedLength - kHashDigits) + md5_of(id);
}

std::optional<std::uint32_t> short_name_number(std::string_view id) {
  if (id.size() < 6 || id[0] != 'a') return {};
  std::uint32_t number = 0;
  const auto [end, error] = std::from_chars(&id[1], id.data() + id.size(), number);
  return error == std::errc() && end == id.data() + id.size() ? std::optional(number) : std::nullopt;
}

bool is_opaque(std::string_view id) {
  return short_name_number(id) || (id.size() == kHashedLength &&
                                   id.find_first_not_of("0123456789abcdef", id.size() - kHashDigits) == npos);
}

Link link_to(std::string_view href) {
  if (href.empty()) return {};
  const std::size_t anchor = href.find('#');
  href = href.substr(0, anchor);
  const std::size_t dollar = href.find('$');
  std::string_view page = href.substr(dollar + 1);
  if (page.contains('/') || page.contains('\\')) page = base_name(page);
  page = page.substr(0, page.find('.'));
  constexpr std::string_view kListing = "_source";
  const bool listing =
      page.size() > kListing.size() && page.ends_with(kListing) && !page.ends_with("__source");
  if (listing) page.remove_suffix(kListing.size());
  return {std::string(page), listing, dollar != npos && dollar > 0, anchor != npos};
}

std::optional<GraphName> graph_name(std::string_view file_name) {
  const std::size_t suffix = file_name.rfind("__incl");
  if (suffix == npos || suffix == 0) return {};
  // `a__include_8h` is a page, of a_include.h.
  const std::string_view rest = file_name.substr(suffix + 6);
  if (!rest.empty() && !rest.starts_with("_org") && (is_lower(rest[0]) || rest[0] == '_')) return {};
  std::string_view page = file_name.substr(0, suffix);
  const bool includers = page.ends_with("__dep");
  if (includers) page.remove_suffix(5);
  return GraphName{std::string(page), includers ? Direction::Includers : Direction::Includes};
}

bool names_other_graph(std::string_view stem) {
  if (graph_name(stem)) return false;
  return stem.ends_with("__graph") || stem.ends_with("cgraph") || stem.starts_with("inherit_graph") ||
         stem.starts_with("dir_") || stem.starts_with("group__") || stem.starts_with("graph_legend");
}

bool names_other_page(std::string_view id) {
  if (id.ends_with("-example") || id.ends_with("-members")) return true;
  if (id.contains("_8")) return false;
  constexpr std::string_view kPrefixes[] = {"class",   "struct", "union",   "interface", "namespace",
                                            "concept", "dir_",   "group__", "functions", "globals"};
  return std::ranges::any_of(kPrefixes, [&](std::string_view prefix) { return id.starts_with(prefix); });
}

std::string_view base_name(std::string_view path) {
  const auto slash = std::find_if(path.rbegin(), path.rend(), [](char c) { return c == '/' || c == '\\'; });
  return {slash.base(), path.end()};
}

std::string_view stem_of(std::string_view path) {
  const std::string_view name = base_name(path);
  return name.substr(0, name.rfind('.'));
}

std::string_view extension_of(std::string_view path) {
  const std::string_view name = base_name(path);
  const std::size_t dot = name.rfind('.');
  return dot == npos ? std::string_view() : name.substr(dot + 1);
}

bool is_source_name(std::string_view path) { return has_extension(path, " c cc cpp cxx c++ cu m mm ino "); }

bool is_code_name(std::string_view path) {
  return is_source_name(path) ||
         has_extension(path, " h hh hpp hxx h++ cuh inl inc ipp ixx tcc tpp txx def ");
}

}  // namespace incgraph::doxygen
