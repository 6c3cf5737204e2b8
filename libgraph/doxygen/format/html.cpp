#include "libgraph/doxygen/format/html.hpp"

#include <gumbo.h>

#include <algorithm>
#include <memory_resource>
#include <span>

namespace incgraph::doxygen {
namespace {

constexpr auto npos = std::string_view::npos;

template <class Item>
std::span<Item* const> items_of(const GumboVector& vector) {
  return {reinterpret_cast<Item* const*>(vector.data), vector.length};
}

std::string with_only(std::string_view markup, std::initializer_list<std::string_view> names) {
  std::string kept(markup);
  for (std::size_t at = markup.find('<'); at != npos; at = markup.find('<', at + 1)) {
    const std::string_view tag = markup.substr(at);
    const auto is_named = [&](std::string_view name) {
      return starts_with_tag(tag, name) || starts_with_tag(tag, '/' + std::string(name));
    };
    if (std::ranges::none_of(names, is_named)) kept[at] = ' ';
  }
  return kept;
}

HtmlElement copy_of(const GumboNode& node) {
  const GumboElement& element = node.v.element;
  HtmlElement copy{.name = gumbo_normalized_tagname(element.tag),
                   .line = static_cast<int>(element.start_pos.line)};
  if (node.parent->type == GUMBO_NODE_ELEMENT)
    copy.parent = gumbo_normalized_tagname(node.parent->v.element.tag);
  for (const GumboAttribute* attribute : items_of<GumboAttribute>(element.attributes)) {
    copy.attributes.emplace_back(attribute->name, attribute->value);
  }
  for (const GumboNode* child : items_of<GumboNode>(element.children)) {
    if (child->type == GUMBO_NODE_TEXT) copy.text += child->v.text.text;
  }
  return copy;
}

}  // namespace

std::string_view HtmlElement::operator[](std::string_view attribute) const {
  for (const auto& [key, value] : attributes) {
    if (key == attribute) return value;
  }
  return {};
}

std::vector<HtmlElement> html_elements(std::string_view markup,
                                       std::initializer_list<std::string_view> names) {
  const std::string text = with_only(markup, names);
  // An arena also spares us gumbo_destroy_output, which recurses as deep as the markup nests.
  std::pmr::monotonic_buffer_resource arena;
  GumboOptions options = kGumboDefaultOptions;
  options.userdata = &arena;
  options.allocator = [](void* memory, std::size_t size) {
    return static_cast<std::pmr::memory_resource*>(memory)->allocate(size);
  };
  options.deallocator = [](void*, void*) {};
  options.max_errors = 0;

  std::vector<HtmlElement> elements;
  std::vector<const GumboNode*> pending{gumbo_parse_with_options(&options, text.data(), text.size())->root};
  while (!pending.empty()) {
    const GumboNode& node = *pending.back();
    pending.pop_back();
    if (node.type != GUMBO_NODE_ELEMENT) continue;
    if (std::ranges::contains(names, gumbo_normalized_tagname(node.v.element.tag))) {
      elements.push_back(copy_of(node));
    }
    const auto children = items_of<GumboNode>(node.v.element.children);
    pending.insert(pending.end(), children.rbegin(), children.rend());
  }
  return elements;
}

bool starts_with_tag(std::string_view text, std::string_view name) {
  if (text.size() < name.size() + 2 || text[0] != '<') return false;
  const auto same = [](char small, char any) { return small == any || small == any + ('a' - 'A'); };
  const char next = text[name.size() + 1];
  return std::equal(name.begin(), name.end(), text.begin() + 1, same) &&
         (next == ' ' || next == '>' || next == '/' || (next >= '\t' && next <= '\r'));
}

std::size_t find_tag(std::string_view text, std::string_view name, std::size_t from) {
  std::size_t at = text.find('<', from);
  while (at != npos && !starts_with_tag(text.substr(at), name)) at = text.find('<', at + 1);
  return at;
}

}  // namespace incgraph::doxygen
