// Results for people: aligned text for a terminal or a pipe, and Markdown.
#pragma once

#include <string>
#include <string_view>

#include "analyzer/result/table.hpp"
#include "libgraph/base/sink.hpp"

namespace incgraph {

// Figures come first and paths last, so that a long path never pushes a figure off the screen.
void write_text(Sink& out, const Result& result, bool bold_titles = false);

void write_markdown(Sink& out, const Result& result);

// Spells control characters as \x1B, so that a file's name cannot break a line or steer a terminal.
std::string printable(std::string_view text);

}  // namespace incgraph
