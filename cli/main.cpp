#include <exception>
#include <new>

#include "cli/console.hpp"
#include "cli/parser.hpp"
#include "libgraph/os/interrupt.hpp"

int main(int argc, char** argv) {
  using namespace incgraph;
  try {
    os::clean_up_on_interrupt();
    cli::show_progress_on_terminal();
    const auto commands = cli::all_commands();
    cli::Command* command = cli::parse({argv + 1, argv + argc}, commands);
    return static_cast<int>(command != nullptr ? command->run() : cli::Status::Done);
  } catch (const Error& error) {
    cli::tell("error", error.diagnostic());
  } catch (const std::bad_alloc&) {
    cli::tell("error",
              {.cause = "out of memory", .remedy = "lower -j, or scan the build in parts with --shard"});
  } catch (const std::exception& error) {
    cli::tell("error", {.cause = error.what()});
  }
  return static_cast<int>(cli::Status::Unusable);
}
