#include "cli/parser.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <charconv>
#include <deque>

#include "libgraph/base/diagnostic.hpp"
#include "libgraph/base/text.hpp"
#include "libgraph/os/files.hpp"
#include "libgraph/os/output.hpp"

namespace incgraph::cli {
namespace {

std::string examples_text(const std::vector<std::string>& examples) {
  return fmt::format("Examples:\n  incgraph {}", fmt::join(examples, "\n  incgraph "));
}

class Subcommand final : public Options {
 public:
  explicit Subcommand(CLI::App& app) : app_(app) {}

  void describe(const std::string& summary, const std::vector<std::string>& examples) override {
    app_.description(summary);
    app_.footer(examples_text(examples));
  }

  void group(const std::string& title) override { app_.option_defaults()->group(title); }

  void argument(const std::string& name, std::string& into, const std::string& help) override {
    app_.add_option(name, into, help)->required()->option_text(" ");
  }

  void arguments(const std::string& name, std::vector<std::string>& into, const std::string& help) override {
    app_.add_option(name, into, help)->option_text("...");
    app_.parse_complete_callback([this, &into, name] {
      // In `--changed a.h b.h build/`, the option has taken the input too.
      if (into.empty() && open_list_ != nullptr && open_list_->size() > 1) {
        into.push_back(open_list_->back());
        open_list_->pop_back();
      }
      if (into.empty()) throw CLI::RequiredError(name);
    });
  }

  void flag(const std::string& names, bool& into, const std::string& help) override {
    app_.add_flag(names, into, help)->option_text(" ");
  }

  void text(const std::string& names, const std::string& value, std::string& into,
            const std::string& help) override {
    app_.add_option(names, into, help)->option_text(value);
  }

  void number(const std::string& names, std::optional<std::size_t>& into, const std::string& help) override {
    const auto store = [&into, names](const std::string& text) {
      std::uint32_t value = 0;
      const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
      if (error != std::errc() || end != text.data() + text.size()) {
        throw CLI::ValidationError(names, fmt::format(R"("{}" is not a whole number of 0 or more)", text));
      }
      into = value;
    };
    app_.add_option_function<std::string>(names, store, help)->option_text("N");
  }

  void choice(const std::string& names, const std::vector<std::string>& choices, std::string& into,
              const std::string& help) override {
    app_.add_option(names, into, help)
        ->check(CLI::IsMember(choices))
        ->option_text(fmt::format("{}", fmt::join(choices, "|")));
  }

  void list(const std::string& names, const std::string& value, std::vector<std::string>& into,
            const std::string& help) override {
    if (value.ends_with("...")) open_list_ = &into;
    app_.add_option(names, into, help)->allow_extra_args(value.ends_with("..."))->option_text(value);
  }

  void one_of(const std::vector<std::string>& names, bool required) override {
    app_.final_callback([&app = app_, names, required] {
      const auto given =
          std::ranges::count_if(names, [&](const std::string& name) { return app.count(name) > 0; });
      if (given == 1 || (given == 0 && !required)) return;
      throw CLI::ValidationError(
          fmt::format("give {}{}", given > 1 ? "only one of " : "", fmt::join(names, " or ")));
    });
  }

 private:
  CLI::App& app_;
  std::vector<std::string>* open_list_ = nullptr;
};

// A first word that is neither a command nor a file, may be a slip of the finger.
void refuse_misspelt_command(const std::string& word, const std::vector<std::string_view>& names) {
  if (word.find_first_of("./-") != std::string::npos || os::kind_of(word) != os::PathKind::Missing) return;
  throw Error({.file = word,
               .cause = "is neither a command nor a file or folder",
               .remedy = fmt::format("check the path; the nearest command is `incgraph {}`",
                                     nearest(word, names, 1)[0])});
}

void print(const std::string& text) {
  os::Output out("");
  out << text;
  out.finish();
}

}  // namespace

Command* parse(std::vector<std::string> arguments, const std::vector<NamedCommand>& commands) {
  if (arguments.empty()) {
    throw Error(
        {.cause = "no input was given", .remedy = "try `incgraph .` in a project, or `incgraph --help`"});
  }
  if (arguments[0] == "--version") {
    print("incgraph " INCGRAPH_VERSION "\n");
    return nullptr;
  }
  const bool wants_overview = arguments[0] == "--help" || arguments[0] == "-h";
  std::vector<std::string_view> names;
  names.reserve(commands.size());
  for (const NamedCommand& named : commands) names.push_back(named.name);
  if (!wants_overview && !std::ranges::contains(names, arguments[0])) {
    refuse_misspelt_command(arguments[0], names);
    arguments.emplace(arguments.begin(), names[0]);
  }
  const std::string name = arguments[0];

  CLI::App app(kSummary, "incgraph");
  app.get_formatter()->label("SUBCOMMAND", "COMMAND");
  app.get_formatter()->label("Positionals", "Arguments");
  app.require_subcommand(0, 1);
  app.add_flag("--version")->description("Print the version and exit");
  Command* chosen = nullptr;
  std::deque<Subcommand> subcommands;
  for (const NamedCommand& named : commands) {
    if (named.name != name && !wants_overview) continue;
    named.command->declare(subcommands.emplace_back(*app.add_subcommand(named.name)->group("Commands")));
    chosen = named.command.get();
  }
  app.footer(examples_text({"build/", "heavy build/ --top 10", "docs/html", "export build/ -o report.html"}) +
             fmt::format("\n\nExit status: {}\n`incgraph COMMAND --help` gives its options.", kStatuses));
  try {
    std::ranges::reverse(arguments);
    app.parse(arguments);
  } catch (const CLI::CallForHelp&) {
    print(app.help());
    return nullptr;
  } catch (const CLI::ParseError& error) {
    throw Error({.cause = error.what(), .remedy = fmt::format("see `incgraph {} --help`", name)});
  }
  return chosen;
}

}  // namespace incgraph::cli
