// Tells the expander what built-in macros stand for at this place of this unit.
#include "libgraph/preprocess/preprocessor.hpp"

namespace incgraph::preprocess {

std::string Preprocessor::value_of(Builtin builtin) {
  ++uses_of_place_;
  if (builtin == Builtin::Line) return std::to_string(frame_->line + frame_->line_shift);
  if (builtin == Builtin::Counter) return std::to_string(counter_++);
  if (builtin == Builtin::Date) return "\"\"";  // No condition can read a string, and no file has that name.
  if (builtin == Builtin::IncludeLevel || builtin == Builtin::BaseFile) ++uses_of_chain_;
  if (builtin == Builtin::IncludeLevel) return std::to_string(frame_->depth - 1);
  const Frame* frame = frame_;
  while (builtin == Builtin::BaseFile && frame->includer != nullptr) frame = frame->includer;
  const std::string& path = workspace_.tree.path(frame->header.key.found.node);
  return '"' + path.substr(builtin == Builtin::FileName ? path.rfind('/') + 1 : 0) + '"';
}

bool Preprocessor::has_include(std::string_view name, bool next) {
  ++uses_of_place_;
  return look_up(names_.text(name), next) != kNotFound;
}

std::uint32_t Preprocessor::answer(std::string_view question) {
  return state_.read_derived(names_.slot({Role::Answer, {index_of(names_.text(question))}})) - 1;
}

void Preprocessor::need_true_counter() {
  if (!expander_.is_in_code()) restart_with_all_code();
}

void Preprocessor::restart_with_all_code() {
  if (expands_all_code_) return;
  must_expand_all_code_ = true;
  halt_ = Halt::Unit;
}

}  // namespace incgraph::preprocess
