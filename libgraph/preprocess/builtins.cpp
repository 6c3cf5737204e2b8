// Expands the macros that the compiler itself provides, such as __LINE__ and __has_include.
#include <fmt/core.h>

#include "libgraph/preprocess/expander.hpp"

namespace incgraph::preprocess {

Token Expander::expand_builtin(const Token& name, Builtin builtin) {
  const Nested nested(depth_);
  std::string text;
  switch (builtin) {
    case Builtin::None:
      return name;
    case Builtin::HasInclude:
    case Builtin::HasIncludeNext:
      expect('(', name);
      text = surroundings_.has_include(header_name(), builtin == Builtin::HasIncludeNext) ? "1" : "0";
      expect(')', name);
      break;
    case Builtin::HasEmbed:
      fail("__has_embed is not supported");
    case Builtin::Question:
    case Builtin::ExpandedQuestion:
    case Builtin::BuiltinQuestion: {
      const bool expands = builtin == Builtin::BuiltinQuestion ? !dialect_.has(Trait::Clang)
                                                               : builtin == Builtin::ExpandedQuestion;
      text = std::to_string(surroundings_.answer(question(name, expands)));
      break;
    }
    default:
      text = surroundings_.value_of(builtin);
  }
  return {.text = names_.kept(text),
          .kind = text.starts_with('"') ? TokenKind::String : TokenKind::Number,
          .after_blank = name.after_blank,
          .from_counter = builtin == Builtin::Counter};
}

// The compiler will read the question, so it holds nothing but names, colons and a warning's flag.
std::string Expander::question(const Token& name, bool expands) {
  expect('(', name);
  std::string argument;
  for (Token token; !(token = expands ? next() : next_unexpanded()).is(')');) {
    if (token.kind == TokenKind::End) fail(fmt::format("{} has no closing parenthesis", name.text));
    spend(token.text.size());
    argument += token.text;
  }
  const bool is_flag = name.text == "__has_warning" && argument.size() > 2 && argument.starts_with('"') &&
                       argument.ends_with('"');
  const std::string_view inside =
      is_flag ? std::string_view(argument).substr(1, argument.size() - 2) : argument;
  const std::string_view allowed = is_flag ? "-+=#" : ":";
  if (inside.empty() ||
      !std::ranges::all_of(inside, [&](char c) { return is_word(c) || allowed.contains(c); })) {
    fail(fmt::format("{} needs a name as its argument", name.text));
  }
  return fmt::format("{}({})", name.text, argument);
}

void Expander::expect(char punctuator, const Token& name) {
  if (!next().is(punctuator)) fail(fmt::format("{} lacks its '{}'", name.text, punctuator));
}

}  // namespace incgraph::preprocess
