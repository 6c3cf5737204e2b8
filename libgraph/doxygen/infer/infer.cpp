#include "libgraph/doxygen/infer/infer.hpp"

#include "libgraph/doxygen/infer/estimate.hpp"

namespace incgraph::infer {

std::vector<Finding> infer_arrows(const Drawing& drawing, const Hints& hints) {
  return infer_arrows(drawing, hints, kFittedModel);
}

}  // namespace incgraph::infer
