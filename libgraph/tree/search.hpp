// Where an include leads when the search path is not known.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "libgraph/base/endings.hpp"

namespace incgraph::tree {

struct Guess {
  std::string path;  // Real; empty when the project has no such file.
  float confidence = 0;
  // As with <time.h> beside a util/time.h: the system's header of this name is the likelier one.
  bool yields_to_system = true;
};

class Search {
 public:
  // All paths are real.
  Search(std::string root, std::vector<std::string> files, std::vector<std::string> include_folders);

  // `name` has its quotes or brackets. The confidence is 1 for a file beside the includer or in a given
  // folder.
  const Guess& find(const std::string& includer, const std::string& name);

 private:
  Guess search(const std::string& folder, const std::string& name, bool is_quoted) const;
  Guess by_ending(const std::string& folder, const std::string& name) const;

  std::string root_;
  std::vector<std::string> files_;
  std::vector<std::string> include_folders_;
  Endings endings_;
  std::map<std::string_view, std::size_t> folder_sizes_;
  std::map<std::pair<std::string, std::string>, Guess> known_;
};

}  // namespace incgraph::tree
