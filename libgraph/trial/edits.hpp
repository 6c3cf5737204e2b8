// A change as text. A trial and a patch differ in one way: for the trial, every other line keeps its number,
// so that __LINE__ cannot make equal programs differ.
#pragma once

#include <map>
#include <string>

#include "libgraph/model/change.hpp"

namespace incgraph::trial {

using Texts = std::map<FileId, std::string>;

// These throw Error when a line cannot be edited, or an include cannot be copied to another file.
Texts texts_for_trial(const Graph& graph, const IncludeChange& change);

// A unified diff, for `git apply` in the root.
std::string patch_of(const Graph& graph, const IncludeChange& change, const std::string& root);

}  // namespace incgraph::trial
