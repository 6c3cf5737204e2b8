#include "libgraph/doxygen/read.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "libgraph/base/text.hpp"
#include "libgraph/doxygen/assemble/units.hpp"
#include "libgraph/doxygen/site/gather.hpp"
#include "libgraph/doxygen/site/link.hpp"
#include "libgraph/doxygen/site/survey.hpp"

namespace incgraph::doxygen {
namespace {

[[noreturn]] void refuse(const Inputs& inputs, const std::vector<Diagnostic>& diagnostics) {
  const auto damage = std::ranges::find(diagnostics, Severity::Incomplete, &Diagnostic::severity);
  if (damage != diagnostics.end()) {
    Diagnostic first = *damage;
    for (auto other = damage + 1; other != diagnostics.end(); ++other)
      first.remedy += '\n' + to_string(*other);
    throw Error(first);
  }
  throw Error({.file = inputs.folders.empty() ? inputs.named.at(0) : inputs.folders[0],
               .cause = "holds no include graph (*__incl.map, .svg or .dot), no file page with an #include "
                        "list, and no XML output",
               .remedy =
                   "run Doxygen with EXTRACT_ALL=YES and any of SHOW_INCLUDE_FILES=YES, GENERATE_XML=YES, "
                   "or HAVE_DOT=YES with INCLUDE_GRAPH=YES"});
}

std::string description_of(std::size_t lists, const Site& site) {
  const bool are_maps = std::ranges::none_of(site.sheets, &Sheet::labelled);
  if (lists == 0) return count_of(site.sheets.size(), are_maps ? "Doxygen map" : "Doxygen graph");
  const std::string listed = count_of(lists, "Doxygen include list");
  return site.sheets.empty() ? listed : listed + " and " + count_of(site.sheets.size(), "graph");
}

// A map without arrows hides the one that closes a cycle, but the map of the file that it leaves shows it.
bool are_cycles_known(const Site& site, const Solution& solution) {
  std::vector<bool> is_drawn(site.file_count());
  for (const Sheet& sheet : site.sheets) {
    if (!sheet.states_arrows() && site.sheets.size() == 1 && !solution.sheets[0].settled) return false;
    if (!sheet.states_arrows()) continue;
    for (const FileIndex file : sheet.files) is_drawn[file] = true;
  }
  for (FileIndex file = 0; file < site.named.size(); ++file) {
    const Entry& entry = site.named[file];
    if (is_drawn[file] || solution.edges.is_closed(file, Direction::Includes) || is_source_name(entry.path))
      continue;
    if (entry.undocumented || !solution.is_whole) return false;
  }
  return true;
}

void note_doubts(const Site& site, const Solution& solution, std::vector<Diagnostic>& diagnostics) {
  std::vector<std::string_view> disagreeing;
  for (SheetIndex index = 0; index < site.sheets.size(); ++index) {
    const Sheet& sheet = site.sheets[index];
    const SheetState& state = solution.sheets[index];
    if (!state.is_stranger || sheet.states_arrows()) continue;
    if (state.walk) {
      disagreeing.emplace_back(sheet.file);
      continue;
    }
    diagnostics.push_back(
        {.file = sheet.file,
         .cause = "its boxes are not numbered, ordered and placed as Doxygen and Graphviz do it, "
                  "so it proves no include",
         .remedy = kRegenerate,
         .severity = Severity::Note});
  }
  if (disagreeing.empty()) return;
  diagnostics.push_back(
      {.file = std::string(std::ranges::min(disagreeing)),
       .cause = fmt::format("no one graph fits all the maps, as if they were of different releases; {} like "
                            "this one counted only for what each proves alone",
                            count_of(disagreeing.size(), "map")),
       .remedy = "for the most proofs, use the maps of one Doxygen run",
       .severity = Severity::Note});
}

}  // namespace

bool looks_like_output(std::string_view start) { return format_of(start) != Format::Unknown; }

bool is_output_name(std::string_view path) { return has_doxygen_name(path); }

void read(const Inputs& inputs, GraphBuilder& builder) {
  std::vector<Diagnostic> diagnostics;
  Contents contents = gather(inputs, diagnostics);
  const auto has_list = [](const Record& record) { return record.includes.has_value(); };
  const std::size_t lists = std::ranges::count_if(contents.records, has_list);
  if (contents.drawings.empty() && lists == 0) refuse(inputs, diagnostics);

  const bool has_records = !contents.records.empty();
  Site site = link_site(std::move(contents), diagnostics);
  const Solution solution = solve(site);
  add_units(site, solution, add_files(site, solution, builder), builder);
  Facts& facts = builder.facts();
  facts.kind = InputKind::Doxygen;
  facts.description = description_of(lists, site);
  facts.cycles_known = are_cycles_known(site, solution);
  facts.single_map = !has_records && site.sheets.size() == 1 && site.sheets[0].placed;
  note_doubts(site, solution, diagnostics);
  for (Diagnostic& diagnostic : diagnostics) builder.add(std::move(diagnostic));
}

}  // namespace incgraph::doxygen
