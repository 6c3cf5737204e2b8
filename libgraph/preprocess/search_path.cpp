#include "libgraph/preprocess/search_path.hpp"

#include <fmt/core.h>

#include <set>

namespace incgraph::preprocess {
namespace {

// Not the folder's position, so that a header's effect can be reused under another search path.
Origin origin_of(const SearchFolder& folder) {
  return id_at<Origin>(index_of(folder.node) << 2 | (folder.chain == Chain::Quote ? 2 : 0) |
                       (folder.holds_frameworks ? 1 : 0));
}

Found find_file(NodeId folder, const FileTree::Wanted& wanted, FileTree& tree) {
  const Found found = tree.find(folder, wanted);
  return found.node != NodeId{} && tree.status(found.node).kind != os::PathKind::Folder ? found : Found{};
}

Found find_in_framework(NodeId folder, std::string_view name, FileTree& tree) {
  const std::size_t slash = name.find('/');
  if (slash == std::string_view::npos) return {};
  for (const char* headers : {"Headers", "PrivateHeaders"}) {
    const std::string path =
        fmt::format("{}.framework/{}{}", name.substr(0, slash), headers, name.substr(slash));
    if (const Found found = find_file(folder, {path}, tree); found.node != NodeId{}) return found;
  }
  return {};
}

}  // namespace

SearchPath::SearchPath(std::vector<SearchFolder> folders, Dialect dialect)
    : is_clang_(dialect.has(Trait::Clang)) {
  std::ranges::stable_sort(folders, {}, &SearchFolder::chain);
  std::set<NodeId> system;
  for (const SearchFolder& folder : folders) {
    if (folder.chain >= Chain::System) system.insert(folder.node);
  }
  std::set<Origin> seen;
  for (const SearchFolder& folder : folders) {
    const bool yields_to_system =
        folder.chain == Chain::Angle || (folder.chain == Chain::Quote && !is_clang_);
    if (folder.node == NodeId{} || (yields_to_system && system.contains(folder.node))) continue;
    if (!seen.insert(origin_of(folder)).second) continue;
    const bool repeats_last_quote = folder.chain != Chain::Quote && !folders_.empty() &&
                                    folders_.back().chain == Chain::Quote &&
                                    folders_.back().node == folder.node;
    if (repeats_last_quote && !is_clang_) folders_.pop_back();
    folders_.push_back(folder);
  }
  quote_folders_ = std::ranges::count(folders_, Chain::Quote, &SearchFolder::chain);
}

std::size_t SearchPath::start_of(const Request& request) const {
  if (!request.next) return request.name.starts_with('<') ? quote_folders_ : 0;
  const auto includer = std::ranges::find(folders_, request.origin, origin_of);
  return includer == folders_.end() ? 0 : includer - folders_.begin() + 1;
}

SearchPath::Hit SearchPath::find(const Request& request, FileTree& tree) const {
  const FileTree::Wanted wanted(request.name.substr(1, request.name.size() - 2));
  if (wanted.path.starts_with('/')) return {find_file({}, wanted, tree), Origin::Named};

  if (const Found found = find_file(request.beside, wanted, tree); found.node != NodeId{}) {
    return {found, is_clang_ ? request.origin : Origin::BesideIncluder};
  }
  for (std::size_t index = start_of(request); index < folders_.size(); ++index) {
    const SearchFolder& folder = folders_[index];
    const Found found = folder.holds_frameworks ? find_in_framework(folder.node, wanted.path, tree)
                                                : find_file(folder.node, wanted, tree);
    if (found.node != NodeId{}) return {found, origin_of(folder)};
  }
  return {};
}

}  // namespace incgraph::preprocess
