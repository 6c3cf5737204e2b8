// Builds a macro's replacement from its body and its arguments: #, ##, __VA_OPT__ and GNU's comma.
#include "libgraph/preprocess/expander.hpp"

namespace incgraph::preprocess {

void Expander::substitute(std::span<const Token> body, Call& call, Tokens& out) {
  const Macro& macro = call.macro;
  bool pastes = false;
  bool has_left = false;  // An empty argument leaves nothing to paste to.
  Tokens made;
  for (std::size_t at = 0; at < body.size(); ++at) {
    const Token& first = body[at];
    if (is_paste(first)) {
      pastes = true;
      continue;
    }
    const auto is_option = [&](const Token& token) {
      return macro.is_variadic && token.kind == TokenKind::Identifier && token.name == Slot::VaOpt;
    };
    const bool quotes = macro.takes_arguments && is_hash(first.text) && at + 1 < body.size() &&
                        (body[at + 1].kind == TokenKind::Parameter || is_option(body[at + 1]));
    const Token& operand = body[quotes ? ++at : at];
    std::span<const Token> piece(&operand, 1);
    if (operand.kind == TokenKind::Parameter) {
      const std::size_t number = index_of(operand.name);
      const bool is_raw = quotes || pastes || (at + 1 < body.size() && is_paste(body[at + 1]));
      piece = is_raw ? call.argument(number) : expanded_argument(call, number);
      if (pastes && has_left && !quotes && macro.is_variadic && number + 1 == macro.parameters &&
          out.back().is(',')) {
        if (call.omits_rest) out.pop_back();
        pastes = false;
      }
    } else if (is_option(operand)) {
      made.clear();
      at += optional_part(body.subspan(at), call, made);
      piece = made;
    }
    if (quotes) piece = made = {stringize(piece)};
    spend(piece.size());
    if (!piece.empty()) {
      if (pastes && has_left) {
        paste(piece.front(), out);
      } else {
        out.push_back(piece.front());
        out.back().after_blank = first.after_blank && !pastes;
      }
      out.insert(out.end(), piece.begin() + 1, piece.end());
    }
    has_left = !piece.empty() || (pastes && has_left);
    pastes = false;
  }
}

// `body` starts with __VA_OPT__. Returns the index of its closing parenthesis.
std::size_t Expander::optional_part(std::span<const Token> body, Call& call, Tokens& out) {
  const Nested nested(depth_);
  if (body.size() < 2 || !body[1].is('(')) fail("__VA_OPT__ has no opening parenthesis");
  std::size_t close = 2;
  for (std::size_t depth = 0; close < body.size() && (depth > 0 || !body[close].is(')')); ++close) {
    depth += body[close].is('(') ? 1 : body[close].is(')') ? -1 : 0;
  }
  if (close == body.size()) fail("__VA_OPT__ has no closing parenthesis");
  if (!expanded_argument(call, call.macro.parameters - 1).empty())
    substitute(body.subspan(2, close - 2), call, out);
  return close;
}

// Two tokens that make no single one stay two, as they do in assembly.
void Expander::paste(const Token& right, Tokens& out) {
  Token& left = out.back();
  if (left.from_counter || right.from_counter) surroundings_.need_true_counter();
  const std::string joined = std::string(left.text).append(right.text);
  spend(joined.size() / sizeof(Token));
  const Lexer::Lexeme lexeme = Lexer(joined, dialect_).next();
  if (lexeme.text.size() < joined.size() || lexeme.kind < TokenKind::Identifier) return out.push_back(right);
  left = {.kind = lexeme.kind, .after_blank = left.after_blank};
  if (lexeme.kind == TokenKind::Identifier) left.name = names_.slot(joined);
  left.text = lexeme.kind == TokenKind::Identifier ? names_[left.name] : names_.kept(joined);
}

Token Expander::stringize(std::span<const Token> tokens) {
  std::string text = "\"";
  for (const Token& token : tokens) {
    if (token.from_counter) surroundings_.need_true_counter();
    spend(1 + token.text.size() / sizeof(Token));
    if (token.after_blank && text.size() > 1) text += ' ';
    const bool is_literal = token.kind == TokenKind::String || token.kind == TokenKind::Character;
    for (const char c : token.text) {
      if (is_literal && (c == '"' || c == '\\')) text += '\\';
      text += c;
    }
  }
  return {.text = names_.kept(text + '"'), .kind = TokenKind::String};
}

}  // namespace incgraph::preprocess
