// Replays the directives of a unit's files under its macros. Each thread has one, over a shared workspace.
//
// A large build replays the same headers millions of times, so the whole effect of a header, and the
// verdict of a condition, are reused whenever the slots that they read hold the same values. Code between
// directives is only expanded where a _Pragma or __COUNTER__ in it could change what is included.
#pragma once

#include <array>
#include <optional>

#include "libgraph/preprocess/effects.hpp"
#include "libgraph/preprocess/expander.hpp"
#include "libgraph/preprocess/tally.hpp"

namespace incgraph::preprocess {

// What only the compiler knows, such as the value of "__has_builtin(x)".
class Answers {
 public:
  virtual ~Answers() = default;

  // Nothing when the compiler has not been asked yet.
  virtual std::optional<std::uint32_t> answer(std::string_view question) = 0;
};

// All that a command line and its compiler settle before the first line of the source.
struct Setting {
  struct Forced {
    std::string name;  // With quotes or brackets.
    bool optional = false;
  };

  Dialect dialect;
  SearchPath search_path;
  NodeId working_folder{};
  std::span<const Cell> predefined;
  std::vector<Cell> defined;  // By -D, and by -U with the value 0.
  std::vector<Forced> forced;
  std::uint32_t max_depth = 200;
  Answers* answers = nullptr;
};

struct UnitScan {
  std::vector<VisitId> visits;  // One for each file.
  // It took 0 for an answer that was not known. Scan it again once the compiler has been asked.
  bool guessed = false;
};

class Preprocessor final : private Surroundings {
 public:
  explicit Preprocessor(Workspace& workspace);

  // `setting` must last until the next call.
  UnitScan scan(Found source, const Setting& setting);

 private:
  struct Frame {
    Header& header;
    const Source& source;
    Frame* includer;
    std::uint32_t depth;  // 1 for the unit's source.
    std::uint32_t line = 0;
    std::uint32_t line_shift = 0;  // By #line.
  };

  // What nearly every include needs of its header, in one place and in this thread's own cache.
  struct alignas(64) Known {
    NodeId file{};
    Slot stop = Slot::None;       // Its #pragma once, or else its guard.
    std::uint32_t own_guard = 0;  // As in Source.
    bool says_once = false;
    bool needs_care = false;
    VisitId last_visit{};  // Most likely the next one too.
    // What reading it goes through. A large build outgrows the processor's caches, and each of these would
    // otherwise be waited for in turn.
    std::array<const void*, 5> memory{};
  };

  // Why reading does not go on.
  enum class Halt : std::uint8_t { No, BackToSource, Unit };

  // In preprocessor.cpp: units, files and directives.
  void read_unit(Found source);
  void read_file(HeaderId id);
  std::uint64_t run(Frame& frame);
  void execute(const Directive& directive);
  bool holds(const Directive& branch);
  Verdict evaluate(TextId condition);
  void renumber_lines(const Directive& directive);
  void report(Problem problem, TextId detail);
  void halt(Halt how_far, Problem problem);

  // In inclusion.cpp.
  void force_includes();
  void include(const Directive& directive);
  void include(std::uint32_t found, TextId name, const Directive& directive);
  std::uint32_t look_up(TextId name, bool next);
  Known& known_header(HeaderId id) {
    Known& known = grown_to(known_, id);
    if (known.file == NodeId{}) [[unlikely]]
      known = get_to_know(workspace_[id]);
    return known;
  }
  Known get_to_know(Header& header);
  void include_with_care(HeaderId id, TextId name, const Directive& directive);
  void enter(HeaderId id);
  bool reuse(HeaderId id);
  void record(HeaderId id);
  State::Derived derive(const Meaning& meaning);

  // In pragmas.cpp.
  void run_pragma(std::string_view text);
  void say_once(const Header& header, const Source& source);
  Slot once_slot(const Source& source) const;
  bool mentions_carrier(std::string_view text) const;
  void note_carrier(const Directive& definition);
  void expand_code_after(const Directive& directive);

  // In surroundings.cpp.
  std::string value_of(Builtin builtin) override;
  bool has_include(std::string_view name, bool next) override;
  std::uint32_t answer(std::string_view question) override;
  void need_true_counter() override;
  void restart_with_all_code();

  static constexpr std::uint32_t kNotFound = ~0U;

  Workspace& workspace_;
  Names& names_;
  Arena& arena_;
  State state_;
  Expander expander_;
  Effects effects_;
  Tally tally_;
  std::vector<Known> known_;  // By header.
  const Setting* setting_ = nullptr;

  Frame* frame_ = nullptr;
  std::vector<Step> steps_;  // Of each open file, innermost last.
  std::vector<Opening> openings_;
  std::uint32_t deepest_ = 0;
  Halt halt_ = Halt::No;
  bool guessed_ = false;
  bool expands_all_code_ = false;
  bool must_expand_all_code_ = false;
  std::uint64_t counter_ = 0;
  // These count uses of what no slot holds. Work during which one went up is not reused.
  std::size_t uses_of_place_ = 0;  // Such as __LINE__: only a condition's verdict is affected.
  std::size_t uses_of_chain_ = 0;  // Such as __INCLUDE_LEVEL__.
};

}  // namespace incgraph::preprocess
