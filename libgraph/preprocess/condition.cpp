#include "libgraph/preprocess/condition.hpp"

#include <fmt/core.h>

#include <utility>

#include "libgraph/preprocess/literal.hpp"

namespace incgraph::preprocess {
namespace {

enum class Op : std::uint8_t {
  None,
  Not,
  Complement,
  Comma,
  Choose,
  Or,
  And,
  BitOr,
  BitXor,
  BitAnd,
  Equal,
  Unequal,
  Less,
  Greater,
  AtMost,
  AtLeast,
  ShiftLeft,
  ShiftRight,
  Add,
  Subtract,
  Multiply,
  Divide,
  Remainder,
};

struct Operator {
  std::string_view text;
  std::string_view word;  // C++ spells it so too.
  Op op = Op::None;
  int precedence = 0;  // As a binary operator.
};

constexpr auto kOperators = std::to_array<Operator>({
    {"&&", "and", Op::And, 4},      {"||", "or", Op::Or, 3},        {"!", "not", Op::Not},
    {"==", "", Op::Equal, 8},       {">=", "", Op::AtLeast, 9},     {">", "", Op::Greater, 9},
    {"<", "", Op::Less, 9},         {"<=", "", Op::AtMost, 9},      {"!=", "not_eq", Op::Unequal, 8},
    {"+", "", Op::Add, 11},         {"-", "", Op::Subtract, 11},    {"*", "", Op::Multiply, 12},
    {"/", "", Op::Divide, 12},      {"%", "", Op::Remainder, 12},   {"<<", "", Op::ShiftLeft, 10},
    {">>", "", Op::ShiftRight, 10}, {"&", "bitand", Op::BitAnd, 7}, {"|", "bitor", Op::BitOr, 5},
    {"^", "xor", Op::BitXor, 6},    {"~", "compl", Op::Complement}, {"?", "", Op::Choose, 2},
    {",", "", Op::Comma, 1},
});

// Libraries test for __COUNTER__ with `__COUNTER__ + 1 == __COUNTER__ + 0`, which holds wherever the count
// starts. A value knows how often it holds that start, so that only other uses need the true count.
struct Value : Integer {
  std::int64_t counters = 0;
};

Value truth(bool holds) { return {{holds ? 1U : 0U}}; }
std::int64_t as_signed(const Value& value) { return static_cast<std::int64_t>(value.bits); }
bool is_negative(const Value& value) { return !value.is_unsigned && as_signed(value) < 0; }

bool is_less(const Value& a, const Value& b) {
  return a.is_unsigned || b.is_unsigned ? a.bits < b.bits : as_signed(a) < as_signed(b);
}

// C leaves a shift by a negative or large count undefined, and the two compilers differ.
Value shift(bool left, Value value, const Value& by, Dialect dialect) {
  std::uint64_t count = by.bits;
  if (dialect.has(Trait::Clang)) {
    count = left ? count : std::min<std::uint64_t>(static_cast<std::uint32_t>(count), 63);
  } else if (is_negative(by)) {
    left = !left;
    count = -count;
  }
  const std::uint64_t fill = !left && is_negative(value) ? ~std::uint64_t{0} : 0;
  value.bits = count >= 64 ? fill : left ? value.bits << count : ((value.bits ^ fill) >> count) ^ fill;
  return value;
}

std::uint64_t divide(bool remainder, const Value& a, const Value& b) {
  if (a.is_unsigned || b.is_unsigned) return remainder ? a.bits % b.bits : a.bits / b.bits;
  if (as_signed(b) == -1) return remainder ? 0 : -a.bits;  // The least number would trap.
  return remainder ? as_signed(a) % as_signed(b) : as_signed(a) / as_signed(b);
}

class Evaluator {
 public:
  explicit Evaluator(Expander& expander) : expander_(expander) { advance(); }

  bool evaluate() {
    const Value value = expression(1, true);
    if (token_.kind != TokenKind::End) unexpected();
    return holds(value);
  }

 private:
  void advance() {
    token_ = expander_.next();
    operator_ = {};
    const bool is_word =
        token_.kind == TokenKind::Identifier && expander_.dialect().has(Trait::WordOperators);
    if (!is_word && token_.kind != TokenKind::Punctuator) return;
    for (const Operator& candidate : kOperators) {
      if (token_.text != (is_word ? candidate.word : candidate.text)) continue;
      operator_ = candidate;
      return;
    }
  }

  [[noreturn]] void unexpected() const {
    fail(token_.kind == TokenKind::End ? "the condition ends too early"
                                       : fmt::format("{} is out of place in the condition", token_.text));
  }

  void expect(char punctuator) {
    if (!token_.is(punctuator)) unexpected();
    advance();
  }

