#include "libgraph/trial/judge.hpp"

#include <algorithm>

#include "libgraph/base/parallel.hpp"
#include "libgraph/base/progress.hpp"
#include "libgraph/trial/objects.hpp"
#include "libgraph/trial/subjects.hpp"

namespace incgraph::trial {
namespace {

// Batches are compiled in parallel but read in order, so the number of threads cannot change a finding.
class Judge {
 public:
  Judge(const Graph& graph, const IncludeChange& change, Bench& bench, const std::string& task)
      : bench_(bench),
        cut_from_(graph[change.cuts[0]].from),
        texts_(texts_for_trial(graph, change)),
        subjects_(subjects_of(graph, change, bench)),
        progress_(task, subjects_.headers.size() + 2 * subjects_.losers.size() + subjects_.others.size()) {}

  Finding judge() && {
    std::vector<Subject> units = subjects_.losers;
    units.append_range(subjects_.others);
    check_syntax(subjects_.headers);
    check_syntax(subjects_.losers);
    // Once it cannot be safe, all that is left to learn is whether it breaks the build.
    const std::size_t compared = compare_objects(units);
    check_syntax(std::span(units).subspan(std::max(compared, subjects_.losers.size())));

    Finding finding{.verdict = CutVerdict::Safe};
    for (const auto* worse : {&initialiser_, &obstacle_, &difference_, &failure_})
      finding = worse->value_or(finding);
    finding.stands_alone = stands_alone_;
    return finding;
  }

 private:
  static std::span<const Subject> batch_at(std::span<const Subject> subjects, std::size_t first) {
    return subjects.subspan(first, std::min(thread_count(), subjects.size() - first));
  }

  void check_syntax(std::span<const Subject> subjects) {
    for (std::size_t first = 0; first < subjects.size() && !failure_; first += thread_count()) {
      const std::span<const Subject> batch = batch_at(subjects, first);
      const std::vector<Run> runs = bench_.run(batch, texts_, Stage::Syntax);
      for (std::size_t at = 0; at < batch.size() && !failure_; ++at) {
        const bool passes = compiles(batch[at], runs[at], Stage::Syntax);
        stands_alone_ |= passes && batch[at].header == cut_from_;
        progress_.advance();
      }
    }
  }

  // Returns how many were looked at.
  std::size_t compare_objects(std::span<const Subject> units) {
    const auto is_open = [&] { return !failure_ && !difference_ && !obstacle_; };
    std::size_t done = 0;
    while (done < units.size() && is_open()) {
      const std::span<const Subject> batch = batch_at(units, done);
      const std::vector<Run> before = bench_.run(batch, {}, Stage::Object);
      const std::vector<Run> after = bench_.run(batch, texts_, Stage::Object);
      for (std::size_t at = 0; at < batch.size() && is_open(); ++at, ++done) {
        if (is_sound(batch[at], before[at]) && compiles(batch[at], after[at], Stage::Object))
          compare(batch[at], before[at], after[at]);
        progress_.advance();
      }
    }
    return done;
  }

  // The unedited subject is compiled only if there is something to blame on the edit.
  bool compiles(Subject subject, const Run& run, Stage stage) {
    if (run.fault) return hinder(subject, {.cause = run.fault->cause, .remedy = run.fault->remedy});
    if (run.compiled && run.messages.empty()) return true;
    const Run before = bench_.run(subject, {}, stage);
    if (!is_sound(subject, before)) return false;
    std::vector<Message> messages = run.messages;
    std::erase_if(messages, [&](const Message& message) {
      return std::ranges::contains(before.messages, message.text, &Message::text);
    });
    if (run.compiled && messages.empty()) return true;
    failure_ = {.verdict = CutVerdict::Needed,
                .subject = subject,
                .messages = messages.empty() ? run.messages : messages};
    return false;
  }

  // Many headers never compiled alone, and need not.
  bool is_sound(Subject subject, const Run& before) {
    if (before.fault) return hinder(subject, {.cause = before.fault->cause, .remedy = before.fault->remedy});
    if (before.compiled || subject.header) return before.compiled;
    return hinder(subject, {.messages = before.messages,
                            .cause = "it does not compile before the change",
                            .remedy = "fix it, or build once if it needs generated files"});
  }

  bool hinder(Subject subject, Finding finding) {
    finding.subject = subject;
    if (!obstacle_) obstacle_ = std::move(finding);
    return false;
  }

  void compare(Subject subject, const Run& before, const Run& after) {
    if (before.digest == after.digest) return;
    const auto [text, only_initialiser] = difference_of(bench_.object_of(before), bench_.object_of(after));
    const Finding finding{.verdict = CutVerdict::ChangesCode,
                          .subject = subject,
                          .cause = text,
                          .only_initialiser = only_initialiser};
    if (only_initialiser) {
      if (!initialiser_) initialiser_ = finding;
    } else if (bench_.run(subject, {}, Stage::ObjectAgain).digest == before.digest) {
      difference_ = finding;
    } else {
      hinder(subject, {.cause = "it does not compile twice to the same object",
                       .remedy = "make its build reproducible"});
    }
  }

  Bench& bench_;
  FileId cut_from_;
  Texts texts_;
  Subjects subjects_;
  Progress progress_;
  bool stands_alone_ = false;
  // The first of each kind.
  std::optional<Finding> failure_;
  std::optional<Finding> difference_;
  std::optional<Finding> obstacle_;
  std::optional<Finding> initialiser_;
};

}  // namespace

Finding judge(const Graph& graph, const IncludeChange& change, Bench& bench, const std::string& task) {
  return Judge(graph, change, bench, task).judge();
}

}  // namespace incgraph::trial
