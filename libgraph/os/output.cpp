#include "libgraph/os/output.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>

#include <cstdio>
#include <optional>

#include "libgraph/base/diagnostic.hpp"
#include "libgraph/os/descriptor.hpp"
#include "libgraph/os/files.hpp"
#include "libgraph/os/interrupt.hpp"

namespace incgraph::os {

struct Output::Target {
  std::string name;
  std::string final_path;
  std::string draft_path;  // Empty when writing straight to a stream or device.
  std::optional<Cleanup> remove_draft;
  Descriptor file;

  [[noreturn]] void fail() const {
    throw Error({.file = name,
                 .cause = "cannot be written: " + last_error(),
                 .remedy = "check that its folder exists, is writable and has free space"});
  }

  void open_draft() {
    final_path = real_path(name);
    struct stat old{};
    const bool replaces = ::stat(final_path.c_str(), &old) == 0;
    if (replaces && ::access(final_path.c_str(), W_OK) != 0) fail();
    draft_path = fmt::format("{}.{}.part", final_path, ::getpid());
    remove_draft.emplace(
        [&] {
          file = Descriptor(::open(draft_path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
          if (!file.is_open()) fail();
        },
        [path = draft_path] { ::unlink(path.c_str()); });
    if (replaces) ::fchmod(file.number(), old.st_mode);
  }
};

Output::Output(const std::string& path) : target_(std::make_unique<Target>()) {
  target_->name = path;
  if (path.empty() || path == "-") {
    target_->name = "standard output";
    target_->file = Descriptor(::fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0));
  } else if (const PathKind kind = kind_of(path); kind == PathKind::File || kind == PathKind::Missing) {
    target_->open_draft();
  } else {
    target_->file = Descriptor(::open(path.c_str(), O_WRONLY | O_CLOEXEC));
  }
  if (!target_->file.is_open()) target_->fail();
}

Output::~Output() = default;

void Output::drain(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(target_->file.number(), bytes.data(), bytes.size());
    if (written < 0) target_->fail();
    bytes.remove_prefix(static_cast<std::size_t>(written));
  }
}

void Output::finish() {
  flush();
  if (target_->draft_path.empty()) return;
  if (std::rename(target_->draft_path.c_str(), target_->final_path.c_str()) != 0) target_->fail();
}

}  // namespace incgraph::os
