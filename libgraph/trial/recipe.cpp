#include "libgraph/trial/recipe.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "libgraph/base/text.hpp"
#include "libgraph/compiler/language.hpp"
#include "libgraph/compiler/paths.hpp"
#include "libgraph/compiler/trust.hpp"
#include "libgraph/os/files.hpp"
#include "libgraph/os/machine.hpp"
#include "libgraph/os/process.hpp"
#include "libgraph/tree/scan.hpp"

namespace incgraph::trial {
namespace {

using compiler::Argument;
using compiler::Effect;

// Beginnings of flags, between spaces.
constexpr std::string_view kDropped =
    // They put lines, paths, commands or compiler internals into the object.
    "-g -flto -ffat-lto -fwhole-program-vtables -fvirtual-function-elimination -fsanitize=cfi -fprofile-arcs "
    "-fprofile-generate -fprofile-instr-generate -fcoverage-mapping -frecord- -fembed-bitcode -frandom-seed "
    // They change the messages or the preprocessed text, which we read.
    "-fdiagnostics- -fcolor-diagnostics -fmessage-length -Wfatal-errors -fmax-errors -ferror-limit -H -P -C "
    "-v -dD -dI -dM -dN -dU -fdirectives-only -fpch- -fno-pch- -Winvalid-pch "
    // They are for the linker, or for a listing.
    "-Wl, -fuse-ld= --ld-path= -Wa,-a -Wa,--MD -Wa,-g -Wa,--g";
// GCC reads --plugin as -fplugin, and takes abbreviations, so a flag that we do not know is not harmless.
constexpr std::string_view kHarmless =
    "-f -W -w -p -static -shared -rdynamic -no -Q --pedantic --no-warnings --driver-mode= --rtlib= "
    "--unwindlib= --system-header-prefix= --embed-dir= -ObjC";
constexpr std::string_view kHarmlessToAssembler = "-Wa,--noexecstack -Wa,-m";
constexpr std::string_view kChooseTools =
    "-fno-integrated-as -no-integrated-as --gcc-toolchain --gcc-install-dir";

bool starts_with_any(std::string_view word, std::string_view beginnings) {
  return std::ranges::any_of(split(beginnings, ' '),
                             [&](std::string_view start) { return word.starts_with(start); });
}

bool names_folder(Effect effect) {
  return effect >= Effect::QuoteFolder && effect <= Effect::CppSystemFolder;
}

bool names_path(Effect effect) {
  return names_folder(effect) || effect == Effect::Include || effect == Effect::IncludeMacros ||
         effect == Effect::Prefix;
}

std::vector<std::string> words_of(const Argument& argument) {
  const std::string flag(argument.flag);
  const std::string value(argument.value);
  if (argument.is_separate) return {flag, value};
  const bool has_equals =
      !flag.empty() && !value.empty() && !flag.ends_with('=') && *std::prev(argument.value.data()) == '=';
  return {flag + (has_equals ? "=" : "") + value};
}

bool is_dropped(const Argument& argument, std::string_view word) {
  switch (argument.effect) {
    case Effect::Action:
    case Effect::Object:
    case Effect::Output:
    case Effect::Language:
    case Effect::IncludePrecompiled:
      return true;
    case Effect::Input:  // Any other may be the value of a flag that we do not know.
      return !argument.via.empty() || tree::is_code_name(word) || word.ends_with(".o") ||
             word.ends_with(".a");
    case Effect::Ignored:
      return word == "--" || (argument.is_separate && argument.value.empty());
    default:
      return starts_with_any(word, kDropped);
  }
}

bool needs_trust(const Argument& argument, std::string_view word) {
  if (starts_with_any(word, kHarmlessToAssembler)) return std::ranges::count(word, ',') > 1;
  if (argument.effect == Effect::RunsProgram || argument.effect == Effect::Redirects) return true;
  if (argument.effect == Effect::Forward || argument.effect == Effect::ForwardList) return true;
  if (starts_with_any(word, kChooseTools)) return true;
  return argument.effect == Effect::Unknown && !starts_with_any(word, kHarmless);
}

bool is_named(const std::string& program, const std::vector<std::string>& trusted) {
  return std::ranges::any_of(trusted, [&](const std::string& grant) {
    const auto path = grant.contains('/') ? grant : os::find_on_path(grant);
    return path && os::real_path(*path) == os::real_path(program);
  });
}

std::vector<std::string> environment_of(const compiler::Command& command, const std::string& mirror) {
  // The driver looks on PATH for its assembler. A relative entry would lead into the project.
  const std::string path = os::environment_variable("PATH").value_or("");
  std::vector<std::string_view> folders = split(path, ':');
  std::erase_if(folders, [](std::string_view folder) { return !folder.starts_with('/'); });
  std::vector<std::string> variables = os::inherited({"SDKROOT", "DEVELOPER_DIR"});
  variables.push_back(fmt::format("PATH={}", fmt::join(folders, ":")));
  for (const char* name : {"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "OBJC_INCLUDE_PATH"}) {
    std::string value = command.variable(name).value_or("");
    if (value.empty()) continue;
    for (std::size_t at = value.size(); at-- > 0;) {
      if (value[at] == '/' && (at == 0 || value[at - 1] == ':')) value.insert(at, mirror);
    }
    variables.push_back(fmt::format("{}={}", name, value));
  }
  return variables;
}

}  // namespace

Recipe recipe_of(const compiler::Entry& entry, const std::string& mirror,
                 const std::vector<std::string>& trusted) {
  const compiler::Command command = command_of(entry);
  if (command.syntax == compiler::Syntax::Cl) {
    throw Error({.cause = "its command is in cl's syntax, which verify does not run",
                 .remedy = "give a database made for GCC or Clang"});
  }
  const std::vector<Argument> arguments = arguments_of(command, entry.file);
  const auto mirrored = [&](std::string_view path) {
    return (path.starts_with('/') ? mirror : "") + std::string(path);
  };
  Recipe recipe{.program = compiler::trusted_compiler(command.words[0], command.folder, trusted),
                .folder = os::real_path(command.folder),
                .environment = environment_of(command, mirror),
                .source = mirrored(compiler::joined(entry.directory, entry.file)),
                .language = language_of(command, arguments, entry.file),
                .makes_object = tree::is_source_name(entry.file) || !tree::is_code_name(entry.file)};
  for (const Argument& argument : arguments) {
    std::vector<std::string> words = words_of(argument);
    if (argument.effect == Effect::Language && argument.value.ends_with("-header"))
      recipe.makes_object = false;
    const bool is_source =
        argument.effect == Effect::Input && compiler::file_name(words[0]) == compiler::file_name(entry.file);
    if (is_source || is_dropped(argument, words[0])) continue;
    if (needs_trust(argument, words[0]) && !is_named(recipe.program, trusted)) {
      throw Error(
          {.cause = fmt::format("it was not compiled, since its flag {} could load or start another program",
                                words[0]),
           .remedy = "if you trust this build, add --trust-compiler " + shell_word(recipe.program)});
    }
    if (names_path(argument.effect)) words = {std::string(argument.flag), mirrored(argument.value)};
    if (names_folder(argument.effect))
      recipe.search_folders.push_back(compiler::joined(recipe.folder, argument.value));
    for (std::string& word : words) {
      if (!argument.via.empty()) recipe.flags.emplace_back(argument.via);
      recipe.flags.push_back(std::move(word));
    }
  }
  return recipe;
}

}  // namespace incgraph::trial
