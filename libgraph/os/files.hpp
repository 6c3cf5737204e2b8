// Reading files and folders. Nothing here blocks on a pipe or a device, or loops on a link.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "libgraph/base/diagnostic.hpp"

namespace incgraph::os {

enum class PathKind { Missing, File, Folder, Special };

// Follows links.
PathKind kind_of(const std::string& path);

// The absolute path without links or dots. Any part that does not exist is kept as written.
std::string real_path(const std::string& path);

inline constexpr std::size_t kMaxFileBytes = std::size_t{1} << 30;

// Throws Error when the file cannot be read, is not a regular file, or is larger than `limit`.
std::string read_file(const std::string& path, std::size_t limit = kMaxFileBytes);

// The first `count` bytes at most, to tell a file's kind by its content. Throws like read_file.
std::string read_start(const std::string& path, std::size_t count);

// Creates or replaces a file of our own, such as one in a scratch folder. Users' results go through Output.
void write_file(const std::string& path, std::string_view content);

struct Listing {
  std::vector<std::string> files;  // Sorted; each starts with the folder as it was given.
  std::vector<Diagnostic> unreadable;
};

// The regular files below a folder. Links are followed, but no folder is entered twice, nor one for whose
// path `enter` is false. Hidden folders, such as .git, are passed over.
Listing list_files(const std::string& folder, const std::function<bool(const std::string&)>& enter = {});

}  // namespace incgraph::os
