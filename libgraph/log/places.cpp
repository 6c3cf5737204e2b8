#include "libgraph/log/places.hpp"

#include <algorithm>
#include <array>
#include <boost/algorithm/string/case_conv.hpp>
#include <filesystem>

#include "libgraph/base/text.hpp"
#include "libgraph/compiler/paths.hpp"
#include "libgraph/os/files.hpp"
#include "libgraph/tree/scan.hpp"

namespace incgraph::log {
namespace {

constexpr std::size_t kMaxPathBytes = 4096;

bool is_file(const std::string& path) { return os::kind_of(path) == os::PathKind::File; }

void add_ancestors(std::vector<std::string>& folders, std::string_view path) {
  while (path != "/" && path.size() < kMaxPathBytes) folders.emplace_back(path = compiler::folder_of(path));
}

}  // namespace

bool is_installed(std::string_view path) {
  constexpr std::array kSigns{"/usr/include/",  "/usr/local/include/", "/lib/gcc",        "/lib/clang/",
                              "/include/c++/",  "/sysroot/",           ".sdk/",           "/nix/store/",
                              "/program files", "/windows kits/",      "/vc/tools/msvc/", "/vcpkg/"};
  const std::string lower = boost::to_lower_copy(std::string(path));
  return std::ranges::any_of(kSigns, [&](const char* sign) { return lower.contains(sign); });
}

std::string without_drive_slash(std::string path) {
  if (path.starts_with('/') && path.find(':') == 2) path.erase(0, 1);
  return path;
}

Places::Places(const std::string& file, const Log& log, const std::string& root) {
  const std::string real = os::real_path(file);
  anchors_ = {std::string(compiler::folder_of(real)), os::real_path(".")};
  if (!root.empty()) anchors_.push_back(root);
  const auto own = std::ranges::find_if(
      log.paths, [](const std::string& path) { return path.starts_with('/') && !is_installed(path); });
  if (own != log.paths.end()) add_ancestors(anchors_, *own);
  add_ancestors(anchors_, compiler::folder_of(real));
  is_local_ = std::ranges::any_of(log.blocks, [&](const Block& block) {
    const auto& sources = block.announcement.sources;
    if (!sources.empty()) return is_file(find(block, sources[0])) && is_absolute(find(block, sources[0]));
    return own != log.paths.end() ? is_file(*own) : is_absolute(folder_of(block));
  });
}

std::string Places::folder_of(const Block& block) const {
  if (is_absolute(block.folder)) return block.folder;
  const auto& [form, sources, object] =
      std::tie(block.announcement.form, block.announcement.sources, block.announcement.object);
  for (const std::string& anchor : anchors_) {
    std::string folder = block.folder.empty() ? anchor : anchor + '/' + block.folder;
    const auto holds = [&](const std::string& path) {
      return !is_absolute(path) && is_file(folder + '/' + path);
    };
    const bool has_source = !sources.empty() && (form != Announcement::Form::Object || object.empty());
    if (holds(object) || (has_source && holds(sources[0])) || (sources.empty() && holds(block.first_path)))
      return folder;
  }
  return block.folder;
}

// CMake names an object after the source's path from the top of the project, and Automake after its stem.
std::string Places::find(const Block& block, const std::string& source) const {
  std::string direct = in_folder(folder_of(block), source);
  if (block.announcement.form != Announcement::Form::Object) return direct;
  std::vector<std::string> names{source};
  if (!tree::is_code_name(source)) {
    names = {".c", ".cpp", ".cc", ".cxx"};
    for (std::string& name : names) name.insert(0, source.substr(0, source.rfind('.')));
  }
  std::vector<std::string> folders{folder_of(block)};
  folders.append_range(anchors_);
  for (const std::string& folder : folders) {
    for (const std::string& name : names) {
      if (std::string path = in_folder(folder, name); is_absolute(path) && is_file(path)) return path;
    }
  }
  return source == block.announcement.object || block.announcement.object.empty() ? direct : source;
}

std::string Places::source_of(const Block& block, const std::string& source) {
  return resolve("", find(block, source));
}

std::string Places::resolve(const std::string& folder, const std::string& path) {
  std::string full = in_folder(folder, path);
  if (is_local_ && full.starts_with('/') && os::kind_of(full) != os::PathKind::Missing)
    return os::real_path(full);
  const bool has_drive = full.find(":/") == 1;
  full = std::filesystem::path(has_drive ? '/' + full : full).lexically_normal().string();
  if (full.size() > 1 && full.ends_with('/')) full.pop_back();
  if (!has_drive || full.size() > kMaxPathBytes) return full;
  // Windows ignores case, and cl varies it. Each folder and file keeps the spelling that was seen first.
  std::string known;
  for (const std::string_view part : split(full, '/')) {
    known.append("/").append(part);
    known = spellings_.try_emplace(boost::to_lower_copy(known), known).first->second;
  }
  return known;
}

}  // namespace incgraph::log
