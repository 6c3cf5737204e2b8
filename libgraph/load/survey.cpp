#include "libgraph/load/survey.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <set>

#include "libgraph/base/text.hpp"
#include "libgraph/doxygen/read.hpp"
#include "libgraph/log/read.hpp"
#include "libgraph/os/files.hpp"
#include "libgraph/tree/scan.hpp"

namespace incgraph {
namespace {

constexpr std::size_t kStartBytes = 1 << 16;
constexpr std::array kFormatNames{"Doxygen output", "a compilation database", "a build log", "source code",
                                  "a snapshot"};

// A log starts with a bracket too, as in "[1/20] Building".
std::optional<Format> json_format(std::string_view start) {
  start = trimmed(without_bom(start));
  const std::string_view rest = start.empty() ? start : trimmed(start.substr(1));
  if (start.starts_with('{') && (rest.empty() || rest[0] == '"' || rest[0] == '}')) return Format::Snapshot;
  if (start.starts_with('[') && (rest.empty() || rest[0] == '{' || rest[0] == ']')) return Format::Database;
  return std::nullopt;
}

Format format_of(const std::string& file) {
  const std::string start = os::read_start(file, kStartBytes);
  if (tree::is_code_name(file)) return Format::Tree;
  if (trimmed(without_bom(start)).empty()) {
    throw Error({.file = file,
                 .place = "line 1",
                 .cause = "the file is empty",
                 .remedy = "save or generate it again"});
  }
  if (file.ends_with("compile_commands.json")) return Format::Database;
  if (const auto format = json_format(start)) return *format;
  if (doxygen::looks_like_output(start)) return Format::Doxygen;
  const std::string whole = os::read_file(file);
  if (log::looks_like_log(whole)) return Format::Log;
  if (doxygen::looks_like_output(whole)) return Format::Doxygen;
  throw Error(
      {.file = file,
       .place = "line 1",
       .cause = "this is no Doxygen <map>, graph or page, compilation database, build log or snapshot",
       .remedy =
           "name a file such as x_8cpp__incl.map or compile_commands.json, saved as UTF-8 (not UTF-16)"});
}

class Surveyor {
 public:
  void add(const std::string& input) {
    if (!seen_.insert(os::real_path(input)).second) return;
    try {
      if (os::kind_of(input) == os::PathKind::Folder) {
        add_folder(input);
      } else {
        take(input, format_of(input));
      }
    } catch (const Error& error) {
      survey_.problems.push_back(error.diagnostic());
    }
  }

  Survey finish() && {
    if (kinds_.empty()) throw joined(survey_.problems);
    const auto& [first, format] = kinds_.front();
    for (const auto& [other, other_format] : kinds_) {
      if (other_format == format) continue;
      throw Error(
          {.cause = fmt::format("{} is {}, but {} is {}", first, kFormatNames[static_cast<int>(format)],
                                other, kFormatNames[static_cast<int>(other_format)]),
           .remedy = "give inputs of one kind, or compare two with `incgraph diff`"});
    }
    survey_.format = format;
    return std::move(survey_);
  }

 private:
  static Error joined(const std::vector<Diagnostic>& problems) {
    if (problems.size() == 1) return Error(problems[0]);
    std::string cause = "no input could be read";
    for (const Diagnostic& problem : problems) cause += '\n' + to_string(problem);
    return Error({.cause = cause});
  }

  void take(const std::string& file, Format format) {
    kinds_.emplace_back(file, format);
    survey_.named.push_back(file);
  }

  void take_folder(const std::string& folder, Format format, os::Listing listing) {
    kinds_.emplace_back(folder, format);
    survey_.folders.push_back(folder);
    std::ranges::move(listing.files, std::back_inserter(survey_.found));
    std::ranges::move(listing.unreadable, std::back_inserter(survey_.problems));
  }

  void note(const std::string& file, const std::string& cause) {
    survey_.choices.push_back({.file = file, .cause = cause, .severity = Severity::Note});
  }

  void add_folder(const std::string& folder) {
    const std::filesystem::path path(folder);
    for (const std::string database :
         {path / "compile_commands.json", path / "build/compile_commands.json"}) {
      if (os::kind_of(database) != os::PathKind::File) continue;
      note("", "reading " + database);
      take(database, Format::Database);
      return;
    }
    os::Listing listing = os::list_files(folder);
    const auto is_site_page = [&](const std::string& file) {
      return doxygen::is_output_name(file) && file.find('/', folder.size() + 1) == std::string::npos;
    };
    const bool has_code = std::ranges::any_of(listing.files, tree::is_code_name);
    // A project may keep its site in a subfolder, and a site may offer a few sources for download.
    if (has_code && std::ranges::none_of(listing.files, is_site_page)) {
      note(folder, "reading the source files, as there is no compile_commands.json here or in build/");
      std::erase_if(listing.files, [](const std::string& file) { return !tree::is_code_name(file); });
      take_folder(folder, Format::Tree, std::move(listing));
    } else if (std::ranges::any_of(listing.files, doxygen::is_output_name)) {
      take_folder(folder, Format::Doxygen, std::move(listing));
    } else {
      add_loose_files(folder, listing);
    }
  }

  // Pasted maps and the snapshots of shards can have any names.
  void add_loose_files(const std::string& folder, const os::Listing& listing) {
    const std::size_t before = kinds_.size();
    for (const std::string& file : listing.files) {
      const std::string start = os::read_start(file, kStartBytes);
      if (json_format(start) == Format::Snapshot && start.contains("\"schema_version\"")) {
        take(file, Format::Snapshot);
      } else if (doxygen::looks_like_output(start)) {
        take(file, Format::Doxygen);
      }
    }
    survey_.problems.append_range(listing.unreadable);
    if (kinds_.size() > before) return;
    throw Error({.file = folder,
                 .cause = "holds no compile_commands.json, C or C++ source, snapshot, or Doxygen output "
                          "(.map, .svg or .dot include graphs, file pages, XML)",
                 .remedy = "configure with cmake -DCMAKE_EXPORT_COMPILE_COMMANDS=ON, or run Doxygen with "
                           "HAVE_DOT=YES and INCLUDE_GRAPH=YES, SHOW_INCLUDE_FILES=YES or GENERATE_XML=YES"});
  }

  Survey survey_;
  std::vector<std::pair<std::string, Format>> kinds_;
  std::set<std::string> seen_;
};

}  // namespace

Survey survey(const std::vector<std::string>& inputs) {
  Surveyor surveyor;
  for (const std::string& input : inputs) surveyor.add(input);
  return std::move(surveyor).finish();
}

}  // namespace incgraph
