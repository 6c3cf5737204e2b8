// Names a map's unlinked boxes from the #include lists of the files on it.
#pragma once

#include "libgraph/doxygen/site/site.hpp"

namespace incgraph::doxygen {

// A box gets a name only where the lists leave no doubt.
void label_from_lists(Site& site);

}  // namespace incgraph::doxygen
