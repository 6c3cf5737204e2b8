#include "libgraph/log/read.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/unordered/unordered_flat_map.hpp>
#include <memory>
#include <set>

#include "libgraph/base/text.hpp"
#include "libgraph/compiler/layout.hpp"
#include "libgraph/compiler/paths.hpp"
#include "libgraph/log/attribute.hpp"
#include "libgraph/log/places.hpp"
#include "libgraph/os/entries.hpp"
#include "libgraph/tree/directives.hpp"
#include "libgraph/tree/scan.hpp"

namespace incgraph::log {
namespace {

// One log with its paths resolved. Its units wait for the root, which all logs decide together.
class Reader {
 public:
  Reader(const std::string& file, const std::string& root)
      : file_(file), log_(parse(os::read_file(file))), places_(file, log_, root) {
    attribution_ = attribute(log_, [this](const Block& block) { return has_include(block); });
    for (Diagnostic& diagnostic : attribution_.diagnostics) diagnostic.file = compiler::file_name(file_);
    for (const Compile& compile : attribution_.compiles) resolve(compile);
  }

  bool is_local() const { return places_.is_local(); }
  const Attribution& attribution() const { return attribution_; }

  compiler::Build build() const {
    compiler::Build build;
    std::set<std::string> folders = search_folders_;
    for (const auto& [path, is_source] : files_) {
      if (!path.starts_with('/') || (!is_source && is_installed(path))) continue;
      if (is_source) build.sources.push_back(path);
      if (!is_source && search_folders_.empty()) folders.emplace(compiler::folder_of(path));
    }
    std::ranges::copy_if(folders, std::back_inserter(build.include_folders), [](const std::string& path) {
      return path.starts_with('/') && !is_installed(path + '/');
    });
    if (build.sources.empty()) {
      for (const std::string& folder : build.include_folders) build.sources.push_back(folder + "/.");
    }
    // CMake's recursive make runs in many folders, all below the top one.
    build.folder = work_folders_.empty() ? "" : *work_folders_.begin();
    if (build.folder.empty())
      build.folder = compiler::folder_of(build.sources.empty() ? "/" : build.sources[0]);
    return build;
  }

  void transcribe(const compiler::Layout* layout, GraphBuilder& builder) const {
    std::vector<FileId> ids;
    ids.reserve(files_.size());
    for (const auto& [path, is_source] : files_) ids.push_back(builder.add(file_at(path, is_source, layout)));
    for (std::size_t index = 0; index < units_.size(); ++index) {
      const Resolved& resolved = units_[index];
      const std::string label = fmt::format("(source {} of {})", index + 1, compiler::file_name(file_));
      Unit unit{.source = resolved.source ? ids[*resolved.source]
                                          : builder.add(File{label, FileKind::Source, false}),
                .files_known = attribution_.compiles[index].files_known,
                .position = static_cast<std::uint32_t>(builder.units().size()),
                .target = without_drive_slash(layout ? layout->name_of(resolved.object) : resolved.object)};
      add_readings(resolved, ids, unit, builder);
      builder.add(std::move(unit));
    }
  }

 private:
  struct Resolved {
    std::optional<std::uint32_t> source;
    std::string object;
    std::vector<Tree::Item> items;  // Their paths are indices into `files_`.
  };

  std::optional<bool> has_include(const Block& block) {
    if (block.announcement.sources.empty() || !is_local()) return std::nullopt;
    const std::string path = places_.source_of(block, block.announcement.sources[0]);
    if (!tree::is_source_name(path) || os::kind_of(path) != os::PathKind::File) return std::nullopt;
    const std::vector<tree::IncludeLine> lines = directives_.read(os::read_file(path)).includes;
    if (lines.empty()) return false;
    if (std::ranges::all_of(lines, &tree::IncludeLine::is_conditional)) return std::nullopt;
    return true;
  }

  std::uint32_t number_of(const std::string& path) {
    const auto [entry, is_new] = numbers_.try_emplace(path, files_.size());
    if (is_new) files_.emplace_back(path, false);
    return entry->second;
  }

