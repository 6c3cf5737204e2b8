// Small operations on text that several readers and passes share.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace incgraph {

std::string_view without_bom(std::string_view text);

// Without blanks and line ends on either side.
std::string_view trimmed(std::string_view text);

// The non-empty parts between separators.
std::vector<std::string_view> split(std::string_view text, char separator);

// Spells each byte that is not part of valid UTF-8 as \xE9, so distinct names stay distinct in any format.
std::string as_utf8(std::string text);

// Quoted for a POSIX shell, where it needs to be.
std::string shell_word(std::string_view text);

// "line 3, column 7", for a byte offset.
std::string place_of(std::string_view text, std::size_t offset);

// "1 unit", "1,200 units".
std::string count_of(std::size_t count, std::string_view noun);

// "1,234,567".
std::string with_commas(long long number);

// Up to `limit` candidates that take the fewest edits to reach from `name`, nearest first.
std::vector<std::string_view> nearest(std::string_view name, std::span<const std::string_view> candidates,
                                      std::size_t limit);

}  // namespace incgraph
