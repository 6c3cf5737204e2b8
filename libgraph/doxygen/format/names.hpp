// Doxygen's file names: `Layer.hpp` has the page `_layer_8hpp.html` and the graphs `_layer_8hpp__incl` and
// `_layer_8hpp__dep__incl`. The name of the page, without folder and extension, is the file's id.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace incgraph::doxygen {

// What a graph shows below its root.
enum class Direction : std::uint8_t { Includes, Includers };

enum class Capitals : std::uint8_t { Kept, Escaped };  // CASE_SENSE_NAMES = YES, NO.

std::string unescaped(std::string_view id);
// Hashed, as Doxygen does, when it gets too long.
std::string escaped(std::string_view name, Capitals capitals);

// `a00042`, from SHORT_NAMES: it tells neither the file nor what kind of page or graph this is.
std::optional<std::uint32_t> short_name_number(std::string_view id);
// A short name, or a long one that ends in a hash.
bool is_opaque(std::string_view id);

// Where a box or an #include leads.
struct Link {
  std::string page;      // Empty when it leads nowhere.
  bool listing = false;  // To the source listing, which is all that an undocumented file has.
  bool foreign = false;  // To another project's site, through a tag file.
  bool member = false;   // To a place within the page, as in a call graph.
};

Link link_to(std::string_view href);

struct GraphName {
  std::string page;
  Direction direction = Direction::Includes;
};

// For the name of an include graph's file, also one that a browser has added to.
std::optional<GraphName> graph_name(std::string_view file_name);

// Whether Doxygen gives such a name to a graph or page about something else, such as a class or a folder.
bool names_other_graph(std::string_view stem);
bool names_other_page(std::string_view id);

// These take either kind of slash.
std::string_view base_name(std::string_view path);
std::string_view stem_of(std::string_view path);
std::string_view extension_of(std::string_view path);

bool is_source_name(std::string_view path);
// A source or a header.
bool is_code_name(std::string_view path);

}  // namespace incgraph::doxygen
