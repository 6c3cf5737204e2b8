#include "libgraph/tree/search.hpp"

#include <algorithm>

#include "libgraph/compiler/paths.hpp"
#include "libgraph/os/files.hpp"

namespace incgraph::tree {
namespace {

using compiler::folder_of;
using compiler::joined;

constexpr float kOnlyFit = 0.9F;
constexpr float kNearestFit = 0.7F;

std::string file_in(std::string_view folder, const std::string& name) {
  const std::string path = joined(folder, name);
  return os::kind_of(path) == os::PathKind::File ? os::real_path(path) : "";
}

std::size_t shared_folders(std::string_view a, std::string_view b) {
  return std::count(a.begin(), std::ranges::mismatch(a, b).in1, '/');
}

}  // namespace

Search::Search(std::string root, std::vector<std::string> files, std::vector<std::string> include_folders)
    : root_(std::move(root)), files_(std::move(files)), include_folders_(std::move(include_folders)) {
  for (std::uint32_t index = 0; index < files_.size(); ++index) {
    if (compiler::holds(root_, files_[index])) endings_.add(compiler::below(root_, files_[index]), index);
    ++folder_sizes_[folder_of(files_[index])];
  }
}

const Guess& Search::find(const std::string& includer, const std::string& name) {
  const auto [entry, is_new] = known_.try_emplace({std::string(folder_of(includer)), name});
  if (!is_new) return entry->second;
  std::string bare = name.substr(1, name.size() - 2);
  std::ranges::replace(bare, '\\', '/');
  Guess& guess = entry->second = search(entry->first.first, bare, name.starts_with('"'));
  const std::string_view home = guess.path.empty() ? "" : folder_of(guess.path);
  const bool is_public = bare.contains('/') || home == root_ || home.ends_with("/include");
  guess.yields_to_system =
      guess.path.empty() || (guess.confidence < 1 && name.starts_with('<') && !is_public);
  return guess;
}

Guess Search::search(const std::string& folder, const std::string& name, bool is_quoted) const {
  if (std::string path = is_quoted ? file_in(folder, name) : ""; !path.empty()) return {path, 1};
  for (const std::string& given : include_folders_) {
    if (std::string path = file_in(given, name); !path.empty()) return {path, 1};
  }
  Guess guess = by_ending(folder, name);
  if (guess.confidence == kOnlyFit) return guess;
  // These also find what is not named like code, such as an .inc file.
  for (std::string above = folder; compiler::holds(root_, above); above = folder_of(above)) {
    for (const std::string& usual : {above, above + "/include"}) {
      if (std::string path = file_in(usual, name); !path.empty()) return {path, kNearestFit};
    }
    if (above == "/") break;
  }
  return guess;
}

Guess Search::by_ending(const std::string& folder, const std::string& name) const {
  const Endings::Match match = endings_.find(name);
  if (!match.is_whole) return {};
  if (match.numbers.size() == 1)
    return {files_[match.numbers[0]], name.starts_with('.') ? kNearestFit : kOnlyFit};
  const std::string start = folder + '/';
  const auto nearness = [&](std::uint32_t index) { return shared_folders(start, files_[index]); };
  // The larger folder is more likely a library than an example or a tool.
  const std::uint32_t nearest = std::ranges::max(match.numbers, {}, [&](std::uint32_t index) {
    return std::pair(nearness(index), folder_sizes_.at(folder_of(files_[index])));
  });
  const auto ties = std::ranges::count(match.numbers, nearness(nearest), nearness);
  return {files_[nearest], kNearestFit / static_cast<float>(ties)};
}

}  // namespace incgraph::tree
