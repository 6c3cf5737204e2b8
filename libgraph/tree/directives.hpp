// The includes of one file when its compile command is not known. A condition is decided only by -D and by
// the file's own definitions; any other may go either way.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace incgraph::tree {

struct IncludeLine {
  std::uint32_t line = 0;
  std::string name;             // With its quotes or brackets. Empty when an unknown macro gives it.
  float chance = 1;             // That it is reached: halved by each condition that is not decided.
  bool is_conditional = false;  // Under any condition but the file's guard.
  bool keep = false;
};

struct Directives {
  std::vector<IncludeLine> includes;  // Without those that no compiler would reach.
  std::uint64_t tokens = 0;           // Likewise.
};

// Each thread needs its own.
class DirectiveReader {
 public:
  // Each is NAME or NAME=VALUE.
  explicit DirectiveReader(const std::vector<std::string>& defines = {});
  ~DirectiveReader();

  Directives read(std::string text);

 private:
  class Walker;
  std::unique_ptr<Walker> walker_;
};

}  // namespace incgraph::tree
