#include "libgraph/tree/directives.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "libgraph/preprocess/condition.hpp"
#include "libgraph/preprocess/outline.hpp"

namespace incgraph::tree {

using namespace preprocess;
using Kind = DirectiveKind;

class DirectiveReader::Walker final : Surroundings {
 public:
  explicit Walker(const std::vector<std::string>& defines) {
    for (std::string text : defines) {
      const std::size_t equals = text.find('=');
      text = equals == std::string::npos ? text + " 1" : text.replace(equals, 1, " ");
      const Cell cell = definition(names_.kept(text), names_);
      if (cell.slot != Slot::None) given_.push_back(cell);
    }
  }

  Directives read(std::string text) {
    normalize(text, kModernCpp);
    const Outline outline = outline_of(text, kModernCpp, names_);
    const Directive* guard = guard_of(outline);
    for (const Cell& cell : given_) state_.write(cell.slot, cell.value);
    chains_ = {Chain{}};
    Directives found;
    for (const Directive& directive : outline.directives) {
      if (is_branch(directive.kind)) {
        branch(directive, &directive == guard);
      } else if (chains_.back().chance > 0) {
        execute(directive, found);
      }
      if (chains_.back().chance > 0) found.tokens += directive.tokens;
    }
    state_.end_unit();
    return found;
  }

 private:
  static constexpr std::size_t kMostUnknownNames = 6;
  static constexpr float kLeastChance = 1.0F / 64;

  struct Chain {
    float chance = 1;  // Of its current branch.
    float left = 0;    // Of all the branches after it.
    bool is_conditional = false;
  };

  // Also a guard that other lines stand before or after.
  const Directive* guard_of(const Outline& outline) const {
    const auto& all = outline.directives;
    const auto first = std::ranges::find_if(all, is_branch, &Directive::kind);
    if (first == all.end()) return nullptr;
    const bool defines_at_once = first->kind == Kind::Ifndef && first[1].kind == Kind::Define &&
                                 first[1].name == first->name && first->link + 1 == all.size();
    return outline.guard != Slot::None || defines_at_once ? &*first : nullptr;
  }

  void branch(const Directive& directive, bool is_guard) {
    if (directive.kind == Kind::Endif) return chains_.pop_back();
    if (!directive.continues)
      chains_.push_back({0, chains_.back().chance, chains_.back().is_conditional || !is_guard});
    Chain& chain = chains_.back();
    const std::optional<bool> holds = is_guard || chain.left == 0 ? true : decide(directive);
    if (holds) {
      chain.chance = *holds ? std::exchange(chain.left, 0) : 0;
    } else {
      chain.chance = chain.left = std::max(chain.left / 2, kLeastChance);
    }
  }

  // A macro that is not defined here may well be defined elsewhere.
  std::optional<bool> decide(const Directive& branch) {
    if (branch.kind == Kind::Else) return true;
    if (branch.kind == Kind::If) return decide(tokenize(names_[branch.text], names_));
    return state_.peek(branch.name) != 0 ? std::optional(branch.kind == Kind::Ifdef) : std::nullopt;
  }

  // Tries each way for the unknown names to be defined or not.
  std::optional<bool> decide(const std::vector<Token>& tokens) {
    std::vector<Slot> unknown;
    bool is_tested = false;
    for (const Token& token : tokens) {
      if (token.kind != TokenKind::Identifier) continue;
      const bool was_tested = std::exchange(is_tested, token.name == Slot::Defined);
      if (is_tested || token.text == "true" || token.text == "false") continue;
      if (!was_tested && !has_plain_value(token.name)) return std::nullopt;
      if (state_.peek(token.name) == 0) unknown.push_back(token.name);
    }
    if (unknown.size() > kMostUnknownNames) return std::nullopt;
    std::optional<bool> verdict = evaluate(tokens);
    for (unsigned defined = 1; verdict && defined < 1U << unknown.size(); ++defined) {
      for (std::size_t i = 0; i < unknown.size(); ++i) state_.write(unknown[i], (defined >> i & 1) * one_);
      if (evaluate(tokens) != verdict) verdict.reset();
    }
    for (const Slot name : unknown) state_.write(name, 0);
    return verdict;
  }

  bool has_plain_value(Slot name) {
    const std::uint32_t value = state_.peek(name);
    return value != 0 && !std::ranges::contains(tokenize(names_[id_at<TextId>(value)], names_),
                                                TokenKind::Identifier, &Token::kind);
  }

  std::optional<bool> evaluate(const std::vector<Token>& tokens) {
    try {
      expander_.start(tokens, kModernCpp);
      return evaluate_condition(expander_);
    } catch (const Failure&) {
      return std::nullopt;
    }
  }

  void execute(const Directive& directive, Directives& found) {
    const Chain& chain = chains_.back();
    if (directive.kind == Kind::Define || directive.kind == Kind::Undef)
      state_.write(directive.name, chain.chance == 1 ? index_of(directive.text) : 0);
    if (is_include(directive.kind))
      found.includes.push_back(
          {directive.line, name_in(directive), chain.chance, chain.is_conditional, directive.keep});
  }

  std::string name_in(const Directive& include) {
    if (!include.computed) return std::string(names_[include.text]);
    try {
      expander_.start(tokenize(names_[include.text], names_), kModernCpp);
      return expander_.header_name();
    } catch (const Failure&) {
      return {};
    }
  }

  // No built-in macro is defined, so nothing asks for these.
  std::string value_of(Builtin) override { return "0"; }
  bool has_include(std::string_view, bool) override { return false; }
  std::uint32_t answer(std::string_view) override { return 0; }
  void need_true_counter() override {}

  Names names_;
  State state_{names_, {}};
  Expander expander_{names_, state_, *this};
  std::uint32_t one_ = index_of(names_.text(" 1"));
  std::vector<Cell> given_;
  std::vector<Chain> chains_;
};

DirectiveReader::DirectiveReader(const std::vector<std::string>& defines)
    : walker_(std::make_unique<Walker>(defines)) {}

DirectiveReader::~DirectiveReader() = default;

Directives DirectiveReader::read(std::string text) { return walker_->read(std::move(text)); }

}  // namespace incgraph::tree
