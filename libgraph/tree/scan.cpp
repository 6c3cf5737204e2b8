#include "libgraph/tree/scan.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>

#include "libgraph/base/parallel.hpp"
#include "libgraph/base/progress.hpp"
#include "libgraph/base/text.hpp"
#include "libgraph/compiler/layout.hpp"
#include "libgraph/compiler/paths.hpp"
#include "libgraph/os/files.hpp"
#include "libgraph/preprocess/problem.hpp"
#include "libgraph/tree/directives.hpp"
#include "libgraph/tree/search.hpp"
#include "libgraph/tree/system.hpp"

namespace incgraph::tree {
namespace {

std::vector<std::string> real_paths(const std::vector<std::string>& paths) {
  std::vector<std::string> real(paths.size());
  parallel_for(paths.size(),
               [&](std::size_t index, std::size_t) { real[index] = os::real_path(paths[index]); });
  return real;
}

compiler::Build build_of(const Inputs& inputs) {
  for (const std::string& folder : inputs.include_folders) {
    if (os::kind_of(folder) != os::PathKind::Folder)
      throw Error({.file = folder, .cause = "is no folder", .remedy = "give -I a folder that holds headers"});
  }
  compiler::Build build{.sources = real_paths(inputs.files),
                        .include_folders = real_paths(inputs.include_folders)};
  // CMake keeps the programs with which it tests a compiler.
  std::erase_if(build.sources, [](const std::string& path) { return path.contains("/CompilerIdC"); });
  std::ranges::sort(build.sources);
  build.sources.erase(std::unique(build.sources.begin(), build.sources.end()), build.sources.end());
  if (build.sources.empty())
    throw Error({.cause = "the input holds no source", .remedy = "name the project's folder"});
  build.folder =
      inputs.folders.empty() ? compiler::folder_of(build.sources[0]) : os::real_path(inputs.folders[0]);
  // Named folders and files all belong to the project.
  for (const std::string& path : inputs.folders.empty() ? build.sources : real_paths(inputs.folders)) {
    while (!compiler::holds(build.folder, path)) build.folder = compiler::folder_of(build.folder);
  }
  return build;
}

class Scanner {
 public:
  Scanner(const compiler::Build& build, const Inputs& inputs, GraphBuilder& builder)
      : layout_({&build, 1}, inputs.root),
        search_(layout_.root(), build.sources, build.include_folders),
        builder_(builder) {
    for (const std::string& path : build.sources)
      add(path, is_source_name(path) ? FileKind::Source : FileKind::Header);
    while (readers_.size() < thread_count()) readers_.emplace_back(inputs.defines);
    has_cpp_ = std::ranges::any_of(build.sources, [](const std::string& path) {
      return !path.ends_with(".c") && !path.ends_with(".h") && !path.ends_with(".S");
    });
    has_cpp_ |= std::ranges::none_of(build.sources, is_source_name);
  }

  const std::string& root() const { return layout_.root(); }

  // An include can lead to a file that was not listed, so this goes on until no new one turns up.
  void read_files() {
    for (std::size_t first = 0, last = 0; (last = files_.size()) > first; first = last) {
      Progress progress("Reading sources", last - first);
      parallel_for(last - first, [&](std::size_t index, std::size_t worker) {
        read(files_[first + index], readers_[worker]);
        progress.advance();
      });
      for (std::size_t index = first; index < last; ++index) follow_includes(files_[index]);
    }
    if (std::ranges::all_of(files_, [](const Scanned& file) { return file.fault.has_value(); }))
      throw Error(*files_[0].fault);
  }

  void add_includes() {
    system_ = add_system_headers(system_names_, builder_);
    for (const Scanned& file : files_) {
      Reading reading{.file = file.id};
      if (file.fault) {
        builder_.add(*file.fault);
        builder_[file.id].includes_known |= Certainty::AtLeast;
      } else {
        builder_[file.id].bytes = file.bytes;
        reading.tokens = file.directives.tokens;
      }
      for (const IncludeLine& line : file.directives.includes) {
        if (const auto include = include_at(file, line)) reading.includes.push_back(builder_.add(*include));
      }
      builder_.set_usual(builder_.add(std::move(reading)));
    }
    tell_of_missing();
  }

 private:
  struct Scanned {
    std::string path;
    FileId id;
    std::uint64_t bytes = 0;
    Directives directives;
    std::optional<Diagnostic> fault;
  };

  FileId add(const std::string& path, FileKind kind = FileKind::Header) {
    const auto [entry, is_new] = ids_.try_emplace(path);
    if (!is_new) return entry->second;
    File file = layout_.file_at(path);
    if (kind == FileKind::Source) file.kind = kind;
    files_.push_back({path, entry->second = builder_.add(std::move(file))});
    return entry->second;
  }

