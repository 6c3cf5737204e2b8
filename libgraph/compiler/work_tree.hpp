// Finds the git work tree that tracks a build's sources. It reads git's index rather than running git,
// since a repository's configuration can name programs for git to start.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace incgraph::compiler {

// `sources` are real paths, sorted, and at least one. The work tree holds most of them.
std::optional<std::string> work_tree_of(std::span<const std::string_view> sources);

}  // namespace incgraph::compiler
