// Puts a file's directives together: pairs the branches of each #if, and recognises an include guard.
#pragma once

#include <optional>
#include <vector>

#include "libgraph/preprocess/outline.hpp"

namespace incgraph::preprocess {

class OutlineBuilder {
 public:
  explicit OutlineBuilder(Names& names) : names_(names) {
    directives_.reserve(64);
    directives_.emplace_back();
  }

  // The code between two directives.
  void add_code(std::uint32_t tokens, bool holds_pragma);
  // `tokens` are the directive's own.
  void add(Directive directive, std::uint32_t tokens);
  // One that spoils the file whichever branches a unit takes. Only the first counts.
  void add_fault(Problem problem, std::uint32_t line, std::string_view detail = "");

  Outline finish(std::uint32_t size) &&;

 private:
  struct Chain {
    std::uint32_t first;  // Indices of its #if and of its latest branch.
    std::uint32_t last;
  };

  bool can_follow(const Directive& branch) const;
  Slot guard() const;

  Names& names_;
  std::vector<Directive> directives_;
  std::vector<Chain> open_;
  std::optional<Directive> fault_;
  std::uint32_t includes_ = 0;
  bool starts_with_code_ = false;
};

}  // namespace incgraph::preprocess
