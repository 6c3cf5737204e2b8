#include "libgraph/preprocess/workspace.hpp"

#include <fmt/core.h>

namespace incgraph::preprocess {
namespace {

std::string read_source(const std::string& path) {
  std::string text = os::read_file(path, kMaxSourceBytes);
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
    throw Error({.cause = "is UTF-16, which GCC and Clang do not read"});
  }
  return text;
}

std::uint32_t low(std::uint64_t number) { return static_cast<std::uint32_t>(number); }
std::uint32_t high(std::uint64_t number) { return number >> 32; }

}  // namespace

HeaderId Workspace::header(const Header::Key& key) {
  const auto [file, folder] = key.found;
  return headers_.intern(bytes_of(key), key, tree.status(file).kind != os::PathKind::File,
                         tree.parent(file) != folder);
}

Source Workspace::read(NodeId file, Dialect dialect) {
  const os::EntryStatus& status = tree.status(file);
  Source source{.dialect = dialect, .opened = names.slot({Role::Opened, {index_of(file)}})};
  const TextId inode = names.text(bytes_of(std::array{status.device, status.inode}));
  source.once_by_content = source.once_by_inode = names.slot({Role::Once, {index_of(inode)}});
  try {
    std::string text = read_source(tree.path(file));
    const bool has_trigraph = normalize(text, dialect);
    source.outline = outline_of(text, dialect, names);
    if (has_trigraph) source.outline.consulted.add(Trait::Trigraphs);
    if (source.outline.says_once) {
      const std::uint64_t hash = std::hash<std::string>{}(text);
      source.once_by_content = names.slot({Role::Once, {low(status.modified), low(hash), high(hash)}});
    }
    mark_guard(file, source);
  } catch (const Error& error) {
    const TextId cause = names.text(error.diagnostic().cause);
    source.outline.directives = {
        {}, {.kind = DirectiveKind::Fault, .problem = Problem::Unreadable, .text = cause}};
  }
  return source;
}

void Workspace::mark_guard(NodeId file, Source& source) {
  for (Directive& directive : source.outline.directives) {
    if (directive.kind != DirectiveKind::Define || directive.name != source.outline.guard) continue;
    directive.text = names.text(fmt::format("{} //{}", names[directive.text], index_of(file)));
    source.own_guard = index_of(directive.text);
    return;
  }
}

Source& Workspace::find_or_read(File& file, const Header::Key& key) {
  for (Source& source : file.sources) {
    if (source.dialect.agrees(key.dialect, source.outline.consulted)) return source;
  }
  return file.sources.emplace_front(read(key.found.node, key.dialect));
}

const Source& Workspace::prepare(Header& header) {
  File& file = file_of(header);
  const std::scoped_lock lock(file.mutex);
  const Source& source = find_or_read(file, header.key);
  if (header.source.load() != nullptr) return source;
  header.lookups.reserve(source.outline.includes);
  for (const Directive& directive : source.outline.directives) {
    if (!is_include(directive.kind)) continue;
    const bool next = directive.kind == DirectiveKind::IncludeNext;
    header.lookups.push_back(directive.computed ? Slot::None : lookup(header.key, directive.text, next));
  }
  header.source.store(&source, std::memory_order_release);
  return source;
}

std::string_view Workspace::text_of(Header& header) {
  File& file = file_of(header);
  const std::scoped_lock lock(file.mutex);
  Source& source = find_or_read(file, header.key);
  if (source.text.empty()) {
    source.text = read_source(tree.path(header.key.found.node));
    normalize(source.text, source.dialect);
  }
  return source.text;
}

// Holds no more than the answer depends on, so that most files share the slot of a name.
Slot Workspace::lookup(const Header::Key& includer, TextId name, bool next) {
  const std::uint32_t origin = index_of(includer.origin) << 1;
  if (next && includer.origin != Origin::Named)
    return names.slot({Role::Lookup, {index_of(name), 0, origin | 1}});
  if (names[name].starts_with('<')) return names.slot({Role::Lookup, {index_of(name)}});
  // A forced include has no includer, and is looked for in the working folder whatever the flags.
  const bool skips_folder = includer.dialect.has(Trait::SplitSearch) && includer.found.node != NodeId{};
  const std::uint32_t folder = skips_folder ? 0 : index_of(includer.found.folder);
  const bool inherits_origin = includer.dialect.has(Trait::Clang);
  return names.slot({Role::Lookup, {index_of(name), folder, inherits_origin ? origin : 0}});
}

SearchPath::Request Workspace::request_of(const Meaning& lookup) const {
  const auto [name, beside, origin] = lookup.subject;
  return {names[id_at<TextId>(name)], id_at<NodeId>(beside), id_at<Origin>(origin >> 1), (origin & 1) != 0};
}

Arena& Workspace::new_arena() {
  const std::scoped_lock lock(arenas_mutex_);
  return arenas_.emplace_front();
}

}  // namespace incgraph::preprocess
