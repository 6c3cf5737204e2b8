#include "libgraph/compiler/trust.hpp"

#include <fmt/core.h>

#include <filesystem>

#include "libgraph/base/text.hpp"
#include "libgraph/compiler/command.hpp"
#include "libgraph/compiler/paths.hpp"
#include "libgraph/os/files.hpp"
#include "libgraph/os/machine.hpp"
#include "libgraph/os/process.hpp"

namespace incgraph::compiler {
namespace {

bool is_path(std::string_view program) { return program.contains('/'); }

// In any folder of PATH, not only the first that has the name.
std::optional<std::string> same_on_path(std::string_view name, const std::string& real) {
  const std::string folders = os::environment_variable("PATH").value_or("");
  for (const std::string_view folder : split(folders, ':')) {
    std::string path = joined(folder, name);
    if (folder.starts_with('/') && os::kind_of(path) == os::PathKind::File && os::real_path(path) == real)
      return path;
  }
  return std::nullopt;
}

std::optional<std::string> granted(const std::string& grant, std::string_view name, const std::string& real) {
  const std::optional<std::string> path =
      is_path(grant) ? std::filesystem::absolute(grant).string() : os::find_on_path(grant);
  if (!path) return std::nullopt;
  // gcc and g++ may be one file that acts by its name, so the name must agree too.
  const bool fits = real.empty() ? file_name(*path) == name
                                 : os::real_path(*path) == real && driver_of(*path) == driver_of(name);
  return fits ? path : std::nullopt;
}

}  // namespace

std::string trusted_compiler(const std::string& compiler, const std::string& folder,
                             const std::vector<std::string>& trusted) {
  const std::string name(file_name(compiler));
  std::string real = is_path(compiler) ? os::real_path(joined(folder, compiler)) : "";
  if (is_launcher(real)) real.clear();  // /usr/lib/ccache/g++ stands for the g++ on PATH.
  for (const std::string& grant : trusted) {
    if (const auto path = granted(grant, name, real)) return *path;
  }
  const auto on_path = real.empty() ? os::find_on_path(name) : same_on_path(name, real);
  if (on_path && !driver_of(name).empty()) return *on_path;
  if (!on_path && (real.empty() || os::kind_of(real) != os::PathKind::File)) {
    throw Error({.file = compiler,
                 .cause = "this compiler is not installed here",
                 .remedy = "install it and put it on PATH or name it with --trust-compiler, or give a build "
                           "log made with -H or /showIncludes"});
  }
  throw Error(
      {.file = compiler,
       .cause = fmt::format("this compiler was not run, because {}",
                            on_path ? "its name is not a compiler driver's" : "it is not on your PATH"),
       .remedy = "if you trust it, give its path to --trust-compiler"});
}

}  // namespace incgraph::compiler
