// Where the paths of a log lead. It may come from this machine or from any other, and need not say in which
// folder it ran. Here "C:/a" is spelt "/C:/a", so that every absolute path starts with a slash.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "libgraph/log/parse.hpp"

namespace incgraph::log {

// Of a toolchain or the system, by the look of it.
bool is_installed(std::string_view path);

// As users write it.
std::string without_drive_slash(std::string path);

class Places {
 public:
  // `root` may be empty.
  Places(const std::string& file, const Log& log, const std::string& root);

  // Whether the sources are on this machine. If not, a header at the same path here is another file.
  bool is_local() const { return is_local_; }

  // What a block's paths are relative to. Empty when that is not known.
  std::string folder_of(const Block& block) const;
  std::string source_of(const Block& block, const std::string& source);

  // Without dots, and without links if it is here. It stays relative if `folder` is.
  std::string resolve(const std::string& folder, const std::string& path);

 private:
  std::string find(const Block& block, const std::string& source) const;

  std::vector<std::string> anchors_;  // Where the build may have run, or the sources may be.
  bool is_local_ = false;
  std::map<std::string, std::string> spellings_;  // Of each Windows path in lower case.
};

}  // namespace incgraph::log
