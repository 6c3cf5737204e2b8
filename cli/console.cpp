#include "cli/console.hpp"

#include <fmt/core.h>

#include <chrono>
#include <cstdio>
#include <mutex>

#include "analyzer/render/text.hpp"
#include "libgraph/base/progress.hpp"
#include "libgraph/base/text.hpp"
#include "libgraph/os/interrupt.hpp"
#include "libgraph/os/machine.hpp"

namespace incgraph::cli {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr const char* kClearLine = "\r\x1B[K";

struct {
  std::mutex mutex;
  Clock::time_point next_drawing = Clock::now() + 400ms;
  bool is_shown = false;
} bar;

void clear_bar() {
  if (std::exchange(bar.is_shown, false)) std::fputs(kClearLine, stderr);
}

void draw(std::string_view task, std::size_t done, std::size_t total) {
  constexpr std::size_t kCells = 24;
  const std::scoped_lock lock(bar.mutex);
  if (done >= total) clear_bar();
  if (done >= total || Clock::now() < bar.next_drawing) return;
  bar.next_drawing = Clock::now() + 100ms;
  bar.is_shown = true;
  const std::string filled(kCells * done / total, '#');
  const std::string line = fmt::format("{} [{:<{}}] {}/{}", printable(task), filled, kCells, done, total);
  std::fputs((kClearLine + line.substr(0, os::terminal_width(stderr).value_or(80) - 1)).c_str(), stderr);
}

}  // namespace

void tell(std::string_view label, const Diagnostic& diagnostic) {
  const std::string text = fmt::format("incgraph: {}: {}", label, to_string(diagnostic));
  for (const std::string_view line : split(text, '\n'))
    std::fputs((as_utf8(printable(line)) + '\n').c_str(), stderr);
}

void tell(const Diagnostic& diagnostic) {
  tell(diagnostic.severity == Severity::Note ? "note" : "incomplete", diagnostic);
}

void show_progress_on_terminal() {
  if (!os::terminal_width(stderr) || os::environment_variable("TERM") == "dumb") return;
  Progress::set_observer(draw);
  static const os::Cleanup on_interrupt([] {},
                                        [] {
                                          const std::scoped_lock lock(bar.mutex);
                                          clear_bar();
                                        });
}

}  // namespace incgraph::cli
