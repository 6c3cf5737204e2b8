// Macro expansion, as GCC and Clang do it: a stack of token lists, in which a macro is switched off while
// its own list is being read. Tokens come out one at a time, so that `defined` can take its operand raw.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "libgraph/preprocess/state.hpp"

namespace incgraph::preprocess {

// What built-in macros need to know.
class Surroundings {
 public:
  virtual ~Surroundings() = default;

  // The token that a macro such as __LINE__ stands for.
  virtual std::string value_of(Builtin builtin) = 0;
  // `name` has its quotes or brackets.
  virtual bool has_include(std::string_view name, bool next) = 0;
  virtual std::uint32_t answer(std::string_view question) = 0;
  // The result depends on how often __COUNTER__ was used in the code so far.
  virtual void need_true_counter() = 0;
};

// Its functions throw Failure.
class Expander {
 public:
  Expander(Names& names, State& state, Surroundings& surroundings)
      : names_(names), state_(state), surroundings_(surroundings) {}

  // In code, the limit on expansion holds for each use of a macro, not for all of them together.
  void start(std::vector<Token> tokens, Dialect dialect, bool is_code = false);

  // Both give TokenKind::End from the end on.
  Token next();
  Token next_unexpanded();

  // "name" or <name>, from one token or several.
  std::string header_name();

  bool is_defined(Slot name) { return state_.read(name) != 0; }
  bool is_in_code() const { return is_code_; }
  Dialect dialect() const { return dialect_; }
  Surroundings& surroundings() { return surroundings_; }

 private:
  using Tokens = std::vector<Token>;

  struct Context {
    std::span<const Token> rest;
    Slot macro = Slot::None;
    Tokens owned;  // Empty when `rest` is a macro's own body or an argument.
  };

  struct Call {
    const Macro& macro;
    Tokens written;                   // The arguments, one after another.
    std::vector<std::uint32_t> ends;  // Of each, in `written`.
    std::vector<std::optional<Tokens>> expanded;
    bool omits_rest = false;  // Nothing, not even a comma, was written for `...`.

    std::span<const Token> argument(std::size_t number) const;
  };

  void push(Slot macro, std::span<const Token> tokens, Tokens owned = {});
  void pop();
  const Token* upcoming();
  void spend(std::size_t tokens);
  bool expand(const Token& name, const Macro& macro);
  void collect_arguments(const Token& name, Call& call);
  std::span<const Token> expanded_argument(Call& call, std::size_t number);

  // In substitution.cpp.
  void substitute(std::span<const Token> body, Call& call, Tokens& out);
  std::size_t optional_part(std::span<const Token> body, Call& call, Tokens& out);
  void paste(const Token& right, Tokens& out);
  Token stringize(std::span<const Token> tokens);

  // In builtins.cpp.
  Token expand_builtin(const Token& name, Builtin builtin);
  std::string question(const Token& name, bool expands);
  void expect(char punctuator, const Token& name);

  Names& names_;
  State& state_;
  Surroundings& surroundings_;
  Dialect dialect_;
  std::vector<Context> contexts_;
  std::size_t floor_ = 0;     // The context at whose end the input ends: the line, or an argument.
  std::vector<bool> active_;  // By slot.
  std::size_t spent_ = 0;
  std::size_t depth_ = 0;
  bool is_code_ = false;
  std::optional<bool> blank_;  // What the next token inherits from the macro's name that it replaces.
  bool was_empty_ = false;     // That macro gave nothing, so the token keeps its own blank too.
};

}  // namespace incgraph::preprocess
