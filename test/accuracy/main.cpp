// Fits and scores the weights of the inference. Each folder is one project.
#include <fmt/format.h>

#include <algorithm>
#include <exception>
#include <span>
#include <string>
#include <vector>

#include "libgraph/os/files.hpp"
#include "test/accuracy/fit.hpp"
#include "test/accuracy/score.hpp"

namespace incgraph::accuracy {
namespace {

using Arguments = std::span<const std::string>;

constexpr const char* kUsage = R"(usage:
  incgraph_accuracy score FOLDER...                     score the built-in weights
  incgraph_accuracy cross FOLDER... [--with FOLDER...]  score each folder with weights fitted on all the
                                                        others; those after --with are only fitted on
  incgraph_accuracy fit FILE FOLDER...                  write new weights as C++
The status is 1 if a proved arrow is wrong, or a project's edge F1 is below 0.6.
)";

constexpr double kLeastF1 = 0.6;

std::vector<Project> read_projects(Arguments folders) {
  std::vector<Project> projects;
  for (const std::string& folder : folders) {
    if (folder != "--with") projects.push_back(read_project(folder));
  }
  return projects;
}

int report(const std::vector<Scores>& all) {
  fmt::print("{}", as_tables(all));
  const auto fails = [](const Scores& one) {
    return one.wrong_proofs() > 0 || one.includes.arrows.f1() < kLeastF1;
  };
  return std::ranges::any_of(all, fails) ? 1 : 0;
}

int score_built_in(Arguments folders) {
  std::vector<Scores> all;
  for (const Project& project : read_projects(folders)) all.push_back(score(project, infer::kFittedModel));
  return report(all);
}

int cross_validate(Arguments folders) {
  const std::vector<Project> projects = read_projects(folders);
  std::vector<Scores> all;
  for (std::size_t index = 0; index < folders.size() && folders[index] != "--with"; ++index) {
    std::vector<Project> others = projects;
    others.erase(others.begin() + static_cast<std::ptrdiff_t>(index));
    all.push_back(score(projects[index], fit(others)));
  }
  return report(all);
}

int run(Arguments arguments) {
  const auto is = [&](const char* command, std::size_t least) {
    return arguments.size() > least && arguments[0] == command;
  };
  if (is("score", 1)) return score_built_in(arguments.subspan(1));
  if (is("cross", 2)) return cross_validate(arguments.subspan(1));
  if (is("fit", 2)) {
    os::write_file(arguments[1], as_source(fit(read_projects(arguments.subspan(2)))));
    return 0;
  }
  fmt::print(stderr, "{}", kUsage);
  return 2;
}

}  // namespace
}  // namespace incgraph::accuracy

int main(int count, char** values) {
  try {
    return incgraph::accuracy::run(std::vector<std::string>(values + 1, values + count));
  } catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 2;
  }
}
