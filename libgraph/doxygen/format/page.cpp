#include "libgraph/doxygen/format/page.hpp"

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>

#include "libgraph/base/diagnostic.hpp"
#include "libgraph/base/text.hpp"
#include "libgraph/doxygen/format/drawing.hpp"
#include "libgraph/doxygen/format/html.hpp"

namespace incgraph::doxygen {
namespace {

constexpr auto npos = std::string_view::npos;

// Gumbo's time is quadratic in the depth of the markup, which this bounds.
constexpr std::ptrdiff_t kMaxListTags = 50'000;
constexpr std::size_t kMaxTagBytes = 4096;

std::string title_of(std::string_view text) {
  const std::size_t start = find_tag(text, "title");
  if (start == npos) return {};
  const std::size_t length = std::min(find_tag(text, "/title", start) - start, kMaxTagBytes);
  const std::vector<HtmlElement> titles = html_elements(text.substr(start, length), {"title"});
  return titles.empty() ? "" : std::string(trimmed(boost::replace_all_copy(titles[0].text, "\u00A0", " ")));
}

// Where the first name of a source or a header ends, or npos.
std::size_t end_of_code_name(std::string_view title) {
  for (std::size_t dot = title.find('.'); dot != npos; dot = title.find('.', dot + 1)) {
    const std::size_t end =
        std::min(title.find_first_not_of("abcdefghijklmnopqrstuvwxyzCH+", dot + 1), title.size());
    if (is_code_name(title.substr(dot, end - dot)) && !title.substr(end).starts_with('/')) return end;
  }
  return npos;
}

// Without the project's name, which a site's own header may put before it in several ways.
std::string_view without_project(std::string_view title) {
  for (const std::string_view mark : {": ", " | ", " - ", " \u2013 "}) {
    if (const std::size_t at = title.rfind(mark); at != npos) title.remove_prefix(at + mark.size());
  }
  return title;
}

// "Project: src/a.h File Reference". In other languages the path is the word that ends in the file's name.
std::string path_in(std::string_view title, std::string_view page) {
  for (const std::string_view words : {" File Reference", " Source File"}) {
    if (const std::size_t end = title.rfind(words); end != npos)
      return std::string(without_project(title.substr(0, end)));
  }
  if (const std::size_t project = title.rfind(": "); project != npos) title.remove_prefix(project + 2);
  const std::string name(base_name(unescaped(page)));
  const std::size_t start = name.contains('.') ? title.rfind(name) : npos;
  const std::size_t end = is_opaque(page) ? end_of_code_name(title)
                          : start == npos ? npos
                                          : start + name.size();
  if (end == npos) return {};
  const std::size_t word = title.rfind(' ', std::min(start, end - 1)) + 1;
  return std::string(title.substr(word, end - word));
}

// The list is a block of text that opens with a <code>. A class's page has its #include in a paragraph.
std::string_view list_in(std::string_view text) {
  const std::size_t block = text.find("textblock");
  const std::size_t start = text.find('<', block);
  if (start == npos || !starts_with_tag(text.substr(start), "code")) return {};
  return text.substr(start, find_tag(text, "/div", start) - start);
}

std::vector<Record::Include> includes_in(std::string_view list) {
  std::vector<Record::Include> includes;
  bool in_include = false;
  for (const HtmlElement& element : html_elements(list, {"code", "a"})) {
    const std::string_view text = trimmed(element.text);
    if (element.name == "code") {
      const std::size_t open = text.find_first_of("<\"");
      in_include = (text.starts_with("#include") || text.starts_with("#import")) && open < text.size() - 1;
      if (in_include) includes.push_back({std::string(text.substr(open + 1, text.size() - open - 2))});
    } else if (in_include && element.parent == "code") {
      includes.back() = {std::string(text), link_to(element["href"])};
      includes.back().link.foreign = element["class"] == "elRef";
    }
  }
  return includes;
}

// A graph is an <img> with a map, or an <iframe>.
std::vector<Record::Graph> graphs_in(std::string_view text) {
  std::string tags;
  for (const std::string_view name : {"img", "iframe"}) {
    for (std::size_t at = find_tag(text, name); at != npos; at = find_tag(text, name, at + 1)) {
      const std::string_view rest = text.substr(at, kMaxTagBytes);
      const std::string_view tag = rest.substr(0, rest.find('>') + 1);
      if (name == "img" && !tag.contains("usemap")) continue;
      tags.append(tag).append("</iframe>");
    }
  }
  std::vector<Record::Graph> graphs;
  if (tags.empty()) return graphs;
  for (const HtmlElement& picture : html_elements(tags, {"img", "iframe"})) {
    Record::Graph graph{std::string(stem_of(picture["src"])), std::string(picture["usemap"])};
    if (const std::optional<GraphName> name = graph_name(graph.name)) {
      graph.direction = name->direction;
    } else if (!is_opaque(graph.name)) {
      continue;
    } else if (!graph.map.empty()) {
      graph.direction = graph.map.ends_with("dep") ? Direction::Includers : Direction::Includes;
    }
    graphs.push_back(std::move(graph));
  }
  return graphs;
}

std::string folder_in(std::string_view text) {
  const std::size_t start = text.find("navelem");
  if (start == npos) return {};
  const std::size_t length = std::min(find_tag(text, "/ul", start) - start, kMaxTagBytes);
  std::string folder;
  for (const HtmlElement& link : html_elements(text.substr(start, length), {"a"})) {
    if (base_name(link["href"]).starts_with("dir_")) folder += link.text + '/';
  }
  return folder;
}

// Below the header, which sites write themselves, and above the members, whose call graphs look like ours.
std::string_view top_of(std::string_view text) {
  if (const std::size_t contents = text.find(R"(<div class="contents">)"); contents != npos)
    text.remove_prefix(contents);
  text = text.substr(0, text.find("memberdecls"));
  return text.substr(0, text.find("groupheader"));
}

}  // namespace

std::optional<Record> read_page(std::string_view text, const std::string& file) {
  const std::string_view page = stem_of(file);
  const bool is_whole =
      text.rfind("</html") != npos || text.rfind("</HTML") != npos || text.rfind("<!-- contents -->") != npos;
  if (!is_whole) {
    throw Error({file, place_of(text, text.size()),
                 trimmed(text).empty() ? "the file is empty" : "the page is cut short", kRegenerate});
  }
  const std::string_view top = top_of(text);
  const std::string_view list = list_in(top);
  if (std::ranges::count(list, '<') > kMaxListTags) {
    throw Error({file, place_of(text, list.data() - text.data()),
                 "its #include list has more than 50,000 tags",
                 "use Doxygen's XML output, from GENERATE_XML=YES"});
  }
  Record record{.page = std::string(page), .path = path_in(title_of(text), page)};
  if (std::vector<Record::Include> includes = includes_in(list); !includes.empty()) {
    record.includes = std::move(includes);
  }
  if (record.path.empty() && !record.includes) return {};
  if (!record.path.contains('/')) record.folder = folder_in(text);
  record.graphs = graphs_in(top);
  return record;
}

Record read_listing(std::string_view start, const std::string& file) {
  const Link link = link_to(base_name(file));
  return {.page = link.page, .path = path_in(title_of(start), link.page), .listing = true};
}

}  // namespace incgraph::doxygen
