// What one line of a build log says, once the build tool's own decoration is taken off.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace incgraph::log {

struct Line {
  std::string_view text;
  std::optional<std::string_view> node;  // MSBuild's "2>", which tells projects built at once apart.
  bool is_from_ninja = false;            // It had a counter such as [3/20].
};

// Takes off colours, a CI service's time stamp, and progress counters. The result may point into `buffer`.
Line undecorated(std::string_view text, std::string& buffer);

// A line of -H or /showIncludes.
struct Opening {
  std::size_t depth;  // 1 for what the source includes itself.
  std::string_view path;
  bool is_precompiled = false;  // The log does not list what is in it.
};

std::optional<Opening> opening_in(std::string_view text);

// A line that says what is compiled next.
struct Announcement {
  enum class Form { Object, Name, Command };  // "Building C object a.c.o", "a.c", or "cc -c a.c".

  Form form = Form::Name;
  std::vector<std::string> sources;  // With forward slashes, like the rest.
  std::string object;
  std::string folder;  // Of a leading `cd`.
  std::vector<std::string> include_folders;
  bool lacks_flag = false;  // A command without -H or /showIncludes.
};

std::optional<Announcement> announcement_in(std::string_view text);

std::string with_forward_slashes(std::string_view path);

}  // namespace incgraph::log
