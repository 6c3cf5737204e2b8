// What can keep a unit from being read in full, and the limits that keep bad input from running for long.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

namespace incgraph::preprocess {

inline constexpr std::size_t kMaxSourceBytes = std::size_t{256} << 20;
inline constexpr std::size_t kMaxExpansionTokens = 1'000'000;  // For one directive.
inline constexpr std::size_t kMaxNesting = 1'000;              // Of macro arguments, or of an expression.
inline constexpr std::size_t kMaxInclusions = 1'000'000;       // For one unit.

enum class Problem : std::uint16_t {
  None,
  MissingHeader,
  SpecialFile,
  Unreadable,
  ErrorDirective,
  UnclosedIf,
  StrayBranch,
  UnclosedComment,
  BadDirective,
  ModuleImport,
  TooDeep,
  TooManyInclusions,
  ExpansionLimit,
};

// Thrown when a directive cannot be expanded or evaluated.
struct Failure {
  Problem problem = Problem::BadDirective;
  std::string detail;
};

[[noreturn]] inline void fail(std::string detail) { throw Failure{.detail = std::move(detail)}; }

// Counts how deep calls go, so that no input can overflow the stack.
class Nested {
 public:
  explicit Nested(std::size_t& depth) : depth_(depth) {
    if (depth_ == kMaxNesting) throw Failure{.problem = Problem::ExpansionLimit};
    ++depth_;
  }
  Nested(const Nested&) = delete;
  Nested& operator=(const Nested&) = delete;
  ~Nested() { --depth_; }

 private:
  std::size_t& depth_;
};

}  // namespace incgraph::preprocess
