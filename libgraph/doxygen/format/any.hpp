// Reads a file of Doxygen's by its content, whatever it is called.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "libgraph/doxygen/format/drawing.hpp"
#include "libgraph/doxygen/format/record.hpp"

namespace incgraph::doxygen {

enum class Format { Map, Dot, Svg, Page, Xml, Unknown };

// The start of the file is enough.
Format format_of(std::string_view text);

struct Contents {
  std::vector<Record> records;
  std::vector<Drawing> drawings;  // Include graphs only.

  bool empty() const { return records.empty() && drawings.empty(); }
};

// Each is empty when the file is about something else, such as a class, and throws Error when it is damaged.
Contents read_graphs(Format format, std::string_view text, const std::string& file);
Contents read_any(std::string_view text, const std::string& file);

// The maps on a page that belong to these of its graphs.
std::vector<Drawing> read_page_maps(std::string_view text, const std::string& file, const Record& record,
                                    const std::vector<Record::Graph>& wanted);

}  // namespace incgraph::doxygen
