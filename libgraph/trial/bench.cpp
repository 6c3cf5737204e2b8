#include "libgraph/trial/bench.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/algorithm/string/erase.hpp>
#include <boost/container_hash/hash.hpp>
#include <filesystem>

#include "libgraph/base/parallel.hpp"
#include "libgraph/base/text.hpp"
#include "libgraph/compiler/paths.hpp"
#include "libgraph/os/files.hpp"

namespace incgraph::trial {
namespace {

constexpr std::chrono::minutes kTimeLimit{30};

// A precompiled header would hide an edit.
bool is_precompiled(std::string_view path) { return path.ends_with(".gch") || path.ends_with(".pch"); }

// Unity builds and CMake's precompiled headers include by absolute paths, which lead out of the mirror.
std::string with_mirrored_includes(std::string text, const std::string& mirror) {
  for (const std::string_view start : {"#include \"/", "#include </"}) {
    for (std::size_t at = 0; (at = text.find(start, at)) != std::string::npos;) {
      at += start.size();
      text.insert(at - 1, mirror);
    }
  }
  return text;
}

// Of the edited files that the unit may open.
std::size_t digest_of(const Graph& graph, UnitId unit, const Texts& texts) {
  if (graph[unit].files_known != Certainty::Exact) return boost::hash_range(texts.begin(), texts.end());
  std::size_t digest = 0;
  for (const ReadingId reading : graph[unit].readings) {
    if (const auto text = texts.find(graph[reading].file); text != texts.end())
      boost::hash_combine(digest, *text);
  }
  return digest;
}

}  // namespace

Bench::Bench(const Graph& graph, const std::vector<std::string>& databases, std::vector<std::string> trusted)
    : graph_(graph), trusted_(std::move(trusted)), mirror_(scratch_.path() + "/mirror", is_precompiled) {
  for (std::size_t index = 0; index < databases.size(); ++index) {
    std::ranges::move(compiler::read_database(databases[index]), std::back_inserter(entries_));
    databases_.resize(entries_.size(), index);
  }
  for (const UnitId unit : graph.units()) {
    if (graph[unit].position >= entries_.size())
      throw Error(
          {.file = databases[0], .cause = "has changed since it was read", .remedy = "run this again"});
  }
  for (const FileId id : graph.files()) {
    if (graph[id].kind == FileKind::External || os::kind_of(graph[id].location) != os::PathKind::File)
      continue;
    mirror_.open_up(std::string(compiler::folder_of(graph[id].location)));
    if (!graph.includes_of(id).empty()) place(id, os::read_file(graph[id].location), false);
  }
}

const std::variant<Recipe, Diagnostic>& Bench::recipe(UnitId unit) {
  const auto [entry, is_new] = recipes_.try_emplace(unit);
  try {
    if (is_new)
      prepare(
          entry->second.emplace<Recipe>(recipe_of(entries_[graph_[unit].position], mirror_.top(), trusted_)));
  } catch (const Error& error) {
    entry->second = error.diagnostic();
  }
  return entry->second;
}

void Bench::prepare(const Recipe& recipe) {
  mirror_.open_up(recipe.folder);
  for (const std::string& folder : recipe.search_folders) mirror_.open_up(folder);
  if (is_clang_.contains(recipe.program)) return;
  const os::Outcome version = os::run({.program = recipe.program,
                                       .arguments = {recipe.program, "--version"},
                                       .environment = recipe.environment,
                                       .folder = scratch_.path()});
  is_clang_[recipe.program] = version.output.contains("clang");
}

UnitId Bench::representative(UnitId unit) {
  const Recipe* known = std::get_if<Recipe>(&recipe(unit));
  return known == nullptr ? unit
                          : representatives_.try_emplace({database_of(unit), *known}, unit).first->second;
}

void Bench::place(FileId file, const std::string& text, bool is_edited) {
  const std::string mirrored = with_mirrored_includes(text, mirror_.top());
  if (is_edited || mirrored != text) mirror_.replace(graph_[file].location, mirrored);
}

void Bench::show(const Texts& texts) {
  if (texts == shown_) return;
  for (const auto& [file, text] : std::exchange(shown_, texts)) {
    mirror_.restore(graph_[file].location);
    place(file, os::read_file(graph_[file].location), false);
  }
  for (const auto& [file, text] : texts) place(file, text, true);
}

os::Outcome Bench::invoke(Subject subject, std::vector<std::string> action) const {
  const Recipe& recipe = std::get<Recipe>(recipes_.at(subject.unit));
  os::Invocation invocation{
      recipe.program, {recipe.program}, recipe.environment, mirror_.top() + recipe.folder};
  invocation.time_limit = kTimeLimit;
  // The compiler's own temporary files go with our scratch folder, however it ends. Its clock stands still.
  invocation.environment.insert(invocation.environment.end(),
                                {"TMPDIR=" + scratch_.path(), "HOME=" + scratch_.path(), "LC_ALL=C",
                                 "CCACHE_DISABLE=1", "SOURCE_DATE_EPOCH=0"});
  // GCC would resolve the links to system headers, and so leave the mirror.
  action.insert(action.end(),
                {is_clang_.at(recipe.program) ? "-Qunused-arguments" : "-fno-canonical-system-headers",
                 "-ffunction-sections", "-fdata-sections", "-frandom-seed=0", "-x", recipe.language});
  if (subject.header)
    invocation.input = fmt::format("#include \"{}{}\"\n", mirror_.top(), graph_[*subject.header].location);
  action.push_back(subject.header ? "-" : recipe.source);
  std::ranges::copy(recipe.flags, std::back_inserter(invocation.arguments));
  std::ranges::move(action, std::back_inserter(invocation.arguments));
  try {
    return os::run(invocation);
  } catch (const Error& error) {
    return {.errors = error.diagnostic().cause};
  }
}

Run Bench::run_of(Subject subject, const os::Outcome& outcome) const {
  const std::string errors = boost::erase_all_copy(outcome.errors, mirror_.top());
  Run run{.compiled = outcome.succeeded(), .messages = messages_in(errors)};
  for (Message& message : run.messages) {
    if (!message.file.empty() && !message.file.starts_with('<'))
      message.file =
          os::real_path(compiler::joined(std::get<Recipe>(recipes_.at(subject.unit)).folder, message.file));
  }
  // A full disk or a crash says nothing about the include.
  const bool blames_code = std::ranges::any_of(run.messages, [](const Message& message) {
    return !message.is_warning() && !message.file.empty() && !message.text.contains("No space left");
  });
  if (outcome.timed_out) {
    run.fault = {.cause = fmt::format("the compiler ran for more than {} minutes", kTimeLimit.count())};
  } else if (!run.compiled && !blames_code) {
    run.fault = {.cause = fmt::format("the compiler failed: {}",
                                      trimmed(errors).substr(0, trimmed(errors).find('\n'))),
                 .remedy = "check that its command works, and that there is memory and disk space"};
  }
  return run;
}

// The paths by which the compiler reached the user's own copy of an edited file.
std::vector<std::string> Bench::escapes_of(const Recipe& recipe, const std::string& preprocessed) const {
  std::vector<std::string> escapes;
  if (shown_.empty()) return escapes;
  for (const std::string& marked : files_marked_in(preprocessed)) {
    const std::string path = compiler::joined(mirror_.top() + recipe.folder, marked);
    const std::string real = os::real_path(path);
    if (std::ranges::any_of(shown_, [&](const auto& shown) { return graph_[shown.first].location == real; }))
      escapes.push_back(boost::erase_first_copy(path, mirror_.top()));
  }
  return escapes;
}

std::vector<Run> Bench::preprocess(std::span<const Subject> subjects, const Texts& texts) {
  std::vector<Run> runs(subjects.size());
  std::vector<std::pair<std::size_t, Key>> open;
  for (std::size_t index = 0; index < subjects.size(); ++index) {
    const Key key{subjects[index], Stage::Preprocess, digest_of(graph_, subjects[index].unit, texts)};
    if (const auto* fault = std::get_if<Diagnostic>(&recipe(subjects[index].unit))) runs_[key].fault = *fault;
    if (runs_.contains(key)) {
      runs[index] = runs_[key];
    } else {
      open.emplace_back(index, key);
    }
  }
  // The mirror is opened up along each way out of it, until none is left or that no longer helps.
  for (bool is_deeper = !open.empty(); std::exchange(is_deeper, false);) {
    show(texts);
    std::vector<std::vector<std::string>> escapes(open.size());
    parallel_for(open.size(), [&](std::size_t at, std::size_t) {
      const Subject subject = subjects[open[at].first];
      const os::Outcome outcome = invoke(subject, {"-E"});
      Run& run = runs[open[at].first] = run_of(subject, outcome);
      run.digest = std::hash<std::string>()(outcome.output);
      escapes[at] = escapes_of(std::get<Recipe>(recipes_.at(subject.unit)), outcome.output);
      if (escapes[at].empty()) return;
      run.fault = {
          .cause = fmt::format("it names {} by a path for which no edited copy can stand in", escapes[at][0]),
          .remedy = "include that file through a search folder"};
    });
    for (const auto& paths : escapes) {
      for (const std::string& path : paths)
        is_deeper |= mirror_.open_up(std::string(compiler::folder_of(path)));
    }
  }
  for (const auto& [index, key] : open) runs_[key] = runs[index];
  return runs;
}

Run Bench::compile(Subject subject, Stage stage, std::size_t worker) const {
  if (stage == Stage::Syntax || !std::get<Recipe>(recipes_.at(subject.unit)).makes_object)
    return run_of(subject, invoke(subject, {"-fsyntax-only"}));
  const std::string object = fmt::format("{}/worker-{}.o", scratch_.path(), worker);
  Run run = run_of(subject, invoke(subject, {"-c", "-o", object}));
  if (!run.compiled) return run;
  run.digest = std::hash<std::string>()(os::read_file(object));
  std::filesystem::rename(object, fmt::format("{}/{}.o", scratch_.path(), run.digest));
  return run;
}

std::string Bench::object_of(const Run& run) const {
  return os::read_file(fmt::format("{}/{}.o", scratch_.path(), run.digest));
}

std::vector<Run> Bench::run(std::span<const Subject> subjects, const Texts& texts, Stage stage) {
  std::vector<Run> runs = preprocess(subjects, texts);
  if (stage == Stage::Preprocess) return runs;
  std::vector<std::pair<std::size_t, Key>> open;
  for (std::size_t index = 0; index < subjects.size(); ++index) {
    if (runs[index].fault || !runs[index].compiled) continue;
    const Key key{subjects[index], stage, runs[index].digest};
    auto known = runs_.find(key);
    if (known == runs_.end() && stage == Stage::Syntax)
      known = runs_.find({subjects[index], Stage::Object, runs[index].digest});
    if (known != runs_.end()) {
      runs[index] = known->second;
    } else {
      open.emplace_back(index, key);
    }
  }
  if (!open.empty()) show(texts);
  parallel_for(open.size(), [&](std::size_t at, std::size_t worker) {
    runs[open[at].first] = compile(subjects[open[at].first], stage, worker);
  });
  for (const auto& [index, key] : open) runs_[key] = runs[index];
  return runs;
}

}  // namespace incgraph::trial
