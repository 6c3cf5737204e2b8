// Prints the three headers that couple the most files, for any input that incgraph reads.
#include <iostream>

#include "analyzer/pass/coupling.hpp"
#include "analyzer/result/display.hpp"
#include "libgraph/load/load.hpp"

int main(int argc, char** argv) {
  try {
    const incgraph::Project project = incgraph::load({argv + 1, argv + argc});
    incgraph::Table hubs = incgraph::headers_table(incgraph::Analysis(project.graph), {});
    hubs.keep_top(3);
    for (std::size_t row = 0; row < hubs.rows.size(); ++row) {
      std::cout << display(hubs.at(row, "path")) << ' ' << display(hubs.at(row, "hub_score")) << '\n';
    }
  } catch (const incgraph::Error& error) {
    std::cerr << error.what() << '\n';
    return 2;
  }
}
