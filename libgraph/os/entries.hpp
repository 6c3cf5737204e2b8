// Single entries of the file system, for code that keeps its own picture of the tree.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "libgraph/os/files.hpp"

namespace incgraph::os {

struct EntryStatus {
  PathKind kind = PathKind::Missing;  // Special for a link.
  bool is_link = false;
  std::uint64_t bytes = 0;
  std::int64_t modified = 0;  // In seconds.
  std::uint64_t device = 0;
  std::uint64_t inode = 0;
};

// Does not follow a link at the end of the path.
EntryStatus status_of(const std::string& path);

// False when the folder cannot be listed in full.
bool for_each_name(const std::string& folder, const std::function<void(std::string_view)>& visit);

}  // namespace incgraph::os
