#include "libgraph/doxygen/solve/matches.hpp"

#include <algorithm>
#include <boost/unordered/unordered_flat_map.hpp>
#include <boost/unordered/unordered_flat_set.hpp>
#include <cstdlib>

namespace incgraph::doxygen {
namespace {

std::uint64_t key_of(FileIndex leader, SheetIndex sheet) { return std::uint64_t{leader} << 32 | sheet; }

}  // namespace

// The sheets that each leader's file is on, besides the leader's own.
struct Matches::Index {
  boost::unordered_flat_set<std::uint64_t> shown;
};

Matches::Matches(const Site& site)
    : site_(&site), first_(static_cast<FileIndex>(site.named.size())), index_(std::make_unique<Index>()) {
  members_.reserve(site.unnamed.size());
  index_->shown.reserve(site.unnamed.size());
  for (FileIndex box = first_; box < site.file_count(); ++box) {
    const Rect& rect = site.rect_of(box);
    members_.push_back({box, box, 1, 1, rect.width(), rect.width(), rect.height()});
  }
}

Matches::Matches(Matches&&) noexcept = default;
Matches& Matches::operator=(Matches&&) noexcept = default;
Matches::~Matches() = default;

bool Matches::is_on(FileIndex box, SheetIndex sheet) const {
  return site_->place_of(leader(box)).sheet == sheet || index_->shown.contains(key_of(leader(box), sheet));
}

bool Matches::may_join(FileIndex a, FileIndex b) const {
  const Member& one = group(a);
  const Member& other = group(b);
  const int spread =
      std::max(one.most_width, other.most_width) - std::min(one.least_width, other.least_width);
  if (&one == &other || spread > 1 || std::abs(one.height - other.height) > 1) return false;
  if (one.count > other.count) std::swap(a, b);
  FileIndex box = a;
  do {
    if (is_on(b, site_->place_of(box).sheet)) return false;
    box = members_[box - first_].next;
  } while (box != a);
  return true;
}

void Matches::join(FileIndex a, FileIndex b, float confidence) {
  a = leader(a);
  b = leader(b);
  if (a == b) return;
  if (count(a) < count(b)) std::swap(a, b);
  Member& larger = members_[a - first_];
  Member& smaller = members_[b - first_];
  FileIndex box = b;
  do {
    Member& member = members_[box - first_];
    member.leader = a;
    member.confidence = std::min(member.confidence, confidence);
    index_->shown.insert(key_of(a, site_->place_of(box).sheet));
    box = member.next;
  } while (box != b);
  std::swap(larger.next, smaller.next);
  larger.count += smaller.count;
  larger.least_width = std::min(larger.least_width, smaller.least_width);
  larger.most_width = std::max(larger.most_width, smaller.most_width);
}

void Matches::apply(Site& site, Edges& edges) const {
  const auto joined = [&](FileIndex file) { return site.is_named(file) ? file : leader(file); };
  const auto confidence = [&](FileIndex file) {
    return site.is_named(file) ? 1 : members_[file - first_].confidence;
  };
  for (Sheet& sheet : site.sheets) std::ranges::transform(sheet.files, sheet.files.begin(), joined);
  const std::vector<std::vector<Edge>> old = edges.take_all();
  for (FileIndex from = 0; from < old.size(); ++from) {
    for (Edge edge : old[from]) {
      const float sureness = std::min(confidence(from), confidence(edge.to));
      if (sureness < 1 && edge.is_present()) edge = {edge.to, Standing::Inferred, edge.confidence * sureness};
      edge.to = joined(edge.to);
      edges.raise(joined(from), edge);
    }
  }
}

std::vector<bool> Matches::possible_duplicates() const {
  // A sheet's boxes are all different, so the richest sheet goes first and needs no test.
  const auto unnamed_on = [&](const Sheet& sheet) {
    return sheet.shows_includes()
               ? std::ranges::count_if(sheet.files, [&](FileIndex f) { return f >= first_; })
               : 0;
  };
  const auto richest = static_cast<SheetIndex>(std::ranges::max_element(site_->sheets, {}, unnamed_on) -
                                               site_->sheets.begin());
  std::vector<FileIndex> leaders;
  for (FileIndex box = first_; box < site_->file_count(); ++box) {
    if (leader(box) == box) leaders.push_back(box);
  }
  std::ranges::stable_sort(leaders, std::greater(),
                           [&](FileIndex box) { return std::pair(is_on(box, richest), count(box)); });

  // Beside named headers, an unnamed box may be any of them. An includer's label differs between the two
  // kinds of sheet, so its size says nothing.
  const bool has_names =
      std::ranges::any_of(site_->named, [](const Entry& e) { return e.external && e.page.empty(); });
  std::vector<bool> duplicates(site_->file_count());
  boost::unordered_flat_map<int, std::vector<FileIndex>> kept_by_width;
  for (const FileIndex box : leaders) {
    const int width = group(box).least_width;
    const auto has_twin = [&](int near) {
      return std::ranges::any_of(kept_by_width[near], [&](FileIndex kept) { return may_join(box, kept); });
    };
    duplicates[box] = site_->sheets.size() > 1 &&
                      (has_names || (!is_on(box, richest) &&
                                     (!site_->sheets[site_->place_of(box).sheet].shows_includes() ||
                                      has_twin(width - 1) || has_twin(width) || has_twin(width + 1))));
    if (!duplicates[box]) kept_by_width[width].push_back(box);
  }
  return duplicates;
}

}  // namespace incgraph::doxygen
