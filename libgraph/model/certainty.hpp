// How far a figure can be trusted. It travels with the figure, so that no renderer shows a guess as a fact.
#pragma once

#include <cstdint>

namespace incgraph {

enum class Certainty : std::uint8_t {
  Exact = 0,
  AtLeast = 1,   // Something is missing from the input.
  AtMost = 2,    // Something that would lower the figure is missing.
  Estimate = 3,  // It rests on a guess, or may be off in both directions.
};

// The certainty of a figure that grows with both.
constexpr Certainty operator|(Certainty a, Certainty b) {
  return static_cast<Certainty>(static_cast<unsigned>(a) | static_cast<unsigned>(b));
}

constexpr Certainty& operator|=(Certainty& a, Certainty b) { return a = a | b; }

}  // namespace incgraph
