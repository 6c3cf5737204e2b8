#include "libgraph/os/files.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>

#include <algorithm>
#include <deque>
#include <filesystem>
#include <memory>
#include <set>

#include "libgraph/os/descriptor.hpp"
#include "libgraph/os/output.hpp"

namespace incgraph::os {
namespace {

Diagnostic cannot_read(const std::string& path) {
  return {.file = path,
          .cause = "cannot be read: " + last_error(),
          .remedy = "check the path and its permissions"};
}

std::string read_up_to(const std::string& path, std::size_t count, std::size_t limit) {
  // O_NONBLOCK keeps the open itself from waiting on a pipe.
  const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY));
  struct stat status{};
  if (!file.is_open() || ::fstat(file.number(), &status) != 0) throw Error(cannot_read(path));
  if (!S_ISREG(status.st_mode)) {
    throw Error({.file = path,
                 .cause = "is a folder, device or pipe, not a regular file",
                 .remedy = "save the content to a file and name that"});
  }
  const auto size = static_cast<std::size_t>(status.st_size);
  if (size > limit) {
    throw Error({.file = path,
                 .cause = fmt::format("has {} bytes, past the limit of {} MiB", size, limit >> 20),
                 .remedy = "split the file or leave it out"});
  }
  std::string content(std::min(size, count), '\0');
  for (std::size_t filled = 0; filled < content.size();) {
    const ssize_t got = ::read(file.number(), content.data() + filled, content.size() - filled);
    if (got < 0) throw Error(cannot_read(path));
    if (got == 0) content.resize(filled);
    filled += static_cast<std::size_t>(got);
  }
  return content;
}

PathKind kind_of_entry(const dirent& entry, const std::string& path) {
  if (entry.d_type == DT_REG) return PathKind::File;
  return entry.d_type == DT_DIR ? PathKind::Folder : kind_of(path);
}

}  // namespace

PathKind kind_of(const std::string& path) {
  struct stat status{};
  if (::stat(path.c_str(), &status) != 0) return PathKind::Missing;
  if (S_ISREG(status.st_mode)) return PathKind::File;
  return S_ISDIR(status.st_mode) ? PathKind::Folder : PathKind::Special;
}

std::string real_path(const std::string& path) {
  std::error_code error;
  const std::filesystem::path absolute = std::filesystem::absolute(path, error);
  const std::filesystem::path real = std::filesystem::weakly_canonical(absolute, error);
  std::string text = error ? absolute.lexically_normal() : real;
  if (text.size() > 1 && text.ends_with('/')) text.pop_back();
  return text;
}

std::string read_file(const std::string& path, std::size_t limit) { return read_up_to(path, limit, limit); }

std::string read_start(const std::string& path, std::size_t count) {
  return read_up_to(path, count, std::string::npos);
}

void write_file(const std::string& path, std::string_view content) {
  Output output(path);
  output.write(content);
  output.finish();
}

Listing list_files(const std::string& folder, const std::function<bool(const std::string&)>& enter) {
  Listing listing;
  std::set<std::pair<dev_t, ino_t>> entered;
  // Links wait until all real folders are done, so a file is listed under its real name where it has one.
  for (std::deque<std::string> pending{folder}; !pending.empty();) {
    const std::string current = std::move(pending.front());
    pending.pop_front();
    const std::unique_ptr<DIR, int (*)(DIR*)> entries(::opendir(current.c_str()), ::closedir);
    struct stat status{};
    if (!entries || ::fstat(::dirfd(entries.get()), &status) != 0) {
      listing.unreadable.push_back(cannot_read(current));
      continue;
    }
    if (!entered.emplace(status.st_dev, status.st_ino).second) continue;
    const std::string prefix = current.ends_with('/') ? current : current + '/';
    std::set<std::pair<std::string, bool>> folders;
    while (const dirent* entry = ::readdir(entries.get())) {
      std::string path = prefix + entry->d_name;
      const PathKind kind = kind_of_entry(*entry, path);
      if (kind == PathKind::File) {
        listing.files.push_back(std::move(path));
      } else if (kind == PathKind::Folder && entry->d_name[0] != '.' && (!enter || enter(path))) {
        folders.emplace(std::move(path), entry->d_type == DT_LNK);
      }
    }
    for (const auto& [path, is_link] : folders)
      pending.insert(is_link ? pending.end() : pending.begin(), path);
  }
  std::ranges::sort(listing.files);
  return listing;
}

}  // namespace incgraph::os
