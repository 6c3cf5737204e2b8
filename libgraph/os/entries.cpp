#include "libgraph/os/entries.hpp"

#include <dirent.h>
#include <sys/stat.h>

#include <cerrno>
#include <memory>

namespace incgraph::os {

EntryStatus status_of(const std::string& path) {
  struct stat status{};
  if (path.contains('\0') || ::lstat(path.c_str(), &status) != 0) return {};
  const PathKind other = S_ISDIR(status.st_mode) ? PathKind::Folder : PathKind::Special;
  return {.kind = S_ISREG(status.st_mode) ? PathKind::File : other,
          .is_link = S_ISLNK(status.st_mode),
          .bytes = static_cast<std::uint64_t>(status.st_size),
          .modified = status.st_mtime,
          .device = status.st_dev,
          .inode = status.st_ino};
}

bool for_each_name(const std::string& folder, const std::function<void(std::string_view)>& visit) {
  const std::unique_ptr<DIR, int (*)(DIR*)> entries(::opendir(folder.c_str()), ::closedir);
  if (!entries) return false;
  for (;;) {
    errno = 0;
    const dirent* entry = ::readdir(entries.get());
    if (entry == nullptr) return errno == 0;
    visit(entry->d_name);
  }
}

}  // namespace incgraph::os
