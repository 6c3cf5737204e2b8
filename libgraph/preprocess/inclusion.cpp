// From an include to its header: look it up, skip it, reuse its effect, or read it.
#include <utility>

#include "libgraph/preprocess/preprocessor.hpp"

namespace incgraph::preprocess {

// A quoted name is first looked for in the working folder, not beside the source.
void Preprocessor::force_includes() {
  const Header::Key command_line{{.folder = setting_->working_folder}, Origin::Named, setting_->dialect};
  for (const Setting::Forced& forced : setting_->forced) {
    const TextId name = names_.text(forced.name);
    const std::uint32_t found = state_.read_derived(workspace_.lookup(command_line, name, false));
    if (halt_ == Halt::No && (found != kNotFound || !forced.optional)) include(found, name, {});
  }
}

void Preprocessor::include(const Directive& directive) {
  const Slot lookup = frame_->header.lookups[directive.link];
  if (lookup != Slot::None && !setting_->dialect.has(Trait::MicrosoftSearch)) {
    return include(state_.read_derived(lookup), directive.text, directive);
  }
  TextId name = directive.text;
  try {
    if (directive.computed) {
      expander_.start(tokenize(names_[directive.text], names_), setting_->dialect);
      name = names_.text(expander_.header_name());
    }
  } catch (const Failure& failure) {
    return report(failure.problem, names_.text(failure.detail));
  }
  include(look_up(name, directive.kind == DirectiveKind::IncludeNext), name, directive);
}

std::uint32_t Preprocessor::look_up(TextId name, bool next) {
  const Frame* beside = frame_;
  if (setting_->dialect.has(Trait::MicrosoftSearch)) {
    std::string text(names_[name]);
    std::ranges::replace(text, '\\', '/');
    name = names_.text(text);
    const FileTree::Wanted wanted(names_[name].substr(1, text.size() - 2));
    while (text.starts_with('"') && !next && beside->includer != nullptr &&
           workspace_.tree.find(beside->header.key.found.folder, wanted).node == NodeId{}) {
      beside = beside->includer;
      ++uses_of_chain_;
    }
  }
  return state_.read_derived(workspace_.lookup(beside->header.key, name, next));
}

State::Derived Preprocessor::derive(const Meaning& meaning) {
  if (meaning.role == Role::Answer) {
    const auto known = setting_->answers->answer(names_[id_at<TextId>(meaning.subject[0])]);
    guessed_ |= !known;
    return {known.value_or(0) + 1, known.has_value()};
  }
  const SearchPath::Hit hit = setting_->search_path.find(workspace_.request_of(meaning), workspace_.tree);
  if (hit.found.node == NodeId{}) return {kNotFound};
  return {index_of(workspace_.header({hit.found, hit.origin, setting_->dialect}))};
}

Preprocessor::Known Preprocessor::get_to_know(Header& header) {
  if (header.is_special) return {.file = header.key.found.node, .needs_care = true};
  const Source& source = workspace_.source_of(header);
  return {.file = header.key.found.node,
          .stop = source.outline.says_once ? once_slot(source) : source.outline.guard,
          .own_guard = source.own_guard,
          .says_once = source.outline.says_once,
          .needs_care = header.is_link && setting_->dialect.has(Trait::Clang)};
}

void Preprocessor::include(std::uint32_t found, TextId name, const Directive& directive) {
  if (found == kNotFound) return report(Problem::MissingHeader, name);
  const auto id = id_at<HeaderId>(found);
  const Known& known = known_header(id);
  if (known.needs_care || directive.kind == DirectiveKind::Import || state_.peek(Slot::TracksOpenings) != 0)
      [[unlikely]] {
    return include_with_care(id, name, directive);
  }
  const std::uint32_t stop = state_.read(known.stop);
  const NodeId target = known.says_once && stop != 0 ? id_at<NodeId>(stop) : known.file;
  steps_.push_back({.line = directive.line, .target = target, .keep = directive.keep});
  if (stop == 0 || (!known.says_once && stop != known.own_guard)) enter(id);
}

// For the rare units in which it matters whether, and by which name, any file was opened before.
void Preprocessor::include_with_care(HeaderId id, TextId name, const Directive& directive) {
  Header& header = workspace_[id];
  if (header.is_special) return report(Problem::SpecialFile, name);
  const Source& source = workspace_.source_of(header);
  state_.write(Slot::TracksOpenings, 1);
  const auto said_once = id_at<NodeId>(state_.read(once_slot(source)));
  const NodeId file = header.key.found.node;
  steps_.push_back(
      {.line = directive.line, .target = said_once != NodeId{} ? said_once : file, .keep = directive.keep});
  if (said_once != NodeId{}) return;
  const auto first_folder = id_at<NodeId>(state_.read(source.opened));
  if (directive.kind == DirectiveKind::Import) {
    say_once(header, source);
    if (first_folder != NodeId{}) return;
  }
  if (source.own_guard != 0 && state_.read(source.outline.guard) == source.own_guard) return;
  // Clang knows a file by the first name under which the unit opened it.
  const bool keeps_name = first_folder != NodeId{} && setting_->dialect.has(Trait::Clang);
  enter(keeps_name ? workspace_.header({{file, first_folder}, header.key.origin, setting_->dialect}) : id);
}

void Preprocessor::enter(HeaderId id) {
  if (frame_->depth >= setting_->max_depth || openings_.size() >= kMaxInclusions) {
    steps_.pop_back();
    const bool too_deep = frame_->depth >= setting_->max_depth;
    return too_deep ? halt(Halt::BackToSource, Problem::TooDeep)
                    : halt(Halt::Unit, Problem::TooManyInclusions);
  }
  for (const void* address : known_header(id).memory) __builtin_prefetch(address);
  if (expands_all_code_) {
    read_file(id);
  } else if (!reuse(id)) {
    effects_.is_worth_recording(id) ? record(id) : read_file(id);
  }
  if (halt_ == Halt::BackToSource && frame_->depth == 1) halt_ = Halt::No;
}

bool Preprocessor::reuse(HeaderId id) {
  const auto* known = effects_.find(id, state_);
  if (known == nullptr) return false;
  const Effect& effect = known->result;
  // Near a limit the header is read, so that the unit stops where it would without reuse.
  const std::uint32_t depth = frame_->depth + effect.height;
  if (depth > setting_->max_depth || openings_.size() + effect.openings.size() > kMaxInclusions) return false;
  state_.replay({known->reads, effect.writes});
  openings_.append_range(effect.openings);
  deepest_ = std::max(deepest_, depth);
  return true;
}

void Preprocessor::record(HeaderId id) {
  const std::size_t uses = uses_of_chain_;
  const std::size_t first_opening = openings_.size();
  const std::uint32_t outer_deepest = std::exchange(deepest_, 0);
  const std::size_t mark = state_.open_recording();
  read_file(id);
  const std::uint32_t height = deepest_ - frame_->depth;
  deepest_ = std::max(deepest_, outer_deepest);
  if (halt_ != Halt::No || uses != uses_of_chain_) return state_.abandon_recording();
  const State::Summary summary = state_.close_recording(mark);
  effects_.add(id, summary.reads, {summary.writes, std::span(openings_).subspan(first_opening), height});
}

}  // namespace incgraph::preprocess
