// Runs an expander without files: each line of the input but the last defines a macro.
#pragma once

#include <cstdint>

#include "libgraph/preprocess/expander.hpp"

namespace incgraph::preprocess {

class NoSurroundings final : public Surroundings {
  std::string value_of(Builtin builtin) override { return builtin == Builtin::File ? "\"a.c\"" : "1"; }
  bool has_include(std::string_view name, bool) override { return name.size() % 2 == 0; }
  std::uint32_t answer(std::string_view question) override { return question.size() % 2; }
  void need_true_counter() override {}
};

template <class Use>
void expand_last_line(const std::uint8_t* data, std::size_t size, Use use) {
  std::string_view text(reinterpret_cast<const char*>(data), size);
  Names names;
  State state(names, {});
  const auto define = [&](Cell cell) { state.write(cell.slot, cell.value); };
  for (const BuiltinName& builtin : kBuiltins) define(definition(builtin, names));
  for (std::size_t end = 0; (end = text.find('\n')) != std::string_view::npos; text.remove_prefix(end + 1)) {
    define(definition(text, names));
  }
  NoSurroundings surroundings;
  Expander expander(names, state, surroundings);
  for (const Dialect dialect : {kModernCpp, Dialect{Trait::Clang, Trait::UnsignedChar}}) {
    try {
      expander.start(tokenize(text, names), dialect);
      use(expander);
    } catch (const Failure&) {
      continue;
    }
  }
}

}  // namespace incgraph::preprocess
