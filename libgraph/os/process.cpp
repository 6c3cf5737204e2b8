#include "libgraph/os/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>

#include <array>
#include <csignal>
#include <thread>

#include "libgraph/base/diagnostic.hpp"
#include "libgraph/base/text.hpp"
#include "libgraph/os/descriptor.hpp"
#include "libgraph/os/files.hpp"
#include "libgraph/os/interrupt.hpp"
#include "libgraph/os/machine.hpp"

namespace incgraph::os {
namespace {

using Clock = std::chrono::steady_clock;

[[noreturn]] void cannot_start(const Invocation& invocation) {
  throw Error({.file = invocation.program,
               .cause = "cannot be started: " + last_error(),
               .remedy = "check that the program is installed and that its working folder exists"});
}

struct Pipe {
  Descriptor reader;
  Descriptor writer;

  explicit Pipe(const Invocation& invocation) {
    std::array<int, 2> ends{};
    if (::pipe2(ends.data(), O_CLOEXEC) != 0) cannot_start(invocation);
    reader = Descriptor(ends[0]);
    writer = Descriptor(ends[1]);
  }
};

// A file in memory rather than a pipe, so that feeding the program can neither block nor raise SIGPIPE.
Descriptor input_of(const Invocation& invocation) {
  Descriptor file(::memfd_create("input", MFD_CLOEXEC));
  const std::string& text = invocation.input;
  if (::pwrite(file.number(), text.data(), text.size(), 0) != std::ssize(text)) cannot_start(invocation);
  return file;
}

std::vector<char*> pointers_to(const std::vector<std::string>& words) {
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 1);
  for (const std::string& word : words) pointers.push_back(const_cast<char*>(word.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

// The child leads its own process group, so that one signal ends a driver and the compiler that it started.
pid_t spawn(const Invocation& invocation, const std::array<int, 3>& streams) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int stream = 0; stream < 3; ++stream)
    posix_spawn_file_actions_adddup2(&actions, streams[stream], stream);
  if (!invocation.folder.empty()) posix_spawn_file_actions_addchdir_np(&actions, invocation.folder.c_str());
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t none;
  sigemptyset(&none);
  posix_spawnattr_setsigmask(&attributes, &none);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);
  pid_t child = 0;
  const int error =
      ::posix_spawn(&child, invocation.program.c_str(), &actions, &attributes,
                    pointers_to(invocation.arguments).data(), pointers_to(invocation.environment).data());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  errno = error;
  if (error != 0) cannot_start(invocation);
  return child;
}

// Reads both streams to their ends. False when the deadline comes first.
bool collect(const Pipe& output, const Pipe& errors, Clock::time_point deadline, Outcome& outcome) {
  std::array<pollfd, 2> streams{{{output.reader.number(), POLLIN, 0}, {errors.reader.number(), POLLIN, 0}}};
  const std::array texts{&outcome.output, &outcome.errors};
  std::array<char, 1 << 16> buffer;
  while (streams[0].fd >= 0 || streams[1].fd >= 0) {
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now()).count();
    if (left <= 0) return false;
    if (::poll(streams.data(), streams.size(), static_cast<int>(left)) <= 0) continue;
    for (std::size_t i = 0; i < streams.size(); ++i) {
      if (streams[i].revents == 0) continue;
      const ssize_t got = ::read(streams[i].fd, buffer.data(), buffer.size());
      if (got <= 0) streams[i].fd = -1;
      if (got > 0 && texts[i]->size() < kMaxFileBytes) texts[i]->append(buffer.data(), got);
    }
  }
  return true;
}

// Leaves the child unreaped, so that its number cannot be reused before its group is signalled.
bool wait_for_exit(pid_t child, Clock::time_point deadline) {
  for (std::chrono::microseconds pause{20}; Clock::now() < deadline; pause += pause / 4) {
    siginfo_t info{};
    if (::waitid(P_PID, child, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0) return true;
    std::this_thread::sleep_for(pause);
  }
  return false;
}

}  // namespace

Outcome run(const Invocation& invocation) {
  const Descriptor input = input_of(invocation);
  Pipe output(invocation);
  Pipe errors(invocation);
  Outcome outcome;
  pid_t child = 0;
  int status = 0;
  {
    const Cleanup running(
        [&] { child = spawn(invocation, {input.number(), output.writer.number(), errors.writer.number()}); },
        [&] {
          ::kill(-child, SIGKILL);
          ::waitpid(child, &status, 0);
        });
    output.writer = Descriptor();
    errors.writer = Descriptor();
    const auto deadline = Clock::now() + invocation.time_limit;
    outcome.timed_out = !collect(output, errors, deadline, outcome) || !wait_for_exit(child, deadline);
  }
  outcome.status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  return outcome;
}

std::optional<std::string> find_on_path(const std::string& name) {
  const std::string folders = environment_variable("PATH").value_or("");
  for (const std::string_view folder : split(folders, ':')) {
    std::string path = std::string(folder) + '/' + name;
    if (folder.starts_with('/') && kind_of(path) == PathKind::File && ::access(path.c_str(), X_OK) == 0) {
      return path;
    }
  }
  return std::nullopt;
}

std::vector<std::string> inherited(const std::vector<const char*>& names) {
  std::vector<std::string> variables;
  for (const char* name : names) {
    if (const auto value = environment_variable(name)) variables.push_back(name + ('=' + *value));
  }
  return variables;
}

}  // namespace incgraph::os
