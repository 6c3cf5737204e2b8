#include "libgraph/preprocess/preprocessor.hpp"

#include <utility>

#include "libgraph/preprocess/condition.hpp"
#include "libgraph/preprocess/literal.hpp"

namespace incgraph::preprocess {

using Kind = DirectiveKind;

Preprocessor::Preprocessor(Workspace& workspace)
    : workspace_(workspace),
      names_(workspace.names),
      arena_(workspace.new_arena()),
      state_(names_, [this](const Meaning& meaning) { return derive(meaning); }),
      expander_(names_, state_, *this) {}

UnitScan Preprocessor::scan(Found source, const Setting& setting) {
  const auto derives_from = [](const Setting& s) { return std::tie(s.answers, s.dialect, s.search_path); };
  if (setting_ != &setting && (setting_ == nullptr || derives_from(*setting_) != derives_from(setting)))
    state_.forget_derived();
  setting_ = &setting;
  guessed_ = expands_all_code_ = must_expand_all_code_ = false;
  read_unit(source);
  if (must_expand_all_code_) {
    expands_all_code_ = true;
    read_unit(source);
  }
  return {tally_.visits_of(openings_, workspace_.visits), guessed_};
}

void Preprocessor::read_unit(Found source) {
  openings_.clear();
  effects_.keep_within_budget();
  halt_ = Halt::No;
  counter_ = 0;
  state_.replay({.writes = setting_->predefined});
  state_.replay({.writes = setting_->defined});
  state_.write(Slot::Dialect, setting_->dialect.bits());
  read_file(workspace_.header({source, Origin::Named, setting_->dialect}));
  state_.end_unit();
}

void Preprocessor::read_file(HeaderId id) {
  Header& header = workspace_[id];
  const Source& source = workspace_.source_of(header);
  Frame frame{header, source, frame_, frame_ == nullptr ? 1 : frame_->depth + 1};
  frame_ = &frame;
  deepest_ = std::max(deepest_, frame.depth);
  const std::size_t first_step = steps_.size();
  state_.write(source.opened, index_of(header.key.found.folder));
  state_.read(Slot::Carriers);
  state_.read(Slot::TracksOpenings);
  if (frame.depth == 1) force_includes();
  Visit visit{.file = header.key.found.node, .reads = 0};
  if (source.outline.guard == Slot::None || state_.read(source.outline.guard) == 0) {
    for (const Slot lookup : header.lookups) {
      if (const std::uint32_t found = state_.peek(lookup); found < known_.size())
        __builtin_prefetch(&known_[found]);
    }
    visit.reads = 1;
    visit.tokens = run(frame);
  }
  visit.steps = std::span(steps_).subspan(first_step);
  Known& known = known_header(id);
  if (known.last_visit == VisitId{} || workspace_.visits[known.last_visit] != visit) {
    known.last_visit = workspace_.visits.add(visit);
    known.memory = {&header, &source, source.outline.directives.data(), header.lookups.data(),
                    workspace_.visits[known.last_visit].steps.data()};
  }
  openings_.push_back({visit.file, known.last_visit});
  steps_.resize(first_step);
  frame_ = frame.includer;
}

// Returns the number of tokens read.
std::uint64_t Preprocessor::run(Frame& frame) {
  const std::span<const Directive> directives = frame.source.outline.directives;
  std::uint64_t tokens = 0;
  for (const Directive *at = directives.data(), *end = at + directives.size(); at < end && halt_ == Halt::No;
       ++at) {
    if (!is_branch(at->kind)) {
      execute(*at);
    } else if (at->continues) {
      while (at->kind != Kind::Endif) at = &directives[at->link];
    } else {
      while (!holds(*at)) at = &directives[at->link];
    }
    tokens += at->tokens;
    if (at->pragma_follows || state_.peek(Slot::Carriers) != 0 || expands_all_code_) [[unlikely]] {
      expand_code_after(*at);
    }
  }
  return tokens;
}

inline void Preprocessor::execute(const Directive& directive) {
  frame_->line = directive.line;
  switch (directive.kind) {
    case Kind::Define:
      state_.write(directive.name, index_of(directive.text));
      if (directive.carries_pragma || state_.peek(Slot::Carriers) != 0) note_carrier(directive);
      return;
    case Kind::Undef:
      return state_.write(directive.name, 0);
    case Kind::Include:
    case Kind::IncludeNext:
    case Kind::Import:
      return include(directive);
    case Kind::Pragma:
      return run_pragma(names_[directive.text]);
    case Kind::Line:
      return renumber_lines(directive);
    case Kind::ModuleImport:
      if (setting_->dialect.has(Trait::Modules)) report(Problem::ModuleImport, directive.text);
      return;
    case Kind::Fault:
      return report(directive.problem, directive.text);
    default:
      return;
  }
}

inline bool Preprocessor::holds(const Directive& branch) {
  if (branch.kind == Kind::Ifdef) return state_.read(branch.name) != 0;
  if (branch.kind == Kind::Ifndef) return state_.read(branch.name) == 0;
  if (branch.kind != Kind::If || halt_ != Halt::No) return true;
  frame_->line = branch.line;
  const Verdict verdict = evaluate(branch.text);
  if (verdict.problem != Problem::None) report(verdict.problem, verdict.detail);
  return verdict.holds;
}

Verdict Preprocessor::evaluate(TextId condition) {
  Memo<Verdict>& verdicts = names_.verdicts(condition);
  if (const auto* known = verdicts.find(state_)) {
    state_.replay({.reads = known->reads});
    return known->result;
  }
  const std::size_t uses = uses_of_place_;
  const std::size_t mark = state_.open_recording();
  state_.read(Slot::Dialect);
  Verdict verdict;
  try {
    expander_.start(tokenize(names_[condition], names_), setting_->dialect);
    verdict.holds = evaluate_condition(expander_);
  } catch (const Failure& failure) {
    verdict = {false, failure.problem, names_.text(failure.detail)};
  }
  const State::Summary summary = state_.close_recording(mark);
  if (uses == uses_of_place_) verdicts.add(summary.reads, verdict, arena_);
  return verdict;
}

void Preprocessor::renumber_lines(const Directive& directive) {
  try {
    expander_.start(tokenize(names_[directive.text], names_), setting_->dialect);
    const Token number = expander_.next();
    if (number.kind == TokenKind::Number)
      frame_->line_shift = number_value(number.text).bits - directive.line - 1;
  } catch (const Failure& failure) {
    report(failure.problem, names_.text(failure.detail));
  }
}

void Preprocessor::report(Problem problem, TextId detail) {
  steps_.push_back({.line = frame_->line, .detail = detail, .problem = problem});
  if (problem == Problem::ExpansionLimit) halt_ = Halt::Unit;
}

void Preprocessor::halt(Halt how_far, Problem problem) {
  report(problem, names_.text(""));
  halt_ = how_far;
}

}  // namespace incgraph::preprocess
