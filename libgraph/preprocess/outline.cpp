#include "libgraph/preprocess/outline.hpp"

#include <utility>

#include "libgraph/preprocess/outline_builder.hpp"
#include "libgraph/preprocess/skimmer.hpp"

namespace incgraph::preprocess {
namespace {

using Kind = DirectiveKind;
using Lexeme = Lexer::Lexeme;

struct Keyword {
  std::string_view word;
  Kind kind;
  bool continues = false;
};

// The most frequent first.
constexpr auto kKeywords = std::to_array<Keyword>({
    {"define", Kind::Define},
    {"include", Kind::Include},
    {"endif", Kind::Endif, true},
    {"if", Kind::If},
    {"ifndef", Kind::Ifndef},
    {"ifdef", Kind::Ifdef},
    {"else", Kind::Else, true},
    {"undef", Kind::Undef},
    {"elif", Kind::If, true},
    {"pragma", Kind::Pragma},
    {"error", Kind::Fault},
    {"include_next", Kind::IncludeNext},
    {"import", Kind::Import},
    {"line", Kind::Line},
    {"elifdef", Kind::Ifdef, true},
    {"elifndef", Kind::Ifndef, true},
});

bool ends_line(const Lexeme& lexeme) {
  return lexeme.kind == TokenKind::Newline || lexeme.kind == TokenKind::End ||
         lexeme.kind == TokenKind::Unclosed;
}

bool names_pragma(std::string_view text) {
  return text.starts_with("once") || text.starts_with("push_macro") || text.starts_with("pop_macro");
}

class Scanner {
 public:
  Scanner(std::string_view text, Dialect dialect, Names& names)
      : text_(text), names_(names), lexer_(text, dialect), skimmer_(text), builder_(names) {}

  Outline scan() && {
    for (Lexeme lexeme = next_stop(false); lexeme.kind != TokenKind::End; lexeme = next_stop(false)) {
      if (lexeme.kind == TokenKind::Punctuator && skimmer_.at_line_start && is_hash(spelling(lexeme))) {
        scan_directive(lexeme);
      } else if (lexeme.text == "import" && begins_import(lexeme)) {
        scan_module_import(lexeme);
      } else {
        pass(lexeme);
      }
    }
    end_code();
    Outline outline = std::move(builder_).finish(text_.size());
    outline.says_once = says_once_;
    outline.consulted = lexer_.consulted();
    return outline;
  }

 private:
  std::uint32_t offset_of(const Lexeme& lexeme) const { return lexeme.text.data() - text_.data(); }
  std::string_view spelling(const Lexeme& lexeme) {
    return lexeme.spliced ? names_.kept(without_splices(lexeme.text)) : lexeme.text;
  }

  std::uint32_t line_at(std::size_t offset) {
    line_ += count_newlines(text_.substr(counted_, offset - counted_));
    counted_ = offset;
    return line_;
  }

  Lexeme next_stop(bool in_directive) {
    lexer_.move_to(skimmer_.skim(lexer_.position(), in_directive));
    return lexer_.next();
  }

  // Counts a token, or takes it back if the line is over.
  Lexeme take(const Lexeme& lexeme) {
    if (ends_line(lexeme)) {
      lexer_.move_to(offset_of(lexeme));
    } else {
      ++skimmer_.tokens;
    }
    return lexeme;
  }

  void pass(const Lexeme& lexeme) {
    if (lexeme.kind == TokenKind::Comment) return note_comment(lexeme.text);
    if (lexeme.kind == TokenKind::Blank) return;
    if (lexeme.kind == TokenKind::Unclosed)
      builder_.add_fault(Problem::UnclosedComment, line_at(offset_of(lexeme)));
    ++skimmer_.tokens;
    skimmer_.at_line_start = false;
    // Either _Pragma("once"), or a macro that makes a pragma of push_macro("name").
    if (lexeme.kind == TokenKind::String) {
      const std::string_view before = text_.substr(0, offset_of(lexeme));
      saw_pragma_ |= lexeme.text == "\"once\"" ? before.ends_with('(') || before.ends_with("( ")
                                               : names_pragma(lexeme.text.substr(1)) && lexeme.text[1] == 'p';
      saw_pragma_ |= before.ends_with("push_macro(") || before.ends_with("pop_macro(");
    }
  }

  void note_comment(std::string_view comment) {
    constexpr std::string_view kMark = "IWYU pragma: ";
    comment.remove_prefix(comment.size() > 2 && comment[2] == ' ' ? 3 : 2);
    if (!comment.starts_with(kMark)) return;
    comment.remove_prefix(kMark.size());
    saw_keep_ |= comment.starts_with("keep") || comment.starts_with("export");
    if (comment.starts_with("begin_keep") || comment.starts_with("begin_exports")) ++keep_regions_;
    if (comment.starts_with("end_keep") || comment.starts_with("end_exports"))
      keep_regions_ -= keep_regions_ > 0 ? 1 : 0;
  }

