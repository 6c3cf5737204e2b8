// Paths as text. Nothing here looks at the disk.
#pragma once

#include <string>
#include <string_view>

namespace incgraph::compiler {

// `path` itself if it is absolute.
inline std::string joined(std::string_view folder, std::string_view path) {
  if (path.starts_with('/')) return std::string(path);
  return std::string(folder).append(folder.ends_with('/') ? "" : "/").append(path);
}

// Of an absolute path. The folder of "/" is "/".
inline std::string_view folder_of(std::string_view path) {
  return path.substr(0, std::max<std::size_t>(path.rfind('/'), 1));
}

inline std::string_view file_name(std::string_view path) { return path.substr(path.rfind('/') + 1); }

// A folder holds itself.
inline bool holds(std::string_view folder, std::string_view path) {
  return path.starts_with(folder) &&
         (path.size() == folder.size() || folder == "/" || path[folder.size()] == '/');
}

// `folder` must hold `path`.
inline std::string_view below(std::string_view folder, std::string_view path) {
  return path.substr(std::min(folder == "/" ? 1 : folder.size() + 1, path.size()));
}

}  // namespace incgraph::compiler
