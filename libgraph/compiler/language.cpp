#include "libgraph/compiler/language.hpp"

#include <algorithm>
#include <array>

#include "libgraph/compiler/paths.hpp"

namespace incgraph::compiler {
namespace {

struct Language {
  std::string_view name;
  std::string_view suffixes;
};

constexpr auto kLanguages = std::to_array<Language>({
    {"c++",
     " .cpp .cc .cxx .cp .c++ .C .CC .CPP .CXX .C++ .hpp .hh .hxx .hp .h++ .H .HPP .tcc .cppm .ccm .cxxm "
     ".c++m .ixx "},
    {"c", " .c .h "},
    {"objective-c", " .m "},
    {"objective-c++", " .mm .M "},
    {"assembler-with-cpp", " .S .sx "},
    {"assembler", " .s "},
    {"cpp-output", " .i .ii .mi .mii "},
});

std::string_view by_suffix(const Command& command, std::string_view source) {
  const std::size_t dot = source.rfind('.');
  if (dot == std::string_view::npos) return {};
  const std::string suffix = ' ' + std::string(source.substr(dot)) + ' ';
  for (const auto& [name, suffixes] : kLanguages) {
    if (!suffixes.contains(suffix)) continue;
    const bool driver_is_cpp = name == "c" && (driver_of(command.words[0]).ends_with("++") ||
                                               driver_of(command.words[0]) == "icpx" ||
                                               std::ranges::contains(command.words, "--driver-mode=g++"));
    return driver_is_cpp ? "c++" : name;
  }
  return {};
}

}  // namespace

std::string language_of(const Command& command, std::span<const Argument> arguments,
                        std::string_view source) {
  std::string_view chosen;
  bool is_past_source = false;  // -x holds for the inputs after it, but /TP for all.
  for (const Argument& argument : arguments) {
    if (argument.effect == Effect::Input && file_name(argument.value) == file_name(source))
      is_past_source = true;
    if (argument.flag == "-TP" || argument.flag == "-Tp") {
      chosen = "c++";
    } else if (argument.flag == "-TC" || argument.flag == "-Tc") {
      chosen = "c";
    } else if (argument.effect == Effect::Language && !is_past_source) {
      chosen = argument.value;
    }
  }
  if (chosen.empty() || chosen == "none") return std::string(by_suffix(command, source));
  for (const std::string_view ending : {"-system-header", "-user-header", "-header", "-module"}) {
    if (chosen.ends_with(ending)) chosen.remove_suffix(ending.size());
  }
  return std::string(chosen);
}

bool is_preprocessed(std::string_view language) {
  return !includes_nothing(language) && std::ranges::contains(kLanguages, language, &Language::name);
}

bool includes_nothing(std::string_view language) {
  return language == "assembler" || language.ends_with("cpp-output");
}

}  // namespace incgraph::compiler
