// Path patterns, as in filters and rules. `*` and `?` stay within one folder and `**` crosses any number.
// A pattern without a slash matches a name in any folder, and one that matches a folder matches all below it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace incgraph {

bool matches(std::string_view pattern, std::string_view path);
bool matches_any(const std::vector<std::string>& patterns, std::string_view path);

}  // namespace incgraph
