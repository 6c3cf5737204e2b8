// How the model's enums are spelt in snapshots and results, in the order of their values.
#pragma once

#include <array>
#include <string_view>

#include "libgraph/model/entities.hpp"

namespace incgraph {

// The format of snapshots and JSON rows.
inline constexpr int kSchemaVersion = 1;

template <std::size_t Count>
using Names = std::array<std::string_view, Count>;

constexpr Names<3> names_of(FileKind) { return {"source", "header", "external"}; }
constexpr Names<3> names_of(Evidence) { return {"stated", "proved", "inferred"}; }
constexpr Names<4> names_of(InputKind) { return {"doxygen", "database", "log", "tree"}; }
constexpr Names<4> names_of(Certainty) { return {"exact", "lower_bound", "upper_bound", "estimate"}; }

template <class Enum>
constexpr std::string_view name_of(Enum value) {
  return names_of(value)[static_cast<std::size_t>(value)];
}

}  // namespace incgraph
