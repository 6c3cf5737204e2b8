#include "libgraph/preprocess/outline_builder.hpp"

#include <utility>

namespace incgraph::preprocess {

using Kind = DirectiveKind;

void OutlineBuilder::add_code(std::uint32_t tokens, bool holds_pragma) {
  starts_with_code_ |= directives_.size() == 1 && tokens > 0;
  directives_.back().tokens += tokens;
  directives_.back().pragma_follows = holds_pragma;
}

bool OutlineBuilder::can_follow(const Directive& branch) const {
  return !open_.empty() && (branch.kind == Kind::Endif || directives_[open_.back().last].kind != Kind::Else);
}

void OutlineBuilder::add(Directive directive, std::uint32_t tokens) {
  const auto index = static_cast<std::uint32_t>(directives_.size());
  std::uint32_t counted_at = index - 1;
  if (directive.continues && !can_follow(directive)) {
    const char* word = directive.kind == Kind::Endif  ? "#endif"
                       : directive.kind == Kind::Else ? "#else"
                                                      : "#elif";
    add_fault(Problem::StrayBranch, directive.line, word);
    directive.kind = Kind::Other;
  } else if (directive.continues) {
    // A chain's own tokens are all read whichever branch is taken, so they go to the code before it.
    counted_at = open_.back().first - 1;
    directives_[std::exchange(open_.back().last, index)].link = index;
    if (directive.kind == Kind::Endif) open_.pop_back();
  } else if (is_branch(directive.kind)) {
    open_.push_back({index, index});
  } else if (is_include(directive.kind)) {
    directive.link = includes_++;
  }
  directives_[counted_at].tokens += tokens;
  directives_.push_back(directive);
}

void OutlineBuilder::add_fault(Problem problem, std::uint32_t line, std::string_view detail) {
  if (!fault_) fault_ = {.kind = Kind::Fault, .problem = problem, .line = line, .text = names_.text(detail)};
}

Slot OutlineBuilder::guard() const {
  if (directives_.size() < 3 || starts_with_code_ || directives_.back().tokens > 0) return Slot::None;
  const Directive& first = directives_[1];
  if (!is_branch(first.kind) || first.link + 1 != directives_.size()) return Slot::None;
  if (first.kind != Kind::If) return first.kind == Kind::Ifndef ? first.name : Slot::None;
  const std::vector<Token> test = tokenize(names_[first.text], names_);
  if (test.size() < 3 || !test[0].is('!') || test[1].name != Slot::Defined) return Slot::None;
  if (test.size() == 5 && test[2].is('(') && test[4].is(')')) return test[3].name;
  return test.size() == 3 ? test[2].name : Slot::None;
}

Outline OutlineBuilder::finish(std::uint32_t size) && {
  if (!open_.empty()) add_fault(Problem::UnclosedIf, directives_[open_.back().first].line);
  while (!open_.empty()) add({.kind = Kind::Endif, .continues = true, .begin = size, .end = size}, 0);
  if (fault_) {
    fault_->begin = fault_->end = size;
    add(*fault_, 0);
  }
  return {.directives = {directives_.begin(), directives_.end()}, .includes = includes_, .guard = guard()};
}

}  // namespace incgraph::preprocess
