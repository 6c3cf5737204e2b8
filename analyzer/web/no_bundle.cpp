// Stands in for the generated bundle when INCGRAPH_PAGE is off.
#include "analyzer/page/bundle.hpp"

namespace incgraph {

Bundle page_bundle() { return {}; }

}  // namespace incgraph
