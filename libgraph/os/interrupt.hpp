// Whatever we leave in the system (a child process, a scratch folder, a half-written file) is undone both
// when its owner goes out of scope and when the user interrupts the program.
#pragma once

#include <functional>

namespace incgraph::os {

// Call first thing in main: threads started later inherit the signal mask that this relies on.
void clean_up_on_interrupt();

class Cleanup {
 public:
  // An interrupt cannot fall between `make` and the registration of `undo`.
  Cleanup(const std::function<void()>& make, std::function<void()> undo);
  Cleanup(const Cleanup&) = delete;
  Cleanup& operator=(const Cleanup&) = delete;
  ~Cleanup();

  void undo() const { undo_(); }

 private:
  std::function<void()> undo_;
};

}  // namespace incgraph::os
