#include "libgraph/compiler/problems.hpp"

#include <fmt/format.h>

#include <map>
#include <unordered_map>
#include <utility>

#include "libgraph/base/text.hpp"

namespace incgraph::compiler {
namespace {

using preprocess::NodeId;
using preprocess::Problem;
using preprocess::Step;

constexpr std::size_t kMaxQuotedBytes = 200;

// Text from a source, fit for one line of a terminal.
std::string quoted(std::string_view text) {
  std::string line = preprocess::without_splices(trimmed(text));
  if (line.size() > kMaxQuotedBytes) line.replace(kMaxQuotedBytes, line.size(), "...");
  std::ranges::replace_if(line, [](unsigned char c) { return c < ' ' || c == 0x7F; }, ' ');
  return line;
}

Diagnostic wording_of(Problem problem, const std::string& detail) {
  const auto say = [](std::string cause, std::string remedy) {
    return Diagnostic{.cause = std::move(cause), .remedy = std::move(remedy)};
  };
  switch (problem) {
    case Problem::MissingHeader:
      return say(
          fmt::format("the header {} was not found", detail),
          "if the build generates it, build once; otherwise install it or correct the include folders");
    case Problem::SpecialFile:
      return say(fmt::format("{} is a device or a pipe, so it was not read", detail),
                 "include a regular file");
    case Problem::Unreadable:
      return say(detail, "make it a readable UTF-8 file of at most 256 MiB");
    case Problem::ErrorDirective:
      return say(fmt::format("reached #error {}", detail),
                 "check that the build works with this database, and that no header is missing");
    case Problem::UnclosedIf:
      return say("this #if is still open at the end of the file", "add its #endif");
    case Problem::StrayBranch:
      return say(fmt::format("{} does not follow an open #if or #elif", detail), "remove it, or add the #if");
    case Problem::UnclosedComment:
      return say("a comment or raw string is still open at the end of the file", "close it");
    case Problem::ModuleImport:
      return say(fmt::format("import {} is not followed, since C++20 modules are not supported", detail),
                 "read the figures as those of the #include lines alone");
    case Problem::TooDeep:
      return say("includes nest past the compiler's limit, so they most likely recurse without end",
                 "give the headers of the cycle include guards");
    case Problem::TooManyInclusions:
      return say(fmt::format("files are read past the limit of {} times in one unit",
                             with_commas(preprocess::kMaxInclusions)),
                 "give the headers include guards");
    case Problem::ExpansionLimit:
      return say(
          fmt::format("macros expand past the limit of {} tokens or {} levels",
                      with_commas(preprocess::kMaxExpansionTokens), with_commas(preprocess::kMaxNesting)),
          "simplify the macros that this line uses");
    default:
      return say(detail, "correct the directive; it may use a macro from a header that is missing");
  }
}

std::string incomplete(std::size_t units) {
  return fmt::format("{} {} incomplete", count_of(units, "unit"), units == 1 ? "is" : "are");
}

class Collector {
 public:
  Collector(const preprocess::Workspace& workspace, const Layout& layout)
      : workspace_(workspace), layout_(layout) {}

  void add(const Job& job) {
    if (job.failure) ++failures_[*job.failure];
    if (job.configuration != nullptr && !job.failure)
      withheld_.insert(job.configuration->withheld.begin(), job.configuration->withheld.end());
    if (!job.has_problem) return;
    bool has_new = false;
    for (const preprocess::VisitId id : job.visits) {
      const preprocess::Visit visit = workspace_.visits[id];
      for (const Step& step : visit.steps) {
        if (step.problem == Problem::None) continue;
        Finding& finding = findings_[key_of(visit.file, step)];
        has_new |= finding.units == 0;
        if (std::exchange(finding.last_job, &job) != &job) ++finding.units;
      }
    }
    if (has_new) locate_new_findings(job);
  }

