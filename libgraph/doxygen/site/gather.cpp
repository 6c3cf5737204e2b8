#include "libgraph/doxygen/site/gather.hpp"

#include <algorithm>
#include <boost/unordered/unordered_flat_map.hpp>
#include <boost/unordered/unordered_flat_set.hpp>

#include "libgraph/base/parallel.hpp"
#include "libgraph/base/progress.hpp"
#include "libgraph/doxygen/format/page.hpp"
#include "libgraph/doxygen/format/xml.hpp"
#include "libgraph/doxygen/site/survey.hpp"
#include "libgraph/os/files.hpp"

namespace incgraph::doxygen {
namespace {

constexpr std::size_t kMaxBytes = std::size_t{256} << 20;
constexpr std::size_t kStartBytes = 64 << 10;

template <class Item>
void append(std::vector<Item>& to, std::vector<Item>&& more) {
  to.insert(to.end(), std::make_move_iterator(more.begin()), std::make_move_iterator(more.end()));
}

// What one job has read.
struct Result {
  Contents contents;
  std::vector<Diagnostic> damage;

  // Others put files among Doxygen's, so one that is not `expected` to be readable is passed over in silence.
  template <class Read>
  void take(std::string_view path, bool expected, Read read) {
    try {
      Contents more = read(std::string(path));
      append(contents.records, std::move(more.records));
      append(contents.drawings, std::move(more.drawings));
    } catch (const Error& error) {
      if (expected) damage.push_back(error.diagnostic());
    }
  }
};

Contents read_named(const std::string& file) {
  Contents contents = read_any(os::read_file(file, kMaxBytes), file);
  if (!contents.empty()) return contents;
  throw Error({file, "line 1", "it is about a class, calls or a folder, and not about what a file includes",
               "name a file's page or its include graph, such as main_8cpp__incl.map, or the whole folder"});
}

Contents read_loose(const std::string& file) {
  if (format_of(os::read_start(file, kStartBytes)) == Format::Unknown) return {};
  return read_any(os::read_file(file, kMaxBytes), file);
}

Contents read_document(const std::string& file) {
  std::optional<Record> record = read_xml(os::read_file(file, kMaxBytes), file);
  return record ? Contents{.records = {std::move(*record)}} : Contents{};
}

Contents read_title(const std::string& file) {
  return {.records = {read_listing(os::read_start(file, kStartBytes), file)}};
}

class Gatherer {
 public:
  Gatherer(const Inputs& inputs, std::vector<Diagnostic>& diagnostics)
      : named_(inputs.named), diagnostics_(diagnostics), survey_(survey(inputs.found, diagnostics)) {}

  Contents gather() && {
    run("reading files", named_, [](auto& path, Result& result) { result.take(path, true, read_named); });
    run("reading files", survey_.loose,
        [](auto path, Result& result) { result.take(path, false, read_loose); });
    run("reading XML", survey_.documents,
        [](auto path, Result& result) { result.take(path, has_doxygen_name(path), read_document); });
    note_lists();
    run("reading pages", survey_.pages, [&](auto path, Result& result) {
      if (listed_.contains(std::string(stem_of(path)))) return;
      result.take(path, has_doxygen_name(path), [&](const std::string& file) { return read_one_page(file); });
    });
    note_lists();
    std::erase_if(survey_.listings, [&](auto path) { return listed_.contains(link_to(path).page); });
    run("reading pages", survey_.listings,
        [](auto path, Result& result) { result.take(path, true, read_title); });
    run("reading graphs", survey_.graphs,
        [&](auto& graph, Result& result) { read_one_graph(graph, result); });
    return std::move(contents_);
  }

 private:
  template <class Job, class Read>
  void run(const char* task, const std::vector<Job>& jobs, Read read) {
    if (jobs.empty()) return;
    std::vector<Result> results(jobs.size());
    Progress progress(task, jobs.size());
    parallel_for(jobs.size(), [&](std::size_t index, std::size_t) {
      read(jobs[index], results[index]);
      progress.advance();
    });
    for (Result& result : results) {
      append(contents_.records, std::move(result.contents.records));
      append(contents_.drawings, std::move(result.contents.drawings));
      append(diagnostics_, std::move(result.damage));
    }
  }

  // Where any page has a list, a page without one is that of a file that includes nothing.
  void note_lists() {
    const auto has_list = [](const Record& record) { return record.includes.has_value(); };
    const bool lists_are_shown = std::ranges::any_of(contents_.records, has_list);
    for (Record& record : contents_.records) {
      const bool has_graph =
          std::ranges::contains(record.graphs, Direction::Includes, &Record::Graph::direction);
      if (lists_are_shown && !record.includes && !has_graph) record.includes.emplace();
      if (record.includes) listed_.insert(record.page);
      for (const Record::Graph& graph : record.graphs) page_of_graph_.emplace(graph.name, record.page);
    }
  }

  // The map on a page is a poorer copy of the `.map` file.
  Contents read_one_page(const std::string& file) const {
    const std::string text = os::read_file(file, kMaxBytes);
    std::optional<Record> record = read_page(text, file);
    if (!record) return {};
    std::vector<Record::Graph> unmapped = record->graphs;
    std::erase_if(unmapped, [&](const Record::Graph& graph) {
      const auto files = std::ranges::lower_bound(survey_.graphs, graph.name, {}, &Survey::Graph::name);
      return files != survey_.graphs.end() && files->name == graph.name && !files->map.empty();
    });
    std::vector<Drawing> maps = read_page_maps(text, file, *record, unmapped);
    return {{std::move(*record)}, std::move(maps)};
  }

  // The map is small and places the boxes, so it is always read.
  void read_one_graph(const Survey::Graph& graph, Result& result) const {
    const auto take = [&](std::string_view path, Format format) {
      const std::size_t before = result.contents.drawings.size();
      if (path.empty()) return false;
      result.take(path, true, [&](const auto& file) {
        return read_graphs(format, os::read_file(file, kMaxBytes), file);
      });
      return result.contents.drawings.size() > before;
    };
    const bool has_map = take(graph.map, Format::Map);
    if (!has_map && !graph.map.empty() && result.damage.empty()) return;
    const bool rest_is_listed =
        has_map ? links_are_listed(result.contents.drawings[0]) : survey_.listings.empty();
    if (rest_is_listed && root_is_listed(graph.name)) return;
    if (!take(graph.dot, Format::Dot)) take(graph.svg, Format::Svg);
  }

  bool links_are_listed(const Drawing& map) const {
    return std::ranges::all_of(map.boxes, [&](const Box& box) {
      return box.link.page.empty() || box.link.foreign || listed_.contains(box.link.page);
    });
  }

  bool root_is_listed(std::string_view graph) const {
    if (const std::optional<GraphName> name = graph_name(graph)) return listed_.contains(name->page);
    const auto page = page_of_graph_.find(std::string(graph));
    return page != page_of_graph_.end() && listed_.contains(page->second);
  }

  const std::vector<std::string>& named_;
  std::vector<Diagnostic>& diagnostics_;
  Survey survey_;
  Contents contents_;
  boost::unordered_flat_set<std::string> listed_;  // The pages of the files whose includes are known.
  boost::unordered_flat_map<std::string, std::string> page_of_graph_;
};

}  // namespace

Contents gather(const Inputs& inputs, std::vector<Diagnostic>& diagnostics) {
  return Gatherer(inputs, diagnostics).gather();
}

}  // namespace incgraph::doxygen
