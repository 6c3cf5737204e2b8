// The part of the file system that a scan has looked at. Each entry is asked about once, and each real
// file or folder has one id, whatever links and dots lead to it. Threads share it.
#pragma once

#include <atomic>
#include <optional>
#include <string>
#include <vector>

#include "libgraph/os/entries.hpp"
#include "libgraph/preprocess/interner.hpp"

namespace incgraph::preprocess {

// NodeId{} is none.
enum class NodeId : std::uint32_t {};

struct Found {
  NodeId node{};
  NodeId folder{};  // Where the name stands, which for a link is not where the file is.
};

class FileTree {
 public:
  // A path to look for in many folders.
  struct Wanted {
    Wanted(std::string_view path);

    std::string_view path;
    std::optional<std::uint64_t> fingerprint;  // Of its first part.
  };

  FileTree();

  // An absolute path needs no folder.
  Found find(NodeId folder, const Wanted& wanted);
  NodeId find_folder(NodeId folder, std::string_view path);

  const std::string& path(NodeId id) const { return nodes_[id].path; }
  const os::EntryStatus& status(NodeId id) const { return nodes_[id].status; }
  NodeId parent(NodeId id) const { return nodes_[id].parent; }

 private:
  // Most look-ups fail, so a folder in which they keep failing is listed once, into a Bloom filter.
  struct Filter {
    std::vector<std::uint64_t> words;
  };

  struct Node {
    NodeId parent;
    std::string path;
    os::EntryStatus status;
    NodeId target{};  // Of a link.
    std::atomic<std::uint32_t> misses = 0;
    std::atomic<const Filter*> filter = nullptr;

    ~Node() { delete filter.load(); }
  };

  Found walk(NodeId folder, std::string_view path, bool follow_links);
  NodeId child(NodeId folder, std::string_view name, bool follow_links);
  bool may_hold(NodeId folder, std::optional<std::uint64_t> fingerprint) const;
  void note_miss(Node& folder);

  Interner<NodeId, Node> nodes_;
  NodeId root_;
};

}  // namespace incgraph::preprocess
