#include "libgraph/os/interrupt.hpp"

#include <csignal>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

namespace incgraph::os {
namespace {

struct Registry {
  std::mutex mutex;
  std::vector<const Cleanup*> cleanups;
};

Registry& registry() {
  static auto* const instance = new Registry;  // Never destroyed: a signal may come while the program exits.
  return *instance;
}

void wait_for_signal(sigset_t signals) {
  int signal = 0;
  sigwait(&signals, &signal);
  // Held to the end, so that no other thread starts anything new.
  const std::scoped_lock lock(registry().mutex);
  const auto& cleanups = registry().cleanups;
  for (std::size_t i = cleanups.size(); i-- > 0;) cleanups[i]->undo();
  pthread_sigmask(SIG_UNBLOCK, &signals, nullptr);
  std::raise(signal);
}

}  // namespace

void clean_up_on_interrupt() {
  sigset_t signals;
  sigemptyset(&signals);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    struct sigaction current{};
    sigaction(signal, nullptr, &current);
    if (current.sa_handler != SIG_IGN) sigaddset(&signals, signal);  // nohup keeps its meaning.
  }
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  std::thread(wait_for_signal, signals).detach();
  std::signal(SIGPIPE, SIG_DFL);  // A closed pipe ends us quietly, even if our parent ignores the signal.
  std::signal(SIGXFSZ, SIG_IGN);  // A file size limit is reported like a full disk.
}

Cleanup::Cleanup(const std::function<void()>& make, std::function<void()> undo) : undo_(std::move(undo)) {
  const std::scoped_lock lock(registry().mutex);
  make();
  registry().cleanups.push_back(this);
}

Cleanup::~Cleanup() {
  const std::scoped_lock lock(registry().mutex);
  undo();
  std::erase(registry().cleanups, this);
}

}  // namespace incgraph::os
