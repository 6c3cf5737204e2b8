#include "libgraph/compiler/work_tree.hpp"

#include <algorithm>
#include <cstdint>
#include <functional>

#include "libgraph/base/text.hpp"
#include "libgraph/compiler/paths.hpp"
#include "libgraph/os/files.hpp"

namespace incgraph::compiler {
namespace {

using Test = std::function<bool(std::string_view path)>;

constexpr std::size_t kHeaderBytes = 12;
constexpr std::size_t kStatusBytes = 40;  // Before an entry's object name.
constexpr std::size_t kMaxPathBytes = 4096;

std::uint32_t big_endian(std::string_view bytes) {
  std::uint32_t number = 0;
  for (const unsigned char byte : bytes) number = number << 8 | byte;
  return number;
}

// Version 4 starts each path with the number of bytes to drop from the one before.
std::size_t take_dropped_bytes(std::string_view index, std::size_t& at) {
  std::size_t count = index[at] & 0x7F;
  while ((index[at++] & 0x80) != 0 && at < index.size()) count = (count + 1) << 7 | (index[at] & 0x7F);
  return count;
}

// The format is git's gitformat-index(5).
bool any_entry(std::string_view index, std::size_t hash_bytes, const Test& test) {
  if (index.size() < kHeaderBytes || !index.starts_with("DIRC")) return false;
  const bool shares_prefixes = big_endian(index.substr(4, 4)) >= 4;
  std::string path;
  std::size_t start = kHeaderBytes;
  for (std::uint32_t left = big_endian(index.substr(8, 4)); left > 0; --left) {
    std::size_t at = start + kStatusBytes + hash_bytes;
    if (at + 5 > index.size()) return false;
    at += (index[at] & 0x40) != 0 ? 4 : 2;
    path.resize(shares_prefixes ? path.size() - std::min(take_dropped_bytes(index, at), path.size()) : 0);
    const std::size_t end = index.find('\0', at);
    if (end == std::string_view::npos || path.size() > kMaxPathBytes) return false;
    if (test(path.append(index.substr(at, end - at)))) return true;
    start = shares_prefixes ? end + 1 : start + (end - start + 8) / 8 * 8;
  }
  return false;
}

// In a submodule or a linked work tree, .git is a file that names the real one.
std::string index_of(std::string_view top) {
  try {
    std::string git = joined(top, ".git");
    if (os::kind_of(git) == os::PathKind::File) {
      const std::string link = os::read_start(git, kMaxPathBytes);
      git = joined(top, trimmed(std::string_view(link).substr(link.find(':') + 1)));
    }
    return os::kind_of(git) == os::PathKind::Folder ? os::read_file(joined(git, "index")) : "";
  } catch (const Error&) {
    return "";
  }
}

// Whether it tracks a source that `inner` does not hold, as a file or within a submodule.
bool tracks_another(std::string_view top, std::span<const std::string_view> sources,
                    const std::optional<std::string>& inner) {
  const std::string index = index_of(top);
  const Test is_source = [&](std::string_view path) {
    const std::string full = joined(top, path);
    if (inner && holds(*inner, full)) return false;
    const auto first_inside = std::ranges::lower_bound(sources, full + '/');
    return std::ranges::binary_search(sources, full) ||
           (first_inside != sources.end() && holds(full, *first_inside));
  };
  return any_entry(index, 20, is_source) || any_entry(index, 32, is_source);  // SHA-1, or SHA-256.
}

}  // namespace

std::optional<std::string> work_tree_of(std::span<const std::string_view> sources) {
  std::optional<std::string> found;
  // A folder that holds most of the sources holds the middle one.
  for (std::string_view top = sources[sources.size() / 2]; top != "/";) {
    top = folder_of(top);
    if (os::kind_of(joined(top, ".git")) == os::PathKind::Missing) continue;
    const auto held = static_cast<std::size_t>(
        std::ranges::count_if(sources, [&](auto source) { return holds(top, source); }));
    if (2 * held > sources.size() && tracks_another(top, sources, found)) found = top;
    if (found && held == sources.size()) break;
  }
  return found;
}

}  // namespace incgraph::compiler
