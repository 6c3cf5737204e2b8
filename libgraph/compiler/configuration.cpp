#include "libgraph/compiler/configuration.hpp"

#include <algorithm>
#include <charconv>

#include "libgraph/compiler/flags.hpp"
#include "libgraph/compiler/language.hpp"
#include "libgraph/compiler/paths.hpp"

namespace incgraph::compiler {
namespace {

using preprocess::Chain;

constexpr std::uint32_t kMaxDepth = 1'000;

// They choose a target or an SDK, and none names a program.
constexpr std::array kProbeVariables{"SDKROOT", "MACOSX_DEPLOYMENT_TARGET", "IPHONEOS_DEPLOYMENT_TARGET"};
constexpr std::array kClProbeVariables{"INCLUDE", "EXTERNAL_INCLUDE", "VCToolsInstallDir"};

class Interpreter {
 public:
  Interpreter(const Command& command, std::string_view source)
      : command_(command), arguments_(arguments_of(command, source)) {
    configuration_.compiler = command.words[0];
    configuration_.folder = command.folder;
    configuration_.target = {command.syntax, language_of(command, arguments_, source)};
  }

  Compilation interpret() && {
    // -isysroot is for headers alone, so it wins wherever it stands.
    for (const bool for_headers : {false, true}) {
      for (const Argument& argument : arguments_) {
        if (argument.effect == Effect::Sysroot && (argument.flag == "-isysroot") == for_headers)
          sysroot_ = argument.value;
      }
    }
    for (const Argument& argument : arguments_) apply(argument);
    for (const std::vector<std::string>& words : target_flags_) {
      configuration_.target.flags.append_range(words);
    }
    add_precompiled_header();
    read_variables();
    return {std::move(configuration_), std::string(object_)};
  }

 private:
  void apply(const Argument& argument) {
    const std::string_view value = argument.value;
    switch (argument.effect) {
      case Effect::Define:
        return define(value);
      case Effect::Undefine:
        return configuration_.macros.push_back('-' + std::string(value));
      case Effect::Include:
        return configuration_.forced.push_back(std::string(value));
      case Effect::IncludeMacros:
        return configuration_.macro_files.push_back(std::string(value));
      case Effect::IncludePrecompiled:
        precompiled_ = value;
        return;
      case Effect::QuoteFolder:
        return add_folder(value, Chain::Quote);
      case Effect::AngleFolder:
        return add_folder(value, Chain::Angle);
      case Effect::SystemFolder:
        return add_folder(value, Chain::System);
      case Effect::AfterFolder:
        return add_folder(value, Chain::After);
      case Effect::FrameworkFolder:
        return add_folder(value, Chain::Angle, true);
      case Effect::SystemFrameworkFolder:
        return add_folder(value, Chain::System, true);
      case Effect::CppSystemFolder:
        return is_cpp() ? add_folder(value, Chain::System) : void();
      case Effect::SysrootFolder:
        return add_folder('=' + std::string(value), Chain::System);
      case Effect::Prefix:
        prefix_ = value;
        return;
      case Effect::PrefixedAngleFolder:
        return add_folder(prefix_ + std::string(value), Chain::Angle);
      case Effect::PrefixedSystemFolder:
        return add_folder(prefix_ + std::string(value), Chain::System);
      case Effect::SplitSearch:
        return split_search();
      case Effect::MaxDepth:
        std::from_chars(value.data(), value.data() + value.size(), configuration_.max_depth);
        configuration_.max_depth = std::min(configuration_.max_depth, kMaxDepth);
        return;
      case Effect::Target:
      case Effect::TargetPath:
      case Effect::Sysroot:
        return add_target_flag(argument);
      case Effect::Object:
        object_ = value;
        return;
      case Effect::Redirects:
        return configuration_.withheld.push_back(std::string(argument.flag));
      default:
        return;
    }
  }

  bool is_cpp() const { return configuration_.target.language.ends_with("++"); }

