// Loops spread over the threads that the user allows.
#pragma once

#include <cstddef>
#include <functional>

namespace incgraph {

// The default is one thread for each processor that this process may use.
void set_thread_count(std::size_t count);
std::size_t thread_count();

// Calls `body(index, worker)` for each index below `count`, handing them out in ascending order. `worker` is
// below thread_count() and lets each thread keep its own scratch space. If bodies throw, the loop stops and
// the exception of the lowest index is rethrown, so thread timing cannot change the message.
void parallel_for(std::size_t count, const std::function<void(std::size_t index, std::size_t worker)>& body);

}  // namespace incgraph
