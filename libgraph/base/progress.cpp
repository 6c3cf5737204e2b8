#include "libgraph/base/progress.hpp"

#include <utility>

namespace incgraph {
namespace {

Progress::Observer current_observer = nullptr;

}  // namespace

void Progress::set_observer(Observer observer) { current_observer = observer; }

Progress::Progress(std::string task, std::size_t total) : task_(std::move(task)), total_(total) {}

Progress::~Progress() {
  if (current_observer != nullptr) current_observer(task_, total_, total_);
}

void Progress::advance() {
  if (current_observer != nullptr) current_observer(task_, ++done_, total_);
}

}  // namespace incgraph
