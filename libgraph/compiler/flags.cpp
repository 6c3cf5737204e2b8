#include "libgraph/compiler/flags.hpp"

#include <algorithm>
#include <array>

#include "libgraph/base/text.hpp"

namespace incgraph::compiler {
namespace {

struct Flag {
  std::string spelling;
  Effect effect;
  Form form;

  // The first character is left out, since clang-cl takes / for -.
  bool fits(std::string_view word) const {
    if (!word.substr(1).starts_with(std::string_view(spelling).substr(1))) return false;
    if (word.size() == spelling.size() || form == Form::Joined || form == Form::JoinedOrSeparate) return true;
    return form == Form::EqualsOrSeparate && word[spelling.size()] == '=';
  }
};

class FlagIndex {
 public:
  explicit FlagIndex(Syntax syntax) {
    for (const auto& [effect, form, spellings] : flag_table(syntax)) {
      for (const std::string_view spelling : split(spellings, ' ')) {
        if (form != Form::Switch) {
          add({std::string(spelling), effect, form});
        } else {
          for (const char* prefix : {"-f", "-fno-"})
            add({prefix + std::string(spelling), effect, Form::Alone});
        }
      }
    }
    for (auto& flags : by_letter_)
      std::ranges::sort(flags, std::greater(), [](const Flag& flag) { return flag.spelling.size(); });
  }

  const Flag* find(std::string_view word) const {
    const std::vector<Flag>& flags = by_letter_[static_cast<unsigned char>(word[1])];
    const auto fitting = std::ranges::find_if(flags, [&](const Flag& flag) { return flag.fits(word); });
    return fitting == flags.end() ? nullptr : &*fitting;
  }

 private:
  void add(const Flag& flag) { by_letter_[static_cast<unsigned char>(flag.spelling[1])].push_back(flag); }

  std::array<std::vector<Flag>, 256> by_letter_;
};

const Flag* find_flag(std::string_view word, Syntax syntax) {
  static const FlagIndex gnu(Syntax::Gnu);
  const Flag* flag = word[0] == '-' ? gnu.find(word) : nullptr;
  if (syntax == Syntax::Gnu) return flag;
  static const FlagIndex cl(Syntax::Cl);
  const Flag* own = cl.find(word);
  return own != nullptr && (flag == nullptr || own->spelling.size() >= flag->spelling.size()) ? own : flag;
}

struct Word {
  std::string_view text;
  std::size_t first;
  std::size_t last;
  std::string_view via;
};

// Reads the argument at the front of `words`, and drops its words.
Argument take_argument(std::span<const Word>& words, Syntax syntax, std::string_view source) {
  const Word word = words.front();
  words = words.subspan(1);
  Argument argument{.value = word.text, .via = word.via, .first = word.first, .last = word.last};
  const bool may_be_flag =
      word.text.size() > 1 &&
      (word.text[0] == '-' || (syntax == Syntax::Cl && word.text[0] == '/' && word.text != source));
  const Flag* flag = may_be_flag ? find_flag(word.text, syntax) : nullptr;
  if (flag == nullptr) {
    argument.effect = word.text.starts_with('-') ? Effect::Unknown : Effect::Input;
    return argument;
  }
  argument.effect = flag->effect;
  argument.flag = flag->spelling;
  argument.value = word.text.substr(flag->spelling.size());
  argument.is_separate = argument.value.empty() && flag->form >= Form::Separate;
  if (argument.is_separate && words.empty()) {
    argument.effect = Effect::Ignored;  // Passed on, it would swallow the next word.
  } else if (argument.is_separate) {
    argument.value = words.front().text;
    argument.last = words.front().last;
    words = words.subspan(1);
  } else if (flag->form == Form::EqualsOrSeparate && !argument.value.empty()) {
    argument.value.remove_prefix(1);
  }
  return argument;
}

}  // namespace

std::vector<Argument> arguments_of(const Command& command, std::string_view source) {
  std::vector<Word> own;
  own.reserve(command.words.size());
  for (std::size_t at = 1; at < command.words.size(); ++at) own.push_back({command.words[at], at, at});
  std::vector<Argument> arguments;
  arguments.reserve(own.size());
  std::array<std::vector<Word>, 3> forwarded;
  bool only_inputs = false;
  for (std::span<const Word> rest = own; !rest.empty();) {
    if (only_inputs || rest[0].text == "--") {
      arguments.push_back({.effect = only_inputs ? Effect::Input : Effect::Ignored,
                           .value = rest[0].text,
                           .first = rest[0].first,
                           .last = rest[0].last});
      only_inputs = true;
      rest = rest.subspan(1);
      continue;
    }
    const Argument argument = take_argument(rest, command.syntax, source);
    if (argument.effect == Effect::ForwardList) {
      for (const std::string_view part : split(argument.value, ','))
        forwarded[1].push_back({part, argument.first, argument.last, "-Xpreprocessor"});
    } else if (argument.effect == Effect::Forward) {
      const std::string_view via = argument.flag.substr(0, argument.flag.find('='));
      forwarded[via == "-clang:"   ? 0
                : via == "-Xclang" ? 2
                                   : 1]
          .push_back({argument.value, argument.first, argument.last, via});
    } else {
      arguments.push_back(argument);
    }
  }
  for (const std::vector<Word>& words : forwarded) {
    for (std::span<const Word> rest = words; !rest.empty();)
      arguments.push_back(take_argument(rest, Syntax::Gnu, source));
  }
  return arguments;
}

}  // namespace incgraph::compiler
