// The files of a site, each once, whether it was met by link, by path or by the spelling of an #include.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "libgraph/doxygen/site/site.hpp"

namespace incgraph::doxygen {

class Catalog {
 public:
  Catalog();
  ~Catalog();

  FileIndex linked(const Link& link);
  // A header that Doxygen did not read is one file for each spelling.
  FileIndex external(const std::string& spelling);
  // The file with this path or, failing that, one whose page is named after it and is not among `others`.
  FileIndex at_path(const std::string& path, const std::vector<FileIndex>& others);

  void set_display_path(FileIndex file, const std::string& path);
  // A spelling may tell more of the path than the link does.
  void offer_spelling(FileIndex file, const std::string& spelling);

  Entry& operator[](FileIndex file) { return entries_[file]; }
  std::size_t size() const { return entries_.size(); }
  std::vector<Entry> take() && { return std::move(entries_); }

 private:
  FileIndex add(Entry entry);

  struct Index;
  std::unique_ptr<Index> index_;
  std::vector<Entry> entries_;
};

// The path, then what is left as one folder after another is dropped from its front.
std::vector<std::string_view> endings_of(std::string_view path);

bool ends_with_path(std::string_view path, std::string_view ending);

}  // namespace incgraph::doxygen