  void end_code() { builder_.add_code(std::exchange(skimmer_.tokens, 0), std::exchange(saw_pragma_, false)); }

  // Up to the line's end, which it leaves to be read.
  std::string_view rest_of_line() {
    const std::size_t first = lexer_.position();
    Lexeme lexeme = next_stop(true);
    for (; !ends_line(lexeme); lexeme = next_stop(true)) pass(lexeme);
    take(lexeme);
    return text_.substr(first, offset_of(lexeme) - first);
  }

  Keyword keyword_of(const Lexeme& lexeme) {
    const std::string_view word = spelling(lexeme);
    for (const Keyword& keyword : kKeywords) {
      if (keyword.word != word) continue;
      return !word.starts_with("elif") || word == "elif" || lexer_.consult(Trait::Elifdef) ? keyword
                                                                                           : Keyword{};
    }
    return {};
  }

  void scan_directive(const Lexeme& hash) {
    end_code();

    saw_keep_ = false;
    take(hash);
    const Keyword keyword = keyword_of(take(lexer_.next_on_line()));
    Directive directive{.kind = keyword.kind,
                        .continues = keyword.continues,
                        .line = line_at(offset_of(hash)),
                        .begin = offset_of(hash)};
    scan_operands(directive);
    directive.end = lexer_.position();
    saw_pragma_ = false;
    builder_.add(directive, std::exchange(skimmer_.tokens, 0));
  }

  void scan_operands(Directive& directive) {
    const Kind kind = directive.kind;
    if (is_include(kind)) return scan_include(directive);
    const bool has_name =
        kind == Kind::Define || kind == Kind::Undef || kind == Kind::Ifdef || kind == Kind::Ifndef;
    if (has_name) {
      const Lexeme name = take(lexer_.next_on_line());
      if (name.kind == TokenKind::Identifier) directive.name = names_.slot(spelling(name));
    }
    const std::string_view rest = rest_of_line();
    if (has_name && directive.name == Slot::None) {
      // As a condition that cannot be evaluated, a broken #ifdef still pairs with its #endif.
      directive.kind = is_branch(kind) ? Kind::If : Kind::Fault;
      directive.problem = Problem::BadDirective;
      directive.text = names_.text(is_branch(kind) ? "" : "a macro's name is missing");
    } else if (kind == Kind::Define) {
      directive.text = names_.text(rest);
      directive.carries_pragma = saw_pragma_ || rest.contains("_macro(#");
    } else if (kind == Kind::Pragma) {
      const std::string_view word = spelling(Lexer(rest, {}).next_on_line());
      says_once_ |= word == "once";
      if (names_pragma(word)) directive.text = names_.text(rest);
      if (!names_pragma(word)) directive.kind = Kind::Other;
    } else if (kind == Kind::If || kind == Kind::Line || kind == Kind::Fault) {
      directive.text = names_.text(rest);
      if (kind == Kind::Fault) directive.problem = Problem::ErrorDirective;
    }
  }

  void scan_include(Directive& directive) {
    const std::size_t first = lexer_.position();
    const Lexeme name = take(lexer_.next_header_name());
    rest_of_line();
    directive.computed = name.kind != TokenKind::HeaderName;
    directive.text =
        names_.text(directive.computed ? text_.substr(first, lexer_.position() - first) : spelling(name));
    directive.keep = saw_keep_ || keep_regions_ > 0;
  }

  bool begins_import(const Lexeme& word) {
    std::string_view before = text_.substr(0, offset_of(word));
    before = before.substr(0, before.find_last_not_of(" \t") + 1);
    if (!skimmer_.at_line_start && before != "export" && !before.ends_with("\nexport")) return false;
    const Lexeme next = Lexer(lexer_).next_on_line();
    return next.kind == TokenKind::Identifier || next.kind == TokenKind::String || next.text == "<" ||
           next.text == ":";
  }

  void scan_module_import(const Lexeme& word) {
    pass(word);
    const std::uint32_t line = line_at(offset_of(word));
    const TextId text = names_.text(rest_of_line());
    end_code();
    const auto end = static_cast<std::uint32_t>(lexer_.position());
    builder_.add({.kind = Kind::ModuleImport, .line = line, .text = text, .begin = end, .end = end}, 0);
  }

  std::string_view text_;
  Names& names_;
  Lexer lexer_;
  Skimmer skimmer_;
  OutlineBuilder builder_;
  std::uint32_t line_ = 1;
  std::size_t counted_ = 0;  // The offset that `line_` is for.

  std::size_t keep_regions_ = 0;
  bool saw_keep_ = false;
  bool saw_pragma_ = false;
  bool says_once_ = false;
};

}  // namespace

Outline outline_of(std::string_view text, Dialect dialect, Names& names) {
  return Scanner(text, dialect, names).scan();
}

}  // namespace incgraph::preprocess
