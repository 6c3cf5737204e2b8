// Runs the real compiler on edited files, in a mirror of the project, and never twice for one answer.
//
// Each run starts by preprocessing. That is cheap, it proves that the compiler read the edited copy and not
// the user's file, and equal text then shares one compile: many cuts leave most units' text as it was.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <variant>

#include "libgraph/os/mirror.hpp"
#include "libgraph/os/process.hpp"
#include "libgraph/os/scratch.hpp"
#include "libgraph/trial/edits.hpp"
#include "libgraph/trial/messages.hpp"
#include "libgraph/trial/recipe.hpp"

namespace incgraph::trial {

// A unit, or one of its headers alone under its flags.
struct Subject {
  UnitId unit;
  std::optional<FileId> header;

  auto operator<=>(const Subject&) const = default;
};

enum class Stage { Preprocess, Syntax, Object, ObjectAgain };

struct Run {
  std::optional<Diagnostic> fault;  // The compiler gave no answer.
  bool compiled = false;
  std::vector<Message> messages;  // With real paths.
  std::size_t digest = 0;         // Of the preprocessed text, or of the object.
};

class Bench {
 public:
  Bench(const Graph& graph, const std::vector<std::string>& databases, std::vector<std::string> trusted);

  std::size_t database_of(UnitId unit) const { return databases_[graph_[unit].position]; }

  // The first unit seen whose command is the same but for its outputs.
  UnitId representative(UnitId unit);

  // In parallel. No texts means the project as it is.
  std::vector<Run> run(std::span<const Subject> subjects, const Texts& texts, Stage stage);
  Run run(Subject subject, const Texts& texts, Stage stage) { return run({&subject, 1}, texts, stage)[0]; }

  std::string object_of(const Run& run) const;

 private:
  using Key = std::tuple<Subject, Stage, std::size_t>;  // The number is a digest of the stage's input.

  const std::variant<Recipe, Diagnostic>& recipe(UnitId unit);
  void prepare(const Recipe& recipe);
  void show(const Texts& texts);
  void place(FileId file, const std::string& text, bool is_edited);
  std::vector<Run> preprocess(std::span<const Subject> subjects, const Texts& texts);
  std::vector<std::string> escapes_of(const Recipe& recipe, const std::string& preprocessed) const;
  os::Outcome invoke(Subject subject, std::vector<std::string> action) const;
  Run run_of(Subject subject, const os::Outcome& outcome) const;
  Run compile(Subject subject, Stage stage, std::size_t worker) const;

  const Graph& graph_;
  std::vector<std::string> trusted_;
  std::vector<compiler::Entry> entries_;
  std::vector<std::size_t> databases_;  // Of each entry.
  os::ScratchFolder scratch_;
  os::Mirror mirror_;
  Texts shown_;
  std::map<UnitId, std::variant<Recipe, Diagnostic>> recipes_;
  std::map<std::pair<std::size_t, Recipe>, UnitId> representatives_;
  std::map<std::string, bool> is_clang_;
  std::map<Key, Run> runs_;
};

}  // namespace incgraph::trial
