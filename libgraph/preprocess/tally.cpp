#include "libgraph/preprocess/tally.hpp"

namespace incgraph::preprocess {

std::vector<VisitId> Tally::visits_of(std::span<const Opening> openings, Visits& visits) {
  counts_.clear();
  others_.clear();
  for (const auto [file, visit] : openings) {
    std::uint32_t& position = grown_to(positions_, file);
    if (position >= counts_.size() || counts_[position].file != file) {
      position = counts_.size();
      counts_.push_back({file, {visit, 1}});
    } else if (counts_[position].first.visit == visit) {
      ++counts_[position].first.times;
    } else {
      others_.emplace_back(position, visit);
    }
  }
  std::ranges::sort(others_);
  std::vector<VisitId> result(counts_.size());
  auto other = others_.begin();
  for (std::size_t position = 0; position < counts_.size(); ++position) {
    const Repeated first = counts_[position].first;
    result[position] = first.visit;
    if (first.times == 1 && (other == others_.end() || other->first != position)) continue;
    parts_ = {first};
    for (; other != others_.end() && other->first == position; ++other) {
      if (parts_.back().visit != other->second) parts_.push_back({other->second, 0});
      ++parts_.back().times;
    }
    result[position] = visits.merge(parts_);
  }
  return result;
}

}  // namespace incgraph::preprocess
