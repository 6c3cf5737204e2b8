// Maps in any wrapper, from the finder through to the solved graph. Several maps in one text make a site.
#include <cstdint>
#include <cstdlib>

#include "libgraph/base/parallel.hpp"
#include "libgraph/doxygen/assemble/units.hpp"
#include "libgraph/doxygen/site/link.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace incgraph;
  using namespace incgraph::doxygen;
  set_thread_count(1);
  Contents contents;
  try {
    contents = read_any({reinterpret_cast<const char*>(data), size}, "pasted.txt");
  } catch (const Error&) {
    return 0;
  }
  if (contents.empty()) return 0;
  std::vector<Diagnostic> diagnostics;
  Site site = link_site(std::move(contents), diagnostics);
  const Solution solution = solve(site);
  GraphBuilder builder;
  add_units(site, solution, add_files(site, solution, builder), builder);
  const Graph graph = std::move(builder).build();
  // Every box of a lone map is a file of the graph.
  const bool is_lone_map =
      site.sheets.size() == 1 && !site.sheets[0].labelled && !site.is_listed(site.sheets[0].files[kRoot]);
  if (is_lone_map && graph.files().size() < site.sheets[0].size()) std::abort();
  return 0;
}
