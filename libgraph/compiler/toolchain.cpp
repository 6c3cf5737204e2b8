#include "libgraph/compiler/toolchain.hpp"

namespace incgraph::compiler {
namespace {

using preprocess::Cell;

void add_macros(const std::vector<std::string>& macros, preprocess::Names& names, std::vector<Cell>& cells) {
  for (const std::string_view macro : macros) {
    Cell cell = preprocess::definition(macro.substr(1), names);
    if (macro[0] == '-') cell.value = 0;
    if (cell.slot != preprocess::Slot::None) cells.push_back(cell);
  }
}

preprocess::SearchPath search_path_of(const Configuration& configuration, const Probe& probe,
                                      preprocess::FileTree& tree) {
  std::vector<preprocess::SearchFolder> folders;
  for (const auto* list : {&configuration.search, &probe.search}) {
    for (const auto& [path, chain, holds_frameworks] : *list)
      folders.push_back({tree.find_folder({}, path), chain, holds_frameworks});
  }
  return {std::move(folders), probe.dialect};
}

}  // namespace

void Questions::add(std::string_view question) {
  const std::scoped_lock lock(mutex_);
  questions_.emplace(question);
}

std::vector<std::string> Questions::all() const {
  const std::scoped_lock lock(mutex_);
  return {questions_.begin(), questions_.end()};
}

Probe Toolchain::ask(std::vector<std::string> questions) {
  std::erase_if(questions, [&](const std::string& question) { return answers_.contains(question); });
  try {
    Probe result = probe(program_, target_, questions);
    const std::scoped_lock lock(answers_mutex_);
    for (std::size_t i = 0; i < questions.size(); ++i)
      answers_.emplace(std::move(questions[i]), result.answers[i]);
    return result;
  } catch (const Error& error) {
    failure_ = error;
    throw;
  }
}

void Toolchain::prepare(preprocess::Workspace& workspace) {
  const std::scoped_lock lock(probe_mutex_);
  if (first_) return;
  if (failure_) throw Error(*failure_);
  std::vector<std::string> questions = common_questions(target_.language);
  for (std::string& question : questions_.all()) questions.push_back(std::move(question));
  first_ = ask(std::move(questions));
  for (const auto& builtin : first_->builtins) predefined_.push_back(definition(builtin, workspace.names));
  add_macros(first_->macros, workspace.names, predefined_);
}

preprocess::Setting Toolchain::setting_of(const Configuration& configuration,
                                          preprocess::Workspace& workspace) {
  prepare(workspace);
  preprocess::Setting setting{.dialect = first_->dialect,
                              .search_path = search_path_of(configuration, *first_, workspace.tree),
                              .working_folder = workspace.tree.find_folder({}, configuration.folder),
                              .predefined = predefined_,
                              .max_depth = configuration.max_depth,
                              .answers = this};
  if (!configuration.looks_beside_includer) setting.dialect.add(preprocess::Trait::SplitSearch);
  add_macros(configuration.macros, workspace.names, setting.defined);
  for (const std::string& name : configuration.macro_files) setting.forced.push_back({'"' + name + '"'});
  for (const std::string& name : first_->implicit_includes)
    setting.forced.push_back({'<' + name + '>', true});
  for (const std::string& name : configuration.forced) setting.forced.push_back({'"' + name + '"'});
  return setting;
}

void Toolchain::ask_open_questions() {
  const std::scoped_lock lock(probe_mutex_);
  if (failure_) throw Error(*failure_);
  {
    const std::scoped_lock answers_lock(answers_mutex_);
    std::erase_if(open_, [&](const std::string& question) { return answers_.contains(question); });
    if (open_.empty()) return;
  }
  ask(questions_.all());
}

std::optional<std::uint32_t> Toolchain::answer(std::string_view question) {
  const std::scoped_lock lock(answers_mutex_);
  if (const auto known = answers_.find(question); known != answers_.end()) return known->second;
  questions_.add(question);
  open_.emplace(question);
  return std::nullopt;
}

}  // namespace incgraph::compiler
