// The directive scanner. Replaying trusts an outline's links and offsets, so they are checked here.
#include <cstdint>
#include <cstdlib>

#include "libgraph/preprocess/outline.hpp"

using namespace incgraph::preprocess;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  for (const Dialect dialect : {kModernCpp, Dialect{Trait::Trigraphs}}) {
    std::string text(reinterpret_cast<const char*>(data), size);
    normalize(text, dialect);
    Names names;
    const Outline outline = outline_of(text, dialect, names);
    const std::vector<Directive>& directives = outline.directives;
    for (std::size_t at = 1; at < directives.size(); ++at) {
      const Directive& directive = directives[at];
      if (directive.begin < directives[at - 1].end || directive.end > text.size()) std::abort();
      if (is_include(directive.kind) && directive.link >= outline.includes) std::abort();
      if (!is_branch(directive.kind) || directive.kind == DirectiveKind::Endif) continue;
      if (directive.link <= at || !directives.at(directive.link).continues) std::abort();
    }
  }
  return 0;
}
