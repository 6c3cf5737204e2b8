// Parses JSON quickly, and names the place when it is broken. simdjson's header is large: include this one
// from source files only.
#pragma once

#include <simdjson.h>

#include <string>

namespace incgraph {

// The result lives in `parser`. Pads `text` in place. Throws Error with the line and column, and `remedy`.
simdjson::dom::element parse_json(simdjson::dom::parser& parser, std::string& text, const std::string& file,
                                  const std::string& remedy);

}  // namespace incgraph
