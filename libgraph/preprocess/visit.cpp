#include "libgraph/preprocess/visit.hpp"

#include <cstring>

namespace incgraph::preprocess {

VisitId Visits::add(const Visit& visit) {
  thread_local std::string key;
  key.assign(bytes_of(Head{visit.file, visit.reads, visit.tokens})).append(bytes_of(visit.steps));
  return visits_.intern(key);
}

Visit Visits::operator[](VisitId id) const {
  const std::string_view key = visits_.key(id);
  Head head{};
  std::memcpy(&head, key.data(), sizeof head);
  const auto* steps = reinterpret_cast<const Step*>(key.data() + sizeof head);
  return {head.file, head.reads, head.tokens, {steps, (key.size() - sizeof head) / sizeof(Step)}};
}

VisitId Visits::merge(std::span<const Repeated> visits) {
  if (const VisitId known = merges_.find(bytes_of(visits)); known != VisitId{}) return merges_[known];
  Visit merged{.reads = 0};
  std::vector<Step> steps;
  for (const auto [id, times] : visits) {
    const Visit visit = (*this)[id];
    merged.file = visit.file;
    merged.reads += visit.reads * times;
    merged.tokens += visit.tokens * times;
    steps.append_range(visit.steps);
  }
  std::ranges::sort(steps);
  steps.erase(std::unique(steps.begin(), steps.end()), steps.end());
  merged.steps = steps;
  return merges_[merges_.intern(bytes_of(visits), add(merged))];
}

}  // namespace incgraph::preprocess