  void define(std::string_view value) {
    std::string text = '+' + std::string(value);
    const std::size_t equals = text.find_first_of(command_.syntax == Syntax::Cl ? "=#" : "=");
    if (equals == std::string::npos) {
      text += " 1";
    } else {
      text[equals] = ' ';
    }
    configuration_.macros.push_back(std::move(text));
  }

  void add_folder(std::string_view path, Chain chain, bool holds_frameworks = false) {
    const std::size_t mark = path.starts_with('=') ? 1 : path.starts_with("$SYSROOT") ? 8 : 0;
    std::string full = mark == 0 ? joined(command_.folder, path)
                                 : joined(command_.folder, std::string(sysroot_).append(path.substr(mark)));
    if (command_.syntax == Syntax::Cl) std::ranges::replace(full, '\\', '/');
    configuration_.search.push_back({std::move(full), chain, holds_frameworks});
  }

  void split_search() {
    configuration_.looks_beside_includer = false;
    for (Configuration::Folder& folder : configuration_.search) {
      if (folder.chain == Chain::Angle) folder.chain = Chain::Quote;
    }
  }

  void add_target_flag(const Argument& argument) {
    const bool is_path = argument.effect != Effect::Target;
    // A plain value has no business naming a file, a response file or another flag.
    const bool is_plain = argument.value.find_first_of("/\\@") == std::string_view::npos &&
                          !(argument.is_separate && argument.value.starts_with('-'));
    if ((!is_path && !is_plain) || (is_path && argument.value.empty())) return;
    const std::string value = is_path ? joined(command_.folder, argument.value) : std::string(argument.value);
    const std::string flag(argument.flag);
    std::vector<std::string> words;
    const auto add = [&](const std::string& word) {
      if (argument.via == "-clang:") return words.push_back("-clang:" + word);
      if (!argument.via.empty()) words.emplace_back(argument.via);
      words.push_back(word);
    };
    if (flag.starts_with("--") || flag == "-resource-dir") {
      add(value.empty() ? flag : flag + '=' + value);
    } else if (argument.is_separate) {
      add(flag);
      add(value);
    } else {
      add(flag + value);
    }
    // The last of two equal flags decides, and dropping the first lets more entries share a probe.
    std::erase(target_flags_, words);
    target_flags_.push_back(std::move(words));
  }

  // CMake names the header beside its precompiled form. Otherwise the form's own name has to tell.
  void add_precompiled_header() {
    const std::string header(precompiled_.substr(0, precompiled_.rfind('.')));
    if (header.empty() || std::ranges::contains(configuration_.forced, header)) return;
    configuration_.forced.insert(configuration_.forced.begin(), header);
  }

  void add_folders_from(const char* variable, Chain chain) {
    const std::string list = command_.variable(variable).value_or("");
    // An empty part means the working folder.
    for (std::size_t start = 0; !list.empty() && start <= list.size();) {
      const std::size_t end = std::min(list.find(':', start), list.size());
      add_folder(list.substr(start, end - start), chain);
      start = end + 1;
    }
  }

  void read_variables() {
    add_folders_from("CPATH", Chain::Angle);
    const bool is_objc = configuration_.target.language.starts_with("objective-c");
    add_folders_from(is_objc ? (is_cpp() ? "OBJCPLUS_INCLUDE_PATH" : "OBJC_INCLUDE_PATH")
                             : (is_cpp() ? "CPLUS_INCLUDE_PATH" : "C_INCLUDE_PATH"),
                     Chain::System);
    for (const char* name : command_.syntax == Syntax::Cl ? kClProbeVariables : kProbeVariables) {
      if (const auto value = command_.variable(name))
        configuration_.target.variables.push_back(name + ('=' + *value));
    }
  }

  const Command& command_;
  const std::vector<Argument> arguments_;
  Configuration configuration_;
  std::vector<std::vector<std::string>> target_flags_;
  std::string_view sysroot_;
  std::string_view precompiled_;
  std::string_view object_;
  std::string prefix_;
};

}  // namespace

Compilation compilation_of(const Command& command, std::string_view source) {
  return Interpreter(command, source).interpret();
}

}  // namespace incgraph::compiler
