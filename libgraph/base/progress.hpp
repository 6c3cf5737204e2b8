// Long work counts its steps here. The libraries show nothing themselves: a program that wants a
// progress bar sets an observer.
#pragma once

#include <atomic>
#include <cstddef>
#include <string>
#include <string_view>

namespace incgraph {

class Progress {
 public:
  // Called from any thread after each step, and with `done == total` when the task ends.
  using Observer = void (*)(std::string_view task, std::size_t done, std::size_t total);
  static void set_observer(Observer observer);

  Progress(std::string task, std::size_t total);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  void advance();

 private:
  std::string task_;
  std::size_t total_;
  std::atomic<std::size_t> done_ = 0;
};

}  // namespace incgraph
