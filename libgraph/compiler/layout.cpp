#include "libgraph/compiler/layout.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "libgraph/compiler/paths.hpp"
#include "libgraph/compiler/work_tree.hpp"
#include "libgraph/os/files.hpp"

namespace incgraph::compiler {
namespace {

constexpr auto kSharedFolders =
    std::to_array<std::string_view>({"/", "/usr", "/usr/local", "/usr/src", "/opt", "/home", "/Users",
                                     "/root", "/tmp", "/var", "/var/tmp", "/mnt", "/srv"});

// What only such a folder holds together does not belong to one project.
bool is_shared(std::string_view folder) {
  return std::ranges::contains(kSharedFolders, folder) || folder_of(folder) == "/home" ||
         folder_of(folder) == "/Users";
}

std::string_view common_folder(std::string_view folder, std::string_view path) {
  while (!holds(folder, path)) folder = folder_of(folder);
  return folder;
}

bool is_separate(const Build& build) {
  const auto inside = std::ranges::count_if(
      build.sources, [&](const std::string& source) { return holds(build.folder, source); });
  return 2 * static_cast<std::size_t>(inside) < build.sources.size();
}

// Installed sources and include folders, such as /usr/src/googletest, are not the project's own.
std::string deepest_folder(std::span<const std::string_view> sources,
                           std::span<const std::string_view> own_folders) {
  std::string_view root = folder_of(sources[sources.size() / 2]);
  for (const auto& paths : {sources, own_folders}) {
    for (const std::string_view path : paths) {
      const std::string_view wider = common_folder(root, path);
      if (!is_shared(wider)) root = wider;
    }
  }
  return std::string(root);
}

}  // namespace

Layout::Layout(std::span<const Build> builds, const std::string& root) {
  std::vector<std::string_view> sources;
  std::vector<std::string_view> folders;
  for (const Build& build : builds) {
    if (!is_separate(build)) {
      folders.push_back(build.folder);
    } else if (!std::ranges::contains(areas_, build.folder, &Area::folder)) {
      areas_.push_back(
          {build.folder, areas_.empty() ? "<build>/" : fmt::format("<build>/({})/", areas_.size() + 1)});
    }
  }
  for (const Build& build : builds) {
    const auto is_own = [&](const std::string& path) { return area_of(path) == nullptr; };
    std::ranges::copy_if(build.sources, std::back_inserter(sources), is_own);
    std::ranges::copy_if(build.include_folders, std::back_inserter(folders), is_own);
  }
  std::ranges::sort(sources);
  if (!root.empty() || sources.empty()) {
    root_ = os::real_path(root.empty() ? builds.front().folder : root);
  } else {
    const std::optional<std::string> work_tree = work_tree_of(sources);
    root_ = work_tree ? *work_tree : deepest_folder(sources, folders);
  }
  areas_.insert(areas_.begin(), {root_, ""});
  std::ranges::stable_sort(areas_, std::greater(), [](const Area& area) { return area.folder.size(); });
}

const Layout::Area* Layout::area_of(std::string_view real_path) const {
  const auto area =
      std::ranges::find_if(areas_, [&](const Area& area) { return holds(area.folder, real_path); });
  return area == areas_.end() ? nullptr : &*area;
}

std::string Layout::name_of(std::string_view real_path) const {
  const Area* area = area_of(real_path);
  return area == nullptr ? std::string(real_path)
                         : area->prefix + std::string(below(area->folder, real_path));
}

File Layout::file_at(const std::string& real_path) const {
  const Area* area = area_of(real_path);
  return {.path = name_of(real_path),
          .kind = area == nullptr ? FileKind::External : FileKind::Header,
          .editable = area != nullptr && area->prefix.empty(),
          .generated = area != nullptr && !area->prefix.empty(),
          .location = real_path};
}

std::string Layout::without_checkout(std::string text) const {
  const auto is_in_name = [](char c) {
    return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_' || c == '-' || c == '.' || c == '+';
  };
  for (const auto& [folder, prefix] : areas_) {
    for (std::size_t at = 0; folder != "/" && (at = text.find(folder, at)) != std::string::npos; ++at) {
      const char after = text[at + folder.size()];
      if (is_in_name(after) || (at > 0 && is_in_name(text[at - 1]))) continue;
      text.replace(at, folder.size() + (after == '/' ? 1 : 0), after == '/' ? prefix : prefix + '.');
    }
  }
  return text;
}

}  // namespace incgraph::compiler
