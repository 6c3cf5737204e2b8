// A stand-in for the whole file system, made of links, in which single files can be replaced. A program that
// is given its paths sees the replacements, and the real files are never written.
#pragma once

#include <functional>
#include <set>
#include <string>
#include <string_view>

namespace incgraph::os {

class Mirror {
 public:
  // Creates `top`. Entries for whose name `hides` is true are left out. All functions throw Error.
  Mirror(std::string top, std::function<bool(std::string_view)> hides);

  // An absolute path is mirrored at top() + path.
  const std::string& top() const { return top_; }

  // Turns each folder on the way to this one, and itself, into a true folder of links. Until then, ".." or a
  // link inside it leads out of the mirror. Returns whether that changed anything.
  bool open_up(const std::string& folder);

  // `file` is a real path. The replacement has its time stamp.
  void replace(const std::string& file, std::string_view content);
  void restore(const std::string& file);

 private:
  bool fill(const std::string& folder);

  std::string top_;
  std::function<bool(std::string_view)> hides_;
  std::set<std::string> filled_;
};

}  // namespace incgraph::os
