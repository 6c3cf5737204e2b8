// A compiler under one set of the flags that matter. It is probed once, and again only for questions that
// come up later, many at a time, since a run takes as long as scanning a hundred units.
#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <set>

#include "libgraph/compiler/probe.hpp"
#include "libgraph/preprocess/preprocessor.hpp"

namespace incgraph::compiler {

// Those that any toolchain of a scan has met: the others will most likely meet them too.
class Questions {
 public:
  void add(std::string_view question);
  std::vector<std::string> all() const;

 private:
  mutable std::mutex mutex_;
  std::set<std::string, std::less<>> questions_;
};

// Threads may share it.
class Toolchain final : public preprocess::Answers {
 public:
  Toolchain(std::string program, Target target, Questions& questions)
      : program_(std::move(program)), target_(std::move(target)), questions_(questions) {}

  // Runs the first probe, or waits for it. Throws Error, as the two below do, when it failed.
  void prepare(preprocess::Workspace& workspace);

  preprocess::Setting setting_of(const Configuration& configuration, preprocess::Workspace& workspace);

  // After this, every question met so far has an answer.
  void ask_open_questions();

  std::optional<std::uint32_t> answer(std::string_view question) override;

 private:
  Probe ask(std::vector<std::string> questions);

  const std::string program_;
  const Target target_;
  Questions& questions_;

  std::mutex probe_mutex_;
  std::optional<Probe> first_;
  std::optional<Error> failure_;
  std::vector<preprocess::Cell> predefined_;

  std::mutex answers_mutex_;
  std::map<std::string, std::uint32_t, std::less<>> answers_;  // Changed only under both locks.
  std::set<std::string> open_;
};

}  // namespace incgraph::compiler
