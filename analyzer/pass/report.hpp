// One screen about a project: what to do first, its totals, worst units, hubs and cycles.
#pragma once

#include <string>

#include "analyzer/pass/analysis.hpp"
#include "analyzer/pass/selection.hpp"

namespace incgraph {

// Sentences that give the totals.
std::vector<std::string> describe_totals(const Analysis& analysis, const Record& totals);

// What this kind of input cannot tell, and which input would.
std::vector<std::string> limits_of_input(const Analysis& analysis);

// `rows` caps each table. `inputs` is how the user named the input, quoted for a shell.
Result report(const Analysis& analysis, const Selection& selection, std::optional<std::size_t> rows,
              const std::string& inputs);

}  // namespace incgraph