  std::vector<Diagnostic> diagnostics() && {
    std::vector<Diagnostic> all;
    for (auto& [key, finding] : findings_) {
      finding.diagnostic.cause +=
          fmt::format("; {}{}", incomplete(finding.units),
                      finding.chain.empty() ? "" : "\n  reached by: " + finding.chain);
      all.push_back(std::move(finding.diagnostic));
    }
    for (const auto& [failure, units] : failures_) {
      all.push_back(failure);
      all.back().cause += "; " + incomplete(units);
    }
    for (const std::string& flag : withheld_) {
      all.push_back({.cause = fmt::format("the compiler was asked without {}, since that flag can start "
                                          "other programs; its own macros and folders may differ with it",
                                          flag),
                     .severity = Severity::Note});
    }
    for (Diagnostic& diagnostic : all) {
      for (std::string* text : {&diagnostic.file, &diagnostic.cause, &diagnostic.remedy})
        *text = layout_.without_checkout(std::move(*text));
    }
    return all;
  }

 private:
  struct Finding {
    std::size_t units = 0;
    const Job* last_job = nullptr;
    Diagnostic diagnostic;
    std::string chain;
  };

  using Key = std::tuple<Problem, std::string_view, NodeId, std::uint32_t>;
  using Includers = std::unordered_map<NodeId, NodeId>;

  // A missing header is one problem, wherever and however it is included.
  Key key_of(NodeId file, const Step& step) const {
    const std::string_view detail = workspace_.names[step.detail];
    if (step.problem == Problem::MissingHeader)
      return {step.problem, detail.substr(1, detail.size() - 2), {}, 0};
    return {step.problem, detail, file, step.line};
  }

  std::string name_of(NodeId file) const { return layout_.name_of(workspace_.tree.path(file)); }

  // Breadth first, so that each gets a shortest chain, and in an order that no id decides.
  void locate_new_findings(const Job& job) {
    std::unordered_map<NodeId, std::span<const Step>> steps_of;
    for (const preprocess::VisitId id : job.visits)
      steps_of[workspace_.visits[id].file] = workspace_.visits[id].steps;
    Includers includers{{job.found.node, NodeId{}}};
    std::vector<NodeId> files{job.found.node};
    for (std::size_t next = 0; next < files.size(); ++next) {
      const NodeId file = files[next];
      std::vector<Step> steps(steps_of[file].begin(), steps_of[file].end());
      std::ranges::sort(steps, {}, [&](const Step& step) {
        return std::pair(step.line, step.problem == Problem::None ? workspace_.tree.path(step.target)
                                                                  : workspace_.names[step.detail]);
      });
      for (const Step& step : steps) {
        if (step.problem != Problem::None) {
          describe(file, step, includers);
        } else if (includers.emplace(step.target, file).second) {
          files.push_back(step.target);
        }
      }
    }
  }

  void describe(NodeId file, const Step& step, const Includers& includers) {
    Finding& finding = findings_[key_of(file, step)];
    if (!finding.diagnostic.file.empty()) return;
    finding.diagnostic = wording_of(
        step.problem, quoted(layout_.without_checkout(std::string(workspace_.names[step.detail]))));
    finding.diagnostic.file = name_of(file);
    if (step.line > 0) finding.diagnostic.place = fmt::format("line {}", step.line);
    if (step.line == 0 && step.problem != Problem::Unreadable) finding.diagnostic.place = "command line";
    std::vector<std::string> chain;
    for (NodeId link = file; link != NodeId{}; link = includers.at(link)) chain.push_back(name_of(link));
    if (chain.size() > 1) finding.chain = fmt::format("{}", fmt::join(chain.rbegin(), chain.rend(), " -> "));
  }

  const preprocess::Workspace& workspace_;
  const Layout& layout_;
  std::map<Key, Finding> findings_;
  std::map<Diagnostic, std::size_t> failures_;
  std::set<std::string> withheld_;
};

}  // namespace

std::vector<Diagnostic> diagnostics_of(std::span<const Job> jobs, const preprocess::Workspace& workspace,
                                       const Layout& layout) {
  Collector collector(workspace, layout);
  for (const Job& job : jobs) collector.add(job);
  return std::move(collector).diagnostics();
}

}  // namespace incgraph::compiler
