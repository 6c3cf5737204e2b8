#include "libgraph/doxygen/solve/replay.hpp"

#include <ranges>

#include "libgraph/base/groups.hpp"
#include "libgraph/doxygen/site/site.hpp"

namespace incgraph::doxygen {

Replay replay(std::size_t boxes, std::span<const Arrow> arrows) {
  const Groups<> out(boxes, arrows.size(), [&](std::uint32_t arrow) { return arrows[arrow].from; });
  Replay replay;
  replay.by_number.reserve(boxes);
  std::vector<bool> met(boxes);
  std::vector<std::uint32_t> owner(boxes, kNone);  // As a number, from 1.
  owner[kRoot] = 0;
  for (std::vector<BoxIndex> pending{kRoot}; !pending.empty();) {
    const BoxIndex box = pending.back();
    pending.pop_back();
    if (met[box]) continue;
    met[box] = true;
    replay.by_number.push_back(box);
    for (const std::uint32_t arrow : std::views::reverse(out[box])) {
      const BoxIndex target = arrows[arrow].to;
      if (owner[target] == kNone) owner[target] = static_cast<std::uint32_t>(replay.by_number.size());
      if (!met[target]) pending.push_back(target);
    }
  }
  const std::size_t count = replay.by_number.size();
  const Groups<> runs(count + 1, count, [&](std::uint32_t step) { return owner[replay.by_number[step]]; });
  replay.by_area.reserve(count);
  for (std::size_t run = 0; run <= count; ++run) {
    for (const std::uint32_t step : runs[run]) replay.by_area.push_back(replay.by_number[step]);
  }
  return replay;
}

}  // namespace incgraph::doxygen