  void resolve(const Compile& compile) {
    const Block& block = *compile.block;
    const std::string folder = places_.folder_of(block);
    if (is_absolute(folder)) work_folders_.insert(places_.resolve("", folder));
    for (const std::string& path : block.announcement.include_folders)
      search_folders_.insert(places_.resolve(folder, path));
    Resolved& unit = units_.emplace_back();
    if (!block.announcement.object.empty()) unit.object = places_.resolve(folder, block.announcement.object);
    if (!compile.source.empty()) {
      unit.source = number_of(places_.source_of(block, compile.source));
      files_[*unit.source].second = true;
    }
    if (compile.tree == nullptr) return;
    auto& known = resolved_[folder];
    for (const auto [depth, path] : compile.tree->items) {
      const auto [entry, is_new] = known.try_emplace(path);
      if (is_new) entry->second = number_of(places_.resolve(folder, log_.paths[path]));
      unit.items.push_back({depth, entry->second});
    }
  }

  File file_at(const std::string& path, bool is_source, const compiler::Layout* layout) const {
    File file{.path = path, .kind = FileKind::Header, .editable = true};
    if (path.starts_with('/')) {
      file =
          layout != nullptr && !is_installed(path) ? layout->file_at(path) : File{path, FileKind::External};
      const os::EntryStatus status = is_local() ? os::status_of(path) : os::EntryStatus{};
      file.location = status.kind == os::PathKind::File ? path : "";
      if (status.kind == os::PathKind::File) file.bytes = status.bytes;
    }
    file.path = without_drive_slash(std::move(file.path));
    if (is_source) file.kind = FileKind::Source;
    return file;
  }

  static void add_readings(const Resolved& resolved, std::span<const FileId> ids, Unit& unit,
                           GraphBuilder& builder) {
    std::map<FileId, std::vector<IncludeId>> taken{{unit.source, {}}};
    std::vector<FileId> chain{unit.source};
    for (const auto [depth, path] : resolved.items) {
      chain.resize(depth);
      taken[chain.back()].push_back(builder.add(Include{.from = chain.back(), .to = ids[path]}));
      chain.push_back(ids[path]);
      taken.try_emplace(ids[path]);
    }
    for (auto& [file, includes] : taken)
      unit.readings.push_back(builder.add(Reading{file, std::move(includes)}));
  }

  std::string file_;
  Log log_;
  Places places_;
  tree::DirectiveReader directives_;
  Attribution attribution_;
  std::vector<Resolved> units_;                      // One for each compile of the attribution.
  std::vector<std::pair<std::string, bool>> files_;  // With whether it is a source.
  boost::unordered_flat_map<std::string, std::uint32_t> numbers_;
  std::map<std::string, boost::unordered_flat_map<std::uint32_t, std::uint32_t>> resolved_;  // By folder.
  std::set<std::string> work_folders_;
  std::set<std::string> search_folders_;
};

}  // namespace

std::string read(const std::vector<std::string>& logs, const std::string& root, GraphBuilder& builder) {
  std::vector<std::unique_ptr<Reader>> readers;
  std::vector<compiler::Build> builds;
  std::vector<Diagnostic> diagnostics;
  for (const std::string& file : logs) {
    const Reader& reader = *readers.emplace_back(std::make_unique<Reader>(file, root));
    std::ranges::copy(reader.attribution().diagnostics, std::back_inserter(diagnostics));
    if (compiler::Build build = reader.build(); !build.sources.empty()) builds.push_back(std::move(build));
  }
  std::optional<compiler::Layout> layout;
  if (!builds.empty()) layout.emplace(builds, root);
  for (const auto& reader : readers) reader->transcribe(layout ? &*layout : nullptr, builder);
  if (builder.includes().empty()) {
    throw Error(!diagnostics.empty() ? diagnostics[0]
                                     : Diagnostic{.file = logs[0],
                                                  .cause = "lists no includes",
                                                  .remedy = "build with -H or /showIncludes"});
  }
  for (Diagnostic& diagnostic : diagnostics) builder.add(std::move(diagnostic));
  builder.facts() = {.kind = InputKind::Log,
                     .description = count_of(builder.units().size(), "logged compile"),
                     .cycles_known = false,
                     .has_skipped = false};
  const bool is_local = std::ranges::any_of(readers, [](const auto& reader) { return reader->is_local(); });
  return is_local && layout ? layout->root() : root;
}

}  // namespace incgraph::log
