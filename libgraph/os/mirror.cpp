#include "libgraph/os/mirror.hpp"

#include <filesystem>

#include "libgraph/base/text.hpp"
#include "libgraph/os/files.hpp"

namespace incgraph::os {
namespace {

namespace fs = std::filesystem;

void check(const std::error_code& error, const std::string& path) {
  if (!error) return;
  throw Error({.file = path,
               .cause = "cannot be made: " + error.message(),
               .remedy = "set TMPDIR to a writable folder with room, on a file system that has links"});
}

void remove_link(const std::string& path) {
  std::error_code error;
  fs::remove(path, error);
  check(error, path);
}

void link(const std::string& target, const std::string& path) {
  std::error_code error;
  fs::create_symlink(target, path, error);
  check(error, path);
}

}  // namespace

Mirror::Mirror(std::string top, std::function<bool(std::string_view)> hides)
    : top_(std::move(top)), hides_(std::move(hides)) {
  fill("/");
}

bool Mirror::open_up(const std::string& folder) {
  if (filled_.contains(folder)) return false;
  bool changed = false;
  fs::path reached = "/";
  for (const std::string_view part : split(folder, '/')) {
    reached = real_path(reached / part);
    if (kind_of(reached) != PathKind::Folder) break;
    // After a link, the real folder can lie anywhere. Its parents come first.
    fs::path parent;
    for (const fs::path& name : reached) changed |= fill(parent /= name);
  }
  return changed;
}

// The folder's parent is filled already, so nothing here can write through a link.
bool Mirror::fill(const std::string& folder) {
  if (!filled_.insert(folder).second) return false;
  std::error_code error;
  if (folder != "/") remove_link(top_ + folder);
  fs::create_directory(top_ + folder, error);
  check(error, top_ + folder);
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
    const std::string path = entry->path();
    if (hides_(path)) continue;
    std::error_code ignored;
    link(entry->is_symlink(ignored) ? top_ + real_path(path) : path, top_ + path);
  }
  return true;
}

void Mirror::replace(const std::string& file, std::string_view content) {
  const fs::path folder = fs::path(file).parent_path();
  open_up(folder);
  if (!filled_.contains(folder))
    throw Error({.file = file, .cause = "has moved", .remedy = "run this again"});
  remove_link(top_ + file);
  write_file(top_ + file, content);
  std::error_code ignored;
  fs::last_write_time(top_ + file, fs::last_write_time(file, ignored), ignored);
}

void Mirror::restore(const std::string& file) {
  remove_link(top_ + file);
  link(file, top_ + file);
}

}  // namespace incgraph::os
