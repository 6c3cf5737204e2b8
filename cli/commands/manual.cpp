#include "cli/commands.hpp"
#include "cli/manual/catalogue.hpp"
#include "cli/output.hpp"

namespace incgraph::cli {
namespace {

class ManualCommand final : public Command {
  void declare(Options& options) override {
    options.describe("The manual page, or completions for a shell",
                     {"manual | man -l -", "manual --format bash"});
    output_.declare(options, {"man", "markdown", "bash", "zsh", "fish"});
  }

  Status run() override {
    output_.write([format = output_.format(), commands = make_catalogue()](Sink& out) {
      if (format == "man") write_man_page(out, commands);
      if (format == "markdown") write_reference(out, commands);
      if (format == "bash") write_bash_completion(out, commands);
      if (format == "zsh") write_zsh_completion(out, commands);
      if (format == "fish") write_fish_completion(out, commands);
    });
    return Status::Done;
  }

  Destination output_;
};

}  // namespace

std::unique_ptr<Command> manual_command() { return std::make_unique<ManualCommand>(); }

}  // namespace incgraph::cli
