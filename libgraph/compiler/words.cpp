#include "libgraph/compiler/words.hpp"

#include "libgraph/base/diagnostic.hpp"

namespace incgraph::compiler {
namespace {

bool is_blank(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
bool is_plain(char c) {
  return (c > '\'' && c != '\\') || (!is_blank(c) && c != '"' && c != '\'' && c != '\\');
}

class Splitter {
 public:
  Splitter(std::string_view text, Quoting quoting) : rest_(text), quoting_(quoting) {}

  std::vector<std::string> split() {
    std::vector<std::string> words;
    words.reserve(32);
    while (!rest_.empty()) {
      if (is_blank(rest_[0]) || (quoting_ == Quoting::Shell && rest_.starts_with("\\\n"))) {
        rest_.remove_prefix(1);
      } else {
        words.push_back(word());
      }
    }
    return words;
  }

 private:
  std::string_view take(std::size_t count) {
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  std::string word() {
    std::size_t plain = 0;
    while (plain < rest_.size() && is_plain(rest_[plain])) ++plain;
    std::string word(take(plain));
    char quote = 0;
    while (!rest_.empty() && (quote != 0 || !is_blank(rest_[0]))) {
      const char c = take(1)[0];
      if (c == '\\') {
        escape(quote, word);
      } else if (quote != 0 && c == quote) {
        quote = 0;
      } else if (quote == 0 && (c == '"' || (c == '\'' && quoting_ != Quoting::Windows))) {
        quote = c;
      } else {
        word += c;
      }
    }
    if (quote != 0 && quoting_ == Quoting::Shell) throw Error({.cause = "has a quote that is never closed"});
    return word;
  }

  // After a backslash.
  void escape(char quote, std::string& word) {
    if (quoting_ == Quoting::Windows) {
      const std::size_t count = 1 + take(rest_.find_first_not_of('\\')).size();
      const bool before_quote = rest_.starts_with('"');
      word.append(before_quote ? count / 2 : count, '\\');
      if (before_quote && count % 2 == 1) word += take(1);
      return;
    }
    const bool is_shell = quoting_ == Quoting::Shell;
    const bool special_in_quotes = rest_.substr(0, 1).find_first_of("\"\\$`\n") == 0;
    if (is_shell && (quote == '\'' || (quote == '"' && !special_in_quotes))) {
      word += '\\';
    } else if (const std::string_view escaped = take(1); !is_shell || escaped != "\n") {
      word += escaped;
    }
  }

  std::string_view rest_;
  Quoting quoting_;
};

}  // namespace

std::vector<std::string> split_words(std::string_view text, Quoting quoting) {
  return Splitter(text, quoting).split();
}

}  // namespace incgraph::compiler
