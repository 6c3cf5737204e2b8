// What checking a rule can find, and what each check is given.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analyzer/pass/analysis.hpp"
#include "analyzer/pass/growth.hpp"
#include "analyzer/pass/selection.hpp"
#include "libgraph/model/rules.hpp"

namespace incgraph {

enum class Ruling { Failed, Undecided, Forgiven };

constexpr Names<3> names_of(Ruling) { return {"failed", "undecided", "forgiven"}; }

struct Finding {
  Ruling ruling = Ruling::Failed;
  std::string_view rule;  // Its key, such as "max_depth".
  std::uint32_t rule_line = 0;
  std::string message;
  std::optional<FileId> file;    // None when it is about the rule itself.
  std::vector<IncludeId> chain;  // Its first include is the line to look at.
};

struct CheckContext {
  const Analysis& analysis;
  const Selection& selection;
  const Comparison* baseline;  // Null without one.
};

}  // namespace incgraph
