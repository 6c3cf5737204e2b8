#include "libgraph/base/pattern.hpp"

#include <algorithm>

#include "libgraph/base/text.hpp"

namespace incgraph {
namespace {

// Wildcard matching over any sequence: letters against `*`, or folder names against `**`. Going back only
// to the last wildcard is enough, and keeps a hostile pattern from taking exponential time.
template <class Sequence, class Item, class Fits>
bool wildcard_match(const Sequence& pattern, const Sequence& subject, const Item& wildcard, Fits fits) {
  std::size_t p = 0;
  std::size_t after_wildcard = 0;
  std::size_t retry = 0;
  for (std::size_t s = 0; s < subject.size();) {
    if (p < pattern.size() && pattern[p] == wildcard) {
      after_wildcard = ++p;
      retry = s;
    } else if (p < pattern.size() && fits(pattern[p], subject[s])) {
      ++p;
      ++s;
    } else if (after_wildcard > 0) {
      p = after_wildcard;
      s = ++retry;
    } else {
      return false;
    }
  }
  return std::all_of(pattern.begin() + p, pattern.end(), [&](const auto& item) { return item == wildcard; });
}

bool name_matches(std::string_view pattern, std::string_view name) {
  return wildcard_match(pattern, name, '*', [](char a, char b) { return a == '?' || a == b; });
}

}  // namespace

bool matches(std::string_view pattern, std::string_view path) {
  const bool anchored = pattern.contains('/');
  if (anchored && !pattern.starts_with("**") && pattern.starts_with('/') != path.starts_with('/'))
    return false;
  std::vector<std::string_view> parts = split(pattern, '/');
  std::erase(parts, ".");
  if (!anchored) parts.insert(parts.begin(), "**");
  parts.emplace_back("**");
  return wildcard_match(parts, split(path, '/'), std::string_view("**"), name_matches);
}

bool matches_any(const std::vector<std::string>& patterns, std::string_view path) {
  return std::ranges::any_of(patterns, [&](const std::string& pattern) { return matches(pattern, path); });
}

}  // namespace incgraph
