#include "libgraph/base/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

#include "libgraph/os/machine.hpp"

namespace incgraph {
namespace {

std::atomic<std::size_t> chosen_thread_count = 0;

}  // namespace

void set_thread_count(std::size_t count) { chosen_thread_count = count; }

std::size_t thread_count() {
  static const std::size_t processors = os::processor_count();
  return chosen_thread_count > 0 ? chosen_thread_count.load() : processors;
}

void parallel_for(std::size_t count, const std::function<void(std::size_t, std::size_t)>& body) {
  std::atomic<std::size_t> next = 0;
  std::mutex failure_mutex;
  std::exception_ptr failure;
  std::size_t failed_index = count;
  const auto work = [&](std::size_t worker) {
    for (std::size_t index = next++; index < count; index = next++) {
      try {
        body(index, worker);
      } catch (...) {
        next = count;
        const std::scoped_lock lock(failure_mutex);
        if (index < failed_index) failure = std::current_exception();
        failed_index = std::min(index, failed_index);
      }
    }
  };
  {
    std::vector<std::jthread> threads;
    for (std::size_t worker = 1; worker < std::min(thread_count(), count); ++worker) {
      threads.emplace_back(work, worker);
    }
    work(0);
  }
  if (failure) std::rethrow_exception(failure);
}

}  // namespace incgraph
