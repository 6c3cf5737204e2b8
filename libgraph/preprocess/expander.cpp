#include "libgraph/preprocess/expander.hpp"

#include <fmt/core.h>

#include <utility>

namespace incgraph::preprocess {

std::span<const Token> Expander::Call::argument(std::size_t number) const {
  return {written.begin() + (number == 0 ? 0 : ends[number - 1]), written.begin() + ends[number]};
}

void Expander::start(std::vector<Token> tokens, Dialect dialect, bool is_code) {
  while (!contexts_.empty()) pop();
  dialect_ = dialect;
  is_code_ = is_code;
  floor_ = 0;
  spent_ = 0;
  blank_.reset();
  const std::span<const Token> all = tokens;
  push(Slot::None, all, std::move(tokens));
}

void Expander::push(Slot macro, std::span<const Token> tokens, Tokens owned) {
  if (index_of(macro) >= active_.size()) active_.resize(2 * std::size_t{index_of(macro)} + 1);
  active_[index_of(macro)] = true;
  contexts_.push_back({tokens, macro, std::move(owned)});
}

void Expander::pop() {
  active_[index_of(contexts_.back().macro)] = false;
  contexts_.pop_back();
}

void Expander::spend(std::size_t tokens) {
  spent_ += tokens;
  if (spent_ > kMaxExpansionTokens) throw Failure{.problem = Problem::ExpansionLimit};
}

const Token* Expander::upcoming() {
  while (contexts_.back().rest.empty()) {
    if (contexts_.size() == floor_ + 1) return nullptr;
    pop();
  }
  return contexts_.back().rest.data();
}

Token Expander::next_unexpanded() {
  if (upcoming() == nullptr) return {};
  std::span<const Token>& rest = contexts_.back().rest;
  Token token = rest.front();
  rest = rest.subspan(1);
  const std::size_t index = index_of(token.name);
  token.painted |= token.kind == TokenKind::Identifier && index < active_.size() && active_[index];
  if (blank_) token.after_blank = *std::exchange(blank_, std::nullopt) || (token.after_blank && was_empty_);
  return token;
}

Token Expander::next() {
  for (;;) {
    const Token token = next_unexpanded();
    if (token.kind != TokenKind::Identifier || token.painted) return token;
    const std::uint32_t definition = state_.read(token.name);
    if (definition == 0) return token;
    const Macro& macro = names_.macro(id_at<TextId>(definition));
    if (macro.is_builtin) return expand_builtin(token, macro.builtin);
    if (!expand(token, macro)) return token;
  }
}

bool Expander::expand(const Token& name, const Macro& macro) {
  if (is_code_ && contexts_.size() == 1) spent_ = 0;
  if (macro.takes_arguments && (upcoming() == nullptr || !upcoming()->is('('))) return false;
  spend(macro.body.size() + 1);
  if (macro.takes_arguments || macro.pastes) {
    Call call{macro};
    if (macro.takes_arguments) collect_arguments(name, call);
    Tokens result;
    result.reserve(macro.body.size() + call.written.size());
    substitute(macro.body, call, result);
    const std::span<const Token> all = result;
    push(name.name, all, std::move(result));
  } else {
    push(name.name, macro.body);
  }
  blank_ = name.after_blank;
  was_empty_ = contexts_.back().rest.empty();
  return true;
}

void Expander::collect_arguments(const Token& name, Call& call) {
  const Macro& macro = call.macro;
  next_unexpanded();
  call.written.reserve(16);
  call.ends.reserve(macro.parameters + 1);
  for (std::size_t depth = 0;;) {
    const Token token = next_unexpanded();
    if (token.kind == TokenKind::End)
      fail(fmt::format("the arguments of {} have no closing parenthesis", name.text));
    spend(1);
    const bool in_rest = macro.is_variadic && call.ends.size() + 1 == macro.parameters;
    if (depth == 0 && (token.is(')') || (token.is(',') && !in_rest))) {
      call.ends.push_back(call.written.size());
      if (token.is(')')) break;
    } else {
      depth += token.is('(') ? 1 : token.is(')') ? -1 : 0;
      call.written.push_back(token);
    }
  }
  if (macro.parameters == 0 && call.ends.size() == 1 && call.written.empty()) call.ends.clear();
  if (macro.is_variadic && call.ends.size() + 1 == macro.parameters) {
    call.omits_rest = true;
    call.ends.push_back(call.written.size());
  }
  call.omits_rest |= macro.parameters == 1 && call.written.empty() && dialect_.has(Trait::DropsLoneComma);
  if (call.ends.size() != macro.parameters)
    fail(fmt::format("{} gets the wrong number of arguments", name.text));
  call.expanded.resize(macro.parameters);
}

std::span<const Token> Expander::expanded_argument(Call& call, std::size_t number) {
  std::optional<Tokens>& known = call.expanded[number];
  if (known) return *known;
  const std::span<const Token> written = call.argument(number);
  if (!std::ranges::contains(written, TokenKind::Identifier, &Token::kind)) return written;
  const Nested nested(depth_);
  const std::size_t outer_floor = std::exchange(floor_, contexts_.size());
  push(Slot::None, written);
  known.emplace().reserve(written.size());
  for (Token token = next(); token.kind != TokenKind::End; token = next()) known->push_back(token);
  pop();
  floor_ = outer_floor;
  blank_.reset();
  return *known;
}

std::string Expander::header_name() {
  const Token first = next();
  const bool is_whole =
      first.kind == TokenKind::HeaderName || (first.kind == TokenKind::String && first.text[0] == '"');
  if (!is_whole && !first.is('<')) fail("a file name in quotes or angle brackets is missing");
  std::string name(first.text);
  for (Token token = first; !is_whole && !token.is('>');) {
    token = next();
    if (token.kind == TokenKind::End) fail("the file name has no closing >");
    if (token.from_counter) surroundings_.need_true_counter();
    if (token.after_blank && (!token.is('>') || dialect_.has(Trait::Clang))) name += ' ';
    spend(token.text.size());
    name += token.text;
  }
  return name;
}

}  // namespace incgraph::preprocess
