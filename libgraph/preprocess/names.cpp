#include "libgraph/preprocess/names.hpp"

namespace incgraph::preprocess {

Names::Names() {
  // In the order of Slot's own values.
  for (const char* word : {"defined", "__VA_ARGS__", "__VA_OPT__", "_Pragma", "true"}) slot(word);
  for (const Slot mode : {Slot::Dialect, Slot::Carriers, Slot::TracksOpenings}) {
    slot({Role::Mode, {index_of(mode)}});
  }
}

const Macro& Names::macro(TextId definition) {
  std::atomic<const Macro*>& shared = texts_[definition].macro;
  const Macro* known = shared.load(std::memory_order_acquire);
  if (known != nullptr) return *known;
  auto parsed = std::make_unique<Macro>(parse_macro((*this)[definition], *this));
  return shared.compare_exchange_strong(known, parsed.get()) ? *parsed.release() : *known;
}

}  // namespace incgraph::preprocess
