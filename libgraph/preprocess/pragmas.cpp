// The pragmas that can change what is included: once, push_macro and pop_macro. A macro may hold one as a
// _Pragma. Such a macro is a carrier, and code that mentions a carrier is expanded.
#include <fmt/core.h>

#include "libgraph/preprocess/preprocessor.hpp"

namespace incgraph::preprocess {
namespace {

// Past this, searching for each carrier takes longer than expanding all code.
constexpr std::size_t kMaxCarrierBytes = 4096;

std::string unquoted(std::string_view literal) {
  std::string text;
  for (std::size_t at = literal.find('"') + 1; at + 1 < literal.size(); ++at) {
    if (literal[at] == '\\' && (literal[at + 1] == '"' || literal[at + 1] == '\\')) ++at;
    text += literal[at];
  }
  return text;
}

}  // namespace

Slot Preprocessor::once_slot(const Source& source) const {
  return setting_->dialect.has(Trait::Clang) ? source.once_by_inode : source.once_by_content;
}

void Preprocessor::say_once(const Header& header, const Source& source) {
  state_.write(once_slot(source), index_of(header.key.found.node));
  if (!source.outline.says_once) state_.write(Slot::TracksOpenings, 1);
}

void Preprocessor::run_pragma(std::string_view text) {
  Lexer lexer(text, setting_->dialect);
  const std::string_view word =
      text == " once" ? "once" : names_.kept(without_splices(lexer.next_on_line().text));
  if (word == "once") {
    // Clang ignores it in the unit's own source.
    if (frame_->depth > 1 || !setting_->dialect.has(Trait::Clang)) say_once(frame_->header, frame_->source);
    return;
  }
  if ((word != "push_macro" && word != "pop_macro") || lexer.next_on_line().text != "(") return;
  const std::string name = unquoted(lexer.next_on_line().text);
  if (name.empty() || !std::ranges::all_of(name, is_word)) return;
  const Slot macro = names_.slot(name);
  // The stack is a linked list of texts, each the bytes of a saved value and of the rest.
  const Slot stack = names_.slot({Role::Pushed, {index_of(macro)}});
  std::array<std::uint32_t, 2> top{0, state_.read(stack)};
  if (word == "push_macro") {
    top[0] = state_.read(macro);
    state_.write(stack, index_of(names_.text(bytes_of(top))));
  } else if (top[1] != 0) {
    names_[id_at<TextId>(top[1])].copy(reinterpret_cast<char*>(top.data()), sizeof top);
    state_.write(macro, top[0]);
    state_.write(stack, top[1]);
  }
}

bool Preprocessor::mentions_carrier(std::string_view text) const {
  const auto carriers = id_at<TextId>(state_.peek(Slot::Carriers));
  return carriers != TextId{} && std::ranges::any_of(names_.macro(carriers).body, [&](const Token& carrier) {
           return text.contains(carrier.text);
         });
}

void Preprocessor::note_carrier(const Directive& definition) {
  if (expands_all_code_ || (!definition.carries_pragma && !mentions_carrier(names_[definition.text]))) return;
  const auto known = id_at<TextId>(state_.peek(Slot::Carriers));
  const std::string_view list = known == TextId{} ? " " : names_[known];
  const std::string_view name = names_[definition.name];
  if (list.contains(fmt::format(" {} ", name))) return;
  if (list.size() > kMaxCarrierBytes) return restart_with_all_code();
  state_.write(Slot::Carriers, index_of(names_.text(fmt::format("{}{} ", list, name))));
}

void Preprocessor::expand_code_after(const Directive& directive) {
  if (halt_ != Halt::No || directive.problem == Problem::Unreadable) return;
  const bool is_last = &directive == &frame_->source.outline.directives.back();
  const std::size_t size = is_last ? std::string_view::npos : (&directive)[1].begin - directive.end;
  if (size <= 1) return;
  try {
    const std::string_view text = workspace_.text_of(frame_->header);
    const std::string_view code = text.substr(std::min<std::size_t>(directive.end, text.size()), size);
    if (!directive.pragma_follows && !expands_all_code_ && !mentions_carrier(code)) return;
    expander_.start(tokenize(code, names_, setting_->dialect), setting_->dialect, true);
    for (Token token = expander_.next(); token.kind != TokenKind::End; token = expander_.next()) {
      if (token.name != Slot::PragmaOperator || !expander_.next().is('(')) continue;
      run_pragma(unquoted(expander_.next().text));
    }
  } catch (const Error& error) {
    report(Problem::Unreadable, names_.text(error.diagnostic().cause));
  } catch (const Failure& failure) {
    // Other failures are not the code's fault: a macro's arguments may go on after the next directive.
    if (failure.problem == Problem::ExpansionLimit) report(failure.problem, names_.text(failure.detail));
  }
}

}  // namespace incgraph::preprocess
