// The language of a source, spelled as -x spells it.
#pragma once

#include <span>
#include <string>

#include "libgraph/compiler/flags.hpp"

namespace incgraph::compiler {

// Empty when it is not known. A header counts as a source of its language.
std::string language_of(const Command& command, std::span<const Argument> arguments, std::string_view source);

// C, C++, Objective-C, and assembly that is preprocessed.
bool is_preprocessed(std::string_view language);

// Plain assembly, and what has been preprocessed already.
bool includes_nothing(std::string_view language);

}  // namespace incgraph::compiler
