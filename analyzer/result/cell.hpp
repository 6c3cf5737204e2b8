// One value of a result, with how far it can be trusted.
#pragma once

#include <concepts>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "libgraph/model/certainty.hpp"

namespace incgraph {

using Unknown = std::monostate;

// Describes a thing that has no name. People see the description; programs get null, and it as a label.
struct Unnamed {
  std::string label;
  auto operator<=>(const Unnamed&) const = default;
};

struct Cell;

// Picks from a pool of cells that lists can share: `deps` names the same few paths millions of times.
struct List {
  std::shared_ptr<const std::vector<Cell>> pool;
  std::vector<std::uint32_t> picks;

  static List of(std::vector<Cell> cells);
  std::size_t size() const { return picks.size(); }
  const Cell& operator[](std::size_t index) const;
};

struct Cell {
  std::variant<Unknown, bool, std::int64_t, double, std::string, Unnamed, List> value;
  Certainty certainty = Certainty::Exact;

  Cell() = default;
  Cell(bool flag) : value(flag) {}
  Cell(const char* text) : value(std::string(text)) {}
  Cell(std::string text) : value(std::move(text)) {}
  Cell(Unnamed unnamed) : value(std::move(unnamed)) {}
  Cell(List list) : value(std::move(list)) {}
  Cell(double number, Certainty how = Certainty::Exact) : value(number), certainty(how) {}

  template <std::integral Integer>
  Cell(Integer number, Certainty how = Certainty::Exact)
      : value(static_cast<std::int64_t>(number)), certainty(how) {}

  template <class Number>
  Cell(const std::optional<Number>& number, Certainty how = Certainty::Exact) {
    if (number) *this = Cell(*number, how);
  }

  bool is_known() const { return !std::holds_alternative<Unknown>(value); }

  // Nothing unless the cell holds a number.
  std::optional<double> number() const;
};

inline const Cell& List::operator[](std::size_t index) const { return (*pool)[picks[index]]; }

// Unknown when the text is empty.
Cell text_or_unknown(const std::string& text);

}  // namespace incgraph
