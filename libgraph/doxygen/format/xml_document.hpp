// Parsing with tinyxml2, for the readers of pictures and of Doxygen's XML output.
#pragma once

#include <fmt/core.h>
#include <tinyxml2.h>

#include <algorithm>
#include <string>
#include <string_view>

#include "libgraph/base/diagnostic.hpp"
#include "libgraph/doxygen/format/drawing.hpp"

namespace incgraph::doxygen {

using XmlElement = tinyxml2::XMLElement;

inline std::string_view or_empty(const char* text) { return text != nullptr ? text : ""; }

inline Error xml_error(const std::string& file, int line, std::string cause) {
  return Error({file, fmt::format("line {}", std::max(line, 1)), std::move(cause), kRegenerate});
}

// Returns the root element, or throws Error.
inline const XmlElement& parse_xml(tinyxml2::XMLDocument& document, std::string_view text,
                                   const std::string& file) {
  const tinyxml2::XMLError status = document.Parse(text.data(), text.size());
  if (status == tinyxml2::XML_SUCCESS && document.RootElement() != nullptr) return *document.RootElement();
  throw xml_error(file, document.ErrorLineNum(),
                  status == tinyxml2::XML_ERROR_EMPTY_DOCUMENT ? "the file is empty"
                                                               : "it is cut short, or not well-formed XML");
}

}  // namespace incgraph::doxygen
