// Which file a graph is about, and in which direction. No graph links its own root, so this comes from the
// graph's name, from the page that shows it, or from the root's path.
#pragma once

#include <span>
#include <vector>

#include "libgraph/base/diagnostic.hpp"
#include "libgraph/doxygen/format/record.hpp"
#include "libgraph/doxygen/site/catalog.hpp"

namespace incgraph::doxygen {

// Sets the first file and the direction of each sheet, whose linked boxes have their files.
void find_roots(std::span<Sheet> sheets, std::span<const Record> records, Catalog& catalog,
                std::vector<Diagnostic>& diagnostics);

}  // namespace incgraph::doxygen