  void read(Scanned& file, DirectiveReader& reader) const {
    try {
      std::string text = os::read_file(file.path, preprocess::kMaxSourceBytes);
      file.bytes = text.size();
      if (text.contains('\0'))
        throw Error(
            {.cause = "holds a zero byte, as UTF-16 and binary files do", .remedy = "save it as UTF-8"});
      file.directives = reader.read(std::move(text));
    } catch (const Error& error) {
      file.fault = error.diagnostic();
      file.fault->file = layout_.name_of(file.path);
    }
  }

  SystemName system_name(const Scanned& file, const IncludeLine& line) const {
    return {line.name.substr(1, line.name.size() - 2), has_cpp_ && !file.path.ends_with(".c")};
  }

  void follow_includes(const Scanned& file) {
    for (const IncludeLine& line : file.directives.includes) {
      if (line.name.size() <= 2) continue;
      const Guess& guess = search_.find(file.path, line.name);
      if (!guess.path.empty()) add(guess.path);
      if (guess.yields_to_system || guess.path == file.path) system_names_.insert(system_name(file, line));
    }
  }

  std::optional<Include> include_at(const Scanned& file, const IncludeLine& line) {
    if (line.name.size() <= 2) {
      builder_[file.id].includes_known |= Certainty::AtLeast;
      return std::nullopt;
    }
    const Guess& guess = search_.find(file.path, line.name);
    Include include{.from = file.id, .line = line.line, .keep = line.keep, .confidence = kSystemConfidence};
    const auto system = system_.find(system_name(file, line));
    // A wrapper that seems to include itself means the header that it wraps.
    const bool wraps = guess.path == file.path && guess.confidence < 1;
    if (system != system_.end() && (guess.yields_to_system || wraps)) {
      include.to = system->second;
    } else if (!guess.path.empty() && !wraps) {
      include.to = add(guess.path);
      include.confidence = guess.confidence;
    } else {
      include.to = add_missing(system_name(file, line).name, line);
    }
    include.confidence *= line.chance;
    if (include.confidence < 1) include.evidence = Evidence::Inferred;
    return include;
  }

  // In brackets, since a name as written could be the path of another file.
  FileId add_missing(const std::string& name, const IncludeLine& line) {
    if (line.chance == 1) missing_.insert(name);
    return builder_.add(
        File{.path = '<' + name + '>', .kind = FileKind::External, .includes_known = Certainty::AtLeast});
  }

  void tell_of_missing() {
    constexpr std::size_t kMostNames = 5;
    if (missing_.empty()) return;
    const auto last = std::next(missing_.begin(), std::min(std::ssize(missing_), std::ptrdiff_t{kMostNames}));
    builder_.add(Diagnostic{
        .cause = fmt::format("{} could not be found, and count without a size: {}{}",
                             count_of(missing_.size(), "header"), fmt::join(missing_.begin(), last, ", "),
                             last == missing_.end() ? "" : ", ..."),
        .remedy = "name their folders with -I, or give the build's compile_commands.json",
        .severity = Severity::Note});
  }

  compiler::Layout layout_;
  Search search_;
  GraphBuilder& builder_;
  std::deque<DirectiveReader> readers_;
  std::deque<Scanned> files_;
  std::map<std::string, FileId> ids_;
  bool has_cpp_ = false;
  std::set<SystemName> system_names_;
  std::map<SystemName, FileId> system_;
  std::set<std::string> missing_;
};

// The sources, or without any, the headers that nothing includes. One that reaches a guess is an estimate.
void add_units(GraphBuilder& builder) {
  const std::span<File> files = builder.files();
  std::vector<Arc> upwards;
  std::vector<Node> doubtful;
  std::vector<bool> is_included(files.size());
  for (const Include& include : builder.includes()) {
    upwards.emplace_back(index_of(include.to), index_of(include.from));
    is_included[index_of(include.to)] = true;
    if (include.evidence == Evidence::Inferred) doubtful.push_back(index_of(include.from));
  }
  for (Node node = 0; node < files.size(); ++node) {
    if (files[node].includes_known != Certainty::Exact) doubtful.push_back(node);
  }
  std::ranges::sort(upwards);
  const std::vector<bool> is_estimate = Digraph(files.size(), upwards).reached_from(doubtful);
  const bool has_sources = std::ranges::contains(files, FileKind::Source, &File::kind);
  for (Node node = 0; node < files.size(); ++node) {
    const FileKind kind = files[node].kind;
    if (has_sources ? kind != FileKind::Source : kind == FileKind::External || is_included[node]) continue;
    builder.add(Unit{.source = id_at<FileId>(node),
                     .files_known = is_estimate[node] ? Certainty::Estimate : Certainty::Exact});
  }
}

}  // namespace

std::string scan(const Inputs& inputs, GraphBuilder& builder) {
  const compiler::Build build = build_of(inputs);
  Scanner scanner(build, inputs, builder);
  scanner.read_files();
  scanner.add_includes();
  add_units(builder);
  builder.facts().kind = InputKind::Tree;
  builder.facts().description = "a source tree of " + count_of(build.sources.size(), "file");
  return scanner.root();
}

}  // namespace incgraph::tree
