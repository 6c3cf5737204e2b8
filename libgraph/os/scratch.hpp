// A new, empty, private folder that is removed with all that it holds, on an interrupt too.
#pragma once

#include <string>

#include "libgraph/os/interrupt.hpp"

namespace incgraph::os {

class ScratchFolder {
 public:
  ScratchFolder();
  const std::string& path() const { return path_; }

 private:
  void create();
  void remove() const;

  std::string path_;
  Cleanup cleanup_;
};

}  // namespace incgraph::os
