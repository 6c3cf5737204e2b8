#include "libgraph/preprocess/file_tree.hpp"

#include <bit>

namespace incgraph::preprocess {
namespace {

constexpr std::uint32_t kMissesBeforeListing = 4;

// Some file systems ignore case or normalise accents. So case is folded, and other names are not filtered.
std::optional<std::uint64_t> fingerprint_of(std::string_view name) {
  if (name.empty() || name == "." || name == "..") return std::nullopt;
  std::uint64_t hash = 0;
  for (const char c : name) {
    if ((c & 0x80) != 0) return std::nullopt;
    hash = (std::rotl(hash, 23) ^ (c | 0x20)) * 0x9E3779B97F4A7C15;
  }
  return hash;
}

std::size_t word_of(std::uint64_t fingerprint, std::size_t words) { return fingerprint >> 20 & (words - 1); }

std::uint64_t bits_of(std::uint64_t fingerprint) {
  constexpr std::uint64_t kOne = 1;
  return kOne << (fingerprint >> 58) | kOne << (fingerprint >> 52 & 63) | kOne << (fingerprint >> 46 & 63);
}

}  // namespace

FileTree::Wanted::Wanted(std::string_view path)
    : path(path), fingerprint(fingerprint_of(path.substr(0, path.find('/')))) {}

FileTree::FileTree() : root_(nodes_.intern("", NodeId{1}, "/", os::status_of("/"))) {}

Found FileTree::find(NodeId folder, const Wanted& wanted) {
  if (wanted.path.starts_with('/')) return walk(root_, wanted.path, true);
  return folder != NodeId{} && may_hold(folder, wanted.fingerprint) ? walk(folder, wanted.path, true)
                                                                    : Found{};
}

NodeId FileTree::find_folder(NodeId folder, std::string_view path) {
  const NodeId node = find(folder, path).node;
  return node != NodeId{} && status(node).kind == os::PathKind::Folder ? node : NodeId{};
}

Found FileTree::walk(NodeId folder, std::string_view path, bool follow_links) {
  for (;;) {
    if (folder == NodeId{} || status(folder).kind != os::PathKind::Folder) return {};
    const std::size_t slash = path.find('/');
    const NodeId node = child(folder, path.substr(0, slash), follow_links);
    if (slash == std::string_view::npos) return {node, folder};
    folder = node;
    path.remove_prefix(slash + 1);
  }
}

NodeId FileTree::child(NodeId folder, std::string_view name, bool follow_links) {
  if (name.empty() || name == ".") return folder;
  if (name == "..") return parent(folder);
  thread_local std::string key;
  key.assign(bytes_of(folder)).append(name);
  NodeId id = nodes_.find(key);
  if (id == NodeId{}) {
    if (!may_hold(folder, fingerprint_of(name))) return {};
    std::string full = (folder == root_ ? "" : path(folder)) + '/' + std::string(name);
    const os::EntryStatus entry = os::status_of(full);
    if (entry.is_link && !follow_links) return {};
    const bool leads_somewhere = entry.is_link && os::kind_of(full) != os::PathKind::Missing;
    const NodeId target = leads_somewhere ? walk(root_, os::real_path(full), false).node : NodeId{};
    if (entry.kind == os::PathKind::Missing) note_miss(nodes_[folder]);
    id = nodes_.intern(key.assign(bytes_of(folder)).append(name), folder, std::move(full), entry, target);
  }
  const Node& node = nodes_[id];
  return node.status.is_link || node.status.kind == os::PathKind::Missing ? node.target : id;
}

bool FileTree::may_hold(NodeId folder, std::optional<std::uint64_t> fingerprint) const {
  const Filter* filter = nodes_[folder].filter.load(std::memory_order_acquire);
  if (filter == nullptr || !fingerprint) return true;
  return (bits_of(*fingerprint) & ~filter->words[word_of(*fingerprint, filter->words.size())]) == 0;
}

void FileTree::note_miss(Node& folder) {
  if (++folder.misses != kMissesBeforeListing) return;
  std::vector<std::uint64_t> fingerprints;
  const bool listed = os::for_each_name(folder.path, [&](std::string_view name) {
    if (const auto fingerprint = fingerprint_of(name)) fingerprints.push_back(*fingerprint);
  });
  if (!listed) return;
  std::vector<std::uint64_t> words(std::bit_ceil(fingerprints.size() + 1));
  for (const std::uint64_t fingerprint : fingerprints)
    words[word_of(fingerprint, words.size())] |= bits_of(fingerprint);
  folder.filter.store(new Filter{std::move(words)}, std::memory_order_release);
}

}  // namespace incgraph::preprocess
