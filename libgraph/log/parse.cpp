#include "libgraph/log/parse.hpp"

#include <algorithm>
#include <boost/unordered/unordered_flat_map.hpp>
#include <map>

#include "libgraph/base/text.hpp"
#include "libgraph/compiler/paths.hpp"
#include "libgraph/log/read.hpp"

namespace incgraph::log {
namespace {

using Form = Announcement::Form;
constexpr auto npos = std::string_view::npos;

std::string_view stem_of(std::string_view path) {
  const std::string_view name = compiler::file_name(path);
  return name.substr(0, name.find('.'));
}

// The folder in "make[1]: Entering directory '/a'".
std::string quoted_folder(std::string_view text) {
  const std::size_t start = text.find_first_of("'`\"");
  if (start == npos || start + 2 > text.size()) return {};
  return with_forward_slashes(text.substr(start + 1, text.size() - start - 2));
}

// The folder of the last project in MSBuild's `Project "C:\a\b.vcxproj" on node 1`.
std::string project_folder(std::string_view text) {
  const std::size_t end = text.rfind(".vcxproj\"");
  if (!text.starts_with("Project \"") || end == npos) return {};
  const std::size_t start = text.rfind('"', end) + 1;
  const std::string path = with_forward_slashes(text.substr(start, end - start));
  return is_absolute(path) ? std::string(compiler::folder_of(path)) : "";
}

class Parser {
 public:
  Log parse(std::string_view text) && {
    std::string buffer;
    for (text = without_bom(text); !text.empty();) {
      const std::size_t end = std::min(text.find('\n'), text.size() - 1) + 1;
      ++line_;
      read(undecorated(text.substr(0, end), buffer));
      text.remove_prefix(end);
    }
    return std::move(log_);
  }

 private:
  struct Stream {
    std::size_t number = 0;
    std::optional<std::size_t> block;
    std::vector<std::string> folders;
    std::multimap<std::string, std::string, std::less<>> sources;  // Of the latest command, by name.
    std::vector<std::string> include_folders;
    bool tree_is_over = false;
    bool after_precompiled = false;
  };

  // MSBuild repeats a node's number only when another node has spoken.
  void read(const Line& line) {
    if (line.node) stream_ = &streams_.try_emplace(std::string(*line.node), streams_.size()).first->second;
    const std::string_view text = line.text;
    // GCC names the source after a precompiled header.
    const bool repeats_source = std::exchange(stream_->after_precompiled, false);
    if (const auto opening = opening_in(text)) {
      add(*opening);
    } else if (text.starts_with("Multiple include guards may be useful for:")) {
      stream_->tree_is_over = true;
    } else if (text.contains(": Entering directory ")) {
      enter(quoted_folder(text), text.starts_with("ninja"));
    } else if (text.contains(": Leaving directory ")) {
      if (!stream_->folders.empty()) stream_->folders.pop_back();
    } else if (const std::string project = project_folder(text); !project.empty()) {
      stream_->folders = {project};
    } else if (text.contains("fatal error") && !text.contains("LNK") && !text.contains("U10")) {
      if (stream_->block) block().has_failed = true;
    } else if (auto announcement = announcement_in(text)) {
      const bool is_listed_file =
          announcement->form == Form::Name &&
          (repeats_source || (stream_->tree_is_over && paths_.contains(std::string(text))));
      if (!is_listed_file) announce(std::move(*announcement), line.is_from_ninja);
    }
  }

  Block& block() { return log_.blocks[*stream_->block]; }
  std::string folder() const { return stream_->folders.empty() ? "" : stream_->folders.back(); }

  void enter(const std::string& path, bool replaces) {
    if (replaces) stream_->folders.clear();
    stream_->folders.push_back(in_folder(folder(), path));
  }

  void start_block() {
    stream_->block = log_.blocks.size();
    log_.blocks.push_back({.line = line_, .stream = stream_->number});
    block().folder = folder();
  }

  // One compile is often announced twice: by the build tool, then by its command or by cl.
  bool repeats(const Announcement& next) {
    if (!stream_->block || !block().trees.empty()) return false;
    const Announcement& last = block().announcement;
    if (last.form == next.form) return last.form == Form::Command && last.sources == next.sources;
    if (next.form == Form::Object) return false;
    return std::ranges::any_of(last.sources, [&](const std::string& source) {
      return stem_of(source).ends_with(stem_of(next.sources[0]));
    });
  }

  void announce(Announcement next, bool is_buffered) {
    const bool is_repeat = repeats(next);
    if (is_repeat && next.form == Form::Name && block().announcement.sources.size() == 1) return;
    if (!is_repeat) start_block();
    if (next.form == Form::Command) remember(next);
    if (next.form == Form::Name) complete(next);
    if (!next.folder.empty()) block().folder = in_folder(folder(), next.folder);
    block().announcement = std::move(next);
    block().is_buffered |= is_buffered;
  }

  void remember(const Announcement& command) {
    stream_->sources.clear();
    for (const std::string& source : command.sources)
      stream_->sources.emplace(compiler::file_name(source), source);
    stream_->include_folders = command.include_folders;
  }

  // cl prints only a file's name. Its folder is in the command.
  void complete(Announcement& name) {
    const auto known = stream_->sources.lower_bound(name.sources[0]);
    if (known == stream_->sources.end() || known->first != name.sources[0]) return;
    name.sources = {stream_->sources.extract(known).mapped()};
    name.include_folders = std::exchange(stream_->include_folders, {});
  }

  void add(const Opening& opening) {
    if (!stream_->block) start_block();
    std::vector<Tree>& trees = block().trees;
    if (std::exchange(stream_->tree_is_over, false) || trees.empty()) trees.emplace_back();
    std::vector<Tree::Item>& items = trees.back().items;
    const std::size_t deepest = items.empty() ? 1 : items.back().depth + 1;
    if (opening.depth > deepest || opening.path.contains(". /") || opening.path.starts_with(' ') ||
        opening.path.starts_with(".. ") || opening.path.contains("Note: including")) {
      block().is_garbled = true;
      return;
    }
    const auto [entry, is_new] = paths_.try_emplace(std::string(opening.path), log_.paths.size());
    if (is_new) log_.paths.push_back(with_forward_slashes(opening.path));
    if (block().first_path.empty() && !is_absolute(log_.paths[entry->second]))
      block().first_path = log_.paths[entry->second];
    items.push_back({static_cast<std::uint32_t>(opening.depth), entry->second});
    trees.back().has_precompiled |= opening.is_precompiled;
    stream_->after_precompiled = opening.is_precompiled;
  }

  Log log_;
  std::size_t line_ = 0;
  std::map<std::string, Stream> streams_;
  Stream* stream_ = &streams_[""];
  boost::unordered_flat_map<std::string, std::uint32_t> paths_;
};

}  // namespace

Log parse(std::string_view text) { return Parser().parse(text); }

bool looks_like_log(std::string_view text) {
  std::string buffer;
  return std::ranges::any_of(split(without_bom(text), '\n'), [&](std::string_view line) {
    return opening_in(undecorated(line, buffer).text).has_value();
  });
}

bool is_absolute(std::string_view path) { return path.starts_with('/') || path.find(":/") == 1; }

std::string in_folder(const std::string& folder, const std::string& path) {
  return folder.empty() || is_absolute(path) ? path : folder + '/' + path;
}

}  // namespace incgraph::log
