#include "libgraph/preprocess/macro.hpp"

#include <algorithm>
#include <unordered_map>

#include "libgraph/preprocess/names.hpp"

namespace incgraph::preprocess {
namespace {

// No definition in a file starts with a line's end.
constexpr char kBuiltinMark = '\n';

bool expects_header_name(const std::vector<Token>& tokens) {
  return tokens.size() >= 2 && tokens.back().is('(') && tokens.end()[-2].text.starts_with("__has_include");
}

// Takes the list from the front of the body, and marks its names in the rest.
void take_parameters(Macro& macro) {
  std::vector<Token>& body = macro.body;
  const auto close = std::ranges::find_if(body, [](const Token& token) { return token.is(')'); });
  std::unordered_map<Slot, std::uint32_t> numbers;
  for (auto token = body.begin() + 1; token < close; ++token) {
    if (token->text == "...") {
      macro.is_variadic = true;
      if (token[-1].kind != TokenKind::Identifier) numbers[Slot::VaArgs] = macro.parameters++;
    } else if (token->kind == TokenKind::Identifier) {
      numbers[token->name] = macro.parameters++;
    }
  }
  body.erase(body.begin(), close == body.end() ? close : close + 1);
  for (Token& token : body) {
    if (const auto number = numbers.find(token.name); number != numbers.end()) {
      token.kind = TokenKind::Parameter;
      token.name = id_at<Slot>(number->second);
    }
  }
}

std::vector<Token> tokenize(std::string_view text, Names& names, Dialect dialect, bool header_names) {
  std::vector<Token> tokens;
  tokens.reserve(std::min<std::size_t>(text.size() / 4 + 1, 32));
  Lexer lexer(text, dialect);
  for (std::size_t end = 0;;) {
    const auto lexeme =
        header_names && expects_header_name(tokens) ? lexer.next_header_name() : lexer.next_on_line();
    if (lexeme.kind == TokenKind::End || lexeme.kind == TokenKind::Unclosed) return tokens;
    if (lexeme.kind == TokenKind::Newline) continue;
    const std::string_view gap(text.data() + end, lexeme.text.data());
    Token token{.text = lexeme.spliced ? names.kept(without_splices(lexeme.text)) : lexeme.text,
                .kind = lexeme.kind,
                .after_blank = !gap.empty() && (gap[0] != '\\' || !without_splices(gap).empty())};
    if (token.kind == TokenKind::Identifier) token.name = names.slot(token.text);
    tokens.push_back(token);
    end = lexer.position();
  }
}

}  // namespace

std::vector<Token> tokenize(std::string_view text, Names& names, Dialect dialect) {
  return tokenize(text, names, dialect, true);
}

Macro parse_macro(std::string_view text, Names& names) {
  if (text.starts_with(kBuiltinMark)) return {.is_builtin = true, .builtin = static_cast<Builtin>(text[1])};
  Macro macro{.body = tokenize(text, names, kModernCpp, false)};
  macro.takes_arguments = !macro.body.empty() && macro.body[0].is('(') && !macro.body[0].after_blank;
  if (macro.takes_arguments) take_parameters(macro);
  macro.pastes = std::ranges::any_of(macro.body, is_paste);
  return macro;
}

Cell definition(std::string_view text, Names& names) {
  text = text.substr(0, text.find('\n'));
  Lexer lexer(text, kModernCpp);
  const Lexer::Lexeme name = lexer.next_on_line();
  if (name.kind != TokenKind::Identifier) return {Slot::None, 0};
  return {names.slot(name.text), index_of(names.text(text.substr(lexer.position())))};
}

Cell definition(const BuiltinName& builtin, Names& names) {
  const std::string text{kBuiltinMark, static_cast<char>(builtin.builtin)};
  return {names.slot(builtin.name), index_of(names.text(text))};
}

}  // namespace incgraph::preprocess
