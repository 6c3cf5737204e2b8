// From an include to its header: look it up, skip it, reuse its effect, or read it.
#include <utility>

#include "libgraph/preprocess/preprocessor.hpp"

namespace incgraph::preprocess {
namespace {

constexpr std::size_t kMaxRecordedCells = 8'000'000;  // For each thread.
constexpr std::uint32_t kMaxCountedHits = 1 << 10;  // Counting further only makes threads share a cache line.

// A header that is met once gains nothing, and one whose surroundings always differ only loses.
bool is_worth_recording(Header& header) {
  const std::uint32_t misses = header.misses.load(std::memory_order_relaxed) + 1;
  header.misses.store(misses, std::memory_order_relaxed);
  return misses > 1 && (misses <= 3 + header.hits.load(std::memory_order_relaxed) || misses % 16 == 0);
}

}  // namespace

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

void Preprocessor::include(std::uint32_t found, TextId name, const Directive& directive) {
  if (found == kNotFound) return report(Problem::MissingHeader, name);
  Header* header = &workspace_[id_at<HeaderId>(found)];
  if (header->is_special) return report(Problem::SpecialFile, name);
  const Source& source = workspace_.source_of(*header);
  Step step{.line = directive.line, .target = header->key.found.node, .keep = directive.keep};
  const bool is_clang = setting_->dialect.has(Trait::Clang);
  const bool imports = directive.kind == DirectiveKind::Import;
  if (imports || (header->is_link && is_clang)) state_.write(Slot::TracksOpenings, 1);
  const bool tracks = state_.peek(Slot::TracksOpenings) != 0;
  const std::uint32_t said_once = source.outline.says_once || tracks ? state_.read(once_slot(source)) : 0;
  if (said_once != 0) step.target = id_at<NodeId>(said_once);
  steps_.push_back(step);
  if (said_once != 0) return;
  if (tracks) {
    const auto first_folder = id_at<NodeId>(state_.read(source.opened));
    if (imports) say_once(*header, source);
    if (imports && first_folder != NodeId{}) return;
    // Clang knows a file by the first name under which the unit opened it.
    if (first_folder != NodeId{} && is_clang) {
      header = &workspace_[workspace_.header(
          {{step.target, first_folder}, header->key.origin, setting_->dialect})];
      workspace_.source_of(*header);
    }
  }
  if (source.own_guard == 0 || state_.read(source.outline.guard) != source.own_guard) enter(*header, source);
}

void Preprocessor::enter(Header& header, const Source& source) {
  if (frame_->depth >= setting_->max_depth || openings_.size() >= kMaxInclusions) {
    steps_.pop_back();
    const bool too_deep = frame_->depth >= setting_->max_depth;
    return too_deep ? halt(Halt::BackToSource, Problem::TooDeep)
                    : halt(Halt::Unit, Problem::TooManyInclusions);
  }
  if (expands_all_code_) {
    read_file(header, source);
  } else if (!reuse(header)) {
    is_worth_recording(header) && recorded_cells_ < kMaxRecordedCells ? record(header, source)
                                                                      : read_file(header, source);
  }
  if (halt_ == Halt::BackToSource && frame_->depth == 1) halt_ = Halt::No;
}

bool Preprocessor::reuse(Header& header) {
  const auto* known = header.effects.find(state_);
  if (known == nullptr) return false;
  const Effect& effect = known->result;
  // Near a limit the header is read, so that the unit stops where it would without reuse.
  const std::uint32_t depth = frame_->depth + effect.height;
  if (depth > setting_->max_depth || openings_.size() + effect.openings.size() > kMaxInclusions) return false;
  state_.replay({known->reads, effect.writes});
  openings_.insert(openings_.end(), effect.openings.begin(), effect.openings.end());
  deepest_ = std::max(deepest_, depth);
  const std::uint32_t hits = header.hits.load(std::memory_order_relaxed);
  if (hits < kMaxCountedHits) header.hits.store(hits + 1, std::memory_order_relaxed);
  return true;
}

void Preprocessor::record(Header& header, const Source& source) {
  const std::size_t uses = uses_of_chain_;
  const std::size_t first_opening = openings_.size();
  const std::uint32_t outer_deepest = std::exchange(deepest_, 0);
  const std::size_t mark = state_.open_recording();
  read_file(header, source);
  const std::uint32_t height = deepest_ - frame_->depth;
  deepest_ = std::max(deepest_, outer_deepest);
  if (halt_ != Halt::No || uses != uses_of_chain_) return state_.abandon_recording();
  const State::Summary summary = state_.close_recording(mark);
  const auto openings = std::span<const Opening>(openings_).subspan(first_opening);
  recorded_cells_ += summary.reads.size() + summary.writes.size() + openings.size();
  header.effects.add(summary.reads, {copy_to(arena_, summary.writes), copy_to(arena_, openings), height},
                     arena_);
}

}  // namespace incgraph::preprocess
