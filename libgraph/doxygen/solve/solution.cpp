#include "libgraph/doxygen/solve/solution.hpp"

#include "libgraph/doxygen/solve/coverage.hpp"
#include "libgraph/doxygen/solve/guess.hpp"
#include "libgraph/doxygen/solve/labels.hpp"
#include "libgraph/doxygen/solve/match.hpp"
#include "libgraph/doxygen/solve/prove.hpp"
#include "libgraph/doxygen/solve/runs.hpp"

namespace incgraph::doxygen {

Solution solve(Site& site) {
  label_from_lists(site);
  Solution solution = prove(site);
  find_cuts(site, solution);
  if (close_leaves(site, solution)) prove_together(site, solution);
  end_runs(site, solution);
  // From here on, only includes that no sheet can prove are left.
  match_unnamed(site, solution);
  solution.matches.apply(site, solution.edges);
  guess(site, solution);
  solution.may_be_duplicate = solution.matches.possible_duplicates();
  return solution;
}

}  // namespace incgraph::doxygen