  Value settled(Value value) {
    if (std::exchange(value.counters, 0) != 0) expander_.surroundings().need_true_counter();
    return value;
  }

  bool holds(const Value& value) { return settled(value).bits != 0; }

  // What is not `live` is parsed, but may divide by zero.
  Value expression(int least_precedence, bool live) {
    const Nested nested(depth_);
    Value left = operand(live);
    while (operator_.precedence >= least_precedence) {
      const Operator current = operator_;
      advance();
      if (current.op == Op::Choose) {
        left = choose(holds(left), live);
      } else {
        const bool decided = (current.op == Op::And && !holds(left)) || (current.op == Op::Or && holds(left));
        left = apply(current.op, left, expression(current.precedence + 1, live && !decided), live);
      }
    }
    return left;
  }

  Value choose(bool first, bool live) {
    const Value a = expression(1, live && first);
    expect(':');
    const Value b = expression(2, live && !first);
    Value chosen = first ? a : b;
    chosen.is_unsigned = a.is_unsigned || b.is_unsigned;
    return chosen;
  }

  Value apply(Op op, const Value& a, const Value& b, bool live) {
    const bool is_unsigned = a.is_unsigned || b.is_unsigned;
    if (op == Op::Add) return {{a.bits + b.bits, is_unsigned}, a.counters + b.counters};
    if (op == Op::Subtract) return {{a.bits - b.bits, is_unsigned}, a.counters - b.counters};
    if ((op != Op::Equal && op != Op::Unequal) || a.counters != b.counters) {
      settled(a);
      settled(b);
    }
    switch (op) {
      case Op::Or:
        return truth(a.bits != 0 || b.bits != 0);
      case Op::And:
        return truth(a.bits != 0 && b.bits != 0);
      case Op::Equal:
        return truth(a.bits == b.bits);
      case Op::Unequal:
        return truth(a.bits != b.bits);
      case Op::Less:
        return truth(is_less(a, b));
      case Op::Greater:
        return truth(is_less(b, a));
      case Op::AtMost:
        return truth(!is_less(b, a));
      case Op::AtLeast:
        return truth(!is_less(a, b));
      case Op::BitOr:
        return {{a.bits | b.bits, is_unsigned}};
      case Op::BitXor:
        return {{a.bits ^ b.bits, is_unsigned}};
      case Op::BitAnd:
        return {{a.bits & b.bits, is_unsigned}};
      case Op::Multiply:
        return {{a.bits * b.bits, is_unsigned}};
      case Op::ShiftLeft:
      case Op::ShiftRight:
        return shift(op == Op::ShiftLeft, a, b, expander_.dialect());
      case Op::Divide:
      case Op::Remainder:
        if (b.bits == 0 && live) fail("the condition divides by zero");
        return {{b.bits == 0 ? 0 : divide(op == Op::Remainder, a, b), is_unsigned}};
      default:
        return b;
    }
  }

  Value operand(bool live) {
    const Op op = operator_.op;
    if (op == Op::Not || op == Op::Complement || op == Op::Add || op == Op::Subtract) {
      const Nested nested(depth_);
      advance();
      const Value value = settled(operand(live));
      if (op == Op::Not) return truth(value.bits == 0);
      return {{op == Op::Add        ? value.bits
               : op == Op::Subtract ? -value.bits
                                    : ~value.bits,
               value.is_unsigned}};
    }
    if (token_.is('(')) {
      advance();
      const Value value = expression(1, live);
      expect(')');
      return value;
    }
    const Value value = primary();
    advance();
    return value;
  }

  Value primary() {
    if (token_.kind == TokenKind::Number) return {number_value(token_.text), token_.from_counter ? 1 : 0};
    if (token_.kind == TokenKind::Character) return {character_value(token_.text, expander_.dialect())};
    if (token_.kind != TokenKind::Identifier || operator_.op != Op::None) unexpected();
    if (token_.name == Slot::Defined) return truth(is_defined());
    return truth(token_.name == Slot::True && expander_.dialect().has(Trait::TrueIsOne));
  }

  bool is_defined() {
    Token name = expander_.next_unexpanded();
    const bool in_parentheses = name.is('(');
    if (in_parentheses) name = expander_.next_unexpanded();
    if (name.kind != TokenKind::Identifier || (in_parentheses && !expander_.next_unexpanded().is(')'))) {
      fail("`defined` needs the name of a macro");
    }
    return expander_.is_defined(name.name);
  }

  Expander& expander_;
  Token token_;
  Operator operator_;
  std::size_t depth_ = 0;
};

}  // namespace

bool evaluate_condition(Expander& expander) { return Evaluator(expander).evaluate(); }

}  // namespace incgraph::preprocess
