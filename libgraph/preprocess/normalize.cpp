#include "libgraph/base/text.hpp"
#include "libgraph/preprocess/outline.hpp"

namespace incgraph::preprocess {
namespace {

constexpr std::size_t npos = std::string::npos;

// Replaces, from `first` on, what `rewrite(at)` says: it returns the new byte and how many it stands for.
template <class Rewrite>
void rewrite_from(std::size_t first, std::string& text, Rewrite rewrite) {
  std::size_t size = first;
  for (std::size_t at = first; at < text.size();) {
    const auto [byte, length] = rewrite(at);
    text[size++] = byte;
    at += length;
  }
  text.resize(size);
}

// What the trigraph at `at` stands for, or 0.
char trigraph_at(const std::string& text, std::size_t at) {
  if (text[at] != '?' || text[at + 1] != '?') return 0;
  const std::size_t which = std::string_view("=/'()!<>-").find(text[at + 2]);
  return which == npos ? '\0' : "#\\^[]|{}~"[which];
}

}  // namespace

bool normalize(std::string& text, Dialect dialect) {
  text.erase(0, text.size() - without_bom(text).size());
  if (const std::size_t first = text.find('\r'); first != npos) {
    rewrite_from(first, text, [&](std::size_t at) {
      return text[at] == '\r' ? std::pair('\n', text[at + 1] == '\n' ? 2 : 1) : std::pair(text[at], 1);
    });
  }
  std::size_t first = text.find('?');
  while (first != npos && trigraph_at(text, first) == 0) first = text.find('?', first + 1);
  if (first != npos && dialect.has(Trait::Trigraphs)) {
    rewrite_from(first, text, [&](std::size_t at) {
      const char meant = trigraph_at(text, at);
      return meant != 0 ? std::pair(meant, 3) : std::pair(text[at], 1);
    });
  }
  return first != npos;
}

}  // namespace incgraph::preprocess
