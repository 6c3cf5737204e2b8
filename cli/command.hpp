// What every command is, and how it declares its options. CLI11 is slow to compile, so it stays behind
// this interface, in parser.cpp.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace incgraph::cli {

inline constexpr const char* kSummary =
    "Measures the include graph of a C or C++ project, and finds what to cut.\n"
    "An INPUT is a compile_commands.json or its folder, Doxygen's output, a build log\n"
    "with -H or /showIncludes, a source tree, or a snapshot.";

inline constexpr const char* kStatuses =
    "0 done, 1 a rule failed, 2 wrong usage or nothing read, 3 incomplete.";

enum class Status { Done = 0, RuleFailed = 1, Unusable = 2, Incomplete = 3 };

// `names` is a list such as "-o,--output", and `value` is the value's name in the help.
class Options {
 public:
  virtual ~Options() = default;

  // Each example is a command line without the program's name.
  virtual void describe(const std::string& summary, const std::vector<std::string>& examples) = 0;

  // The heading in the help of the options that follow.
  virtual void group(const std::string& title) = 0;

  virtual void argument(const std::string& name, std::string& into, const std::string& help) = 0;
  virtual void arguments(const std::string& name, std::vector<std::string>& into,
                         const std::string& help) = 0;
  virtual void flag(const std::string& names, bool& into, const std::string& help) = 0;
  virtual void text(const std::string& names, const std::string& value, std::string& into,
                    const std::string& help) = 0;
  virtual void number(const std::string& names, std::optional<std::size_t>& into,
                      const std::string& help) = 0;
  virtual void choice(const std::string& names, const std::vector<std::string>& choices, std::string& into,
                      const std::string& help) = 0;

  // May be repeated. When `value` ends in "...", one use can take several values.
  virtual void list(const std::string& names, const std::string& value, std::vector<std::string>& into,
                    const std::string& help) = 0;

  // At most one of these options may be given, or with `required`, exactly one.
  virtual void one_of(const std::vector<std::string>& names, bool required = false) = 0;
};

class Command {
 public:
  virtual ~Command() = default;
  virtual void declare(Options& options) = 0;
  virtual Status run() = 0;
};

struct NamedCommand {
  std::string name;
  std::unique_ptr<Command> command;
};

// In the order of the help. The first is the default.
std::vector<NamedCommand> all_commands();

}  // namespace incgraph::cli
