// The folders in which a compiler looks for a header, in its order.
#pragma once

#include <vector>

#include "libgraph/preprocess/dialect.hpp"
#include "libgraph/preprocess/file_tree.hpp"

namespace incgraph::preprocess {

enum class Chain : std::uint8_t { Quote, Angle, System, After };

struct SearchFolder {
  NodeId node;  // NodeId{} when it does not exist.
  Chain chain = Chain::Angle;
  bool holds_frameworks = false;

  bool operator==(const SearchFolder&) const = default;
};

// How a file was found, which tells where its #include_next goes on. Other values name a search folder.
enum class Origin : std::uint32_t { Named, BesideIncluder };

class SearchPath {
 public:
  struct Request {
    std::string_view name;  // With its quotes or brackets.
    NodeId beside{};        // The folder to try first, if any.
    Origin origin{};        // Of the includer.
    bool next = false;
  };

  struct Hit {
    Found found;
    Origin origin{};
  };

  SearchPath() = default;
  // Within a chain, the folders keep the order given. Duplicates go as they do in the compiler.
  SearchPath(std::vector<SearchFolder> folders, Dialect dialect);

  Hit find(const Request& request, FileTree& tree) const;

  bool operator==(const SearchPath&) const = default;

 private:
  std::size_t start_of(const Request& request) const;

  std::vector<SearchFolder> folders_;
  std::size_t quote_folders_ = 0;
  bool is_clang_ = false;
};

}  // namespace incgraph::preprocess
