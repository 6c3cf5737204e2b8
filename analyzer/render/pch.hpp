// A choice of headers to precompile, as files that a build can use.
#pragma once

#include <functional>
#include <span>
#include <string>

#include "analyzer/pass/pch.hpp"
#include "libgraph/base/sink.hpp"

namespace incgraph {

// How the project names a header in angle brackets, such as "vector", or nothing to name it by its path.
using AngledName = std::function<std::optional<std::string>(FileId)>;

void write_pch_header(Sink& out, const Analysis& analysis, const PchGroup& group,
                      const AngledName& angled_name);
void write_pch_cmake(Sink& out, const Analysis& analysis, std::span<const PchGroup> groups,
                     const AngledName& angled_name);

}  // namespace incgraph
