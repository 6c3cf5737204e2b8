#include "libgraph/doxygen/format/xml.hpp"

#include "libgraph/base/text.hpp"
#include "libgraph/doxygen/format/html.hpp"
#include "libgraph/doxygen/format/xml_document.hpp"

namespace incgraph::doxygen {
namespace {

constexpr auto npos = std::string_view::npos;

// The includes open a document and the location closes it. What lies between, with the members and the
// source listing, is far larger and can nest deeper than tinyxml2 allows.
std::string without_middle(std::string_view text) {
  const std::size_t location = text.rfind("<location");
  for (std::size_t at = find_tag(text, "/compoundname"); at < location && location != npos;) {
    at = text.find('<', at + 1);
    const std::string_view tag = text.substr(at);
    if (!starts_with_tag(tag, "includes") && !starts_with_tag(tag, "/includes")) {
      return std::string(text.substr(0, at)).append(text.substr(location));
    }
  }
  return std::string(text);
}

}  // namespace

std::optional<Record> read_xml(std::string_view text, const std::string& file) {
  const std::size_t start = find_tag(text, "compounddef");
  const std::string_view tag = start == npos ? "" : text.substr(start, text.find('>', start) - start);
  if (start != npos && !tag.contains("\"file\"") && !tag.contains("'file'")) return {};

  tinyxml2::XMLDocument document;
  const XmlElement* compound =
      parse_xml(document, without_middle(text), file).FirstChildElement("compounddef");
  if (compound == nullptr) return {};
  Record record{.page = std::string(base_name(or_empty(compound->Attribute("id"))))};
  if (const XmlElement* location = compound->FirstChildElement("location")) {
    record.path = or_empty(location->Attribute("file"));
  }
  if (record.page.empty() || record.path.empty()) {
    throw xml_error(file, compound->GetLineNum(), "the file has no id or no location");
  }
  record.includes.emplace();
  for (const XmlElement* include = compound->FirstChildElement("includes"); include != nullptr;
       include = include->NextSiblingElement("includes")) {
    record.includes->push_back({std::string(trimmed(or_empty(include->GetText()))),
                                {.page = std::string(base_name(or_empty(include->Attribute("refid"))))}});
  }
  return record;
}

}  // namespace incgraph::doxygen
