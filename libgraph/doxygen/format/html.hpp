// Markup in HTML's syntax, read by Gumbo. Callers hand over just the part of a page that they need, since
// parsing whole pages would take most of the time.
#pragma once

#include <cstddef>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace incgraph::doxygen {

struct HtmlElement {
  std::string name;
  std::string parent;  // Its name.
  std::vector<std::pair<std::string, std::string>> attributes;
  std::string text;  // Without that of the elements inside it.
  int line = 0;

  // Empty when it is absent.
  std::string_view operator[](std::string_view attribute) const;
};

// The elements with these names, in order. Every other tag counts as text, so whatever surrounds them can
// neither hide nor move them.
std::vector<HtmlElement> html_elements(std::string_view markup,
                                       std::initializer_list<std::string_view> names);

// Whether the text starts with the tag `name`, such as "map" or "/map", in any case.
bool starts_with_tag(std::string_view text, std::string_view name);

// The offset of the first such tag from `from` on, or npos.
std::size_t find_tag(std::string_view text, std::string_view name, std::size_t from = 0);

}  // namespace incgraph::doxygen
