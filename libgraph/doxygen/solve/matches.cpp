#include "libgraph/doxygen/solve/matches.hpp"

#include <algorithm>
#include <boost/unordered/unordered_flat_map.hpp>
#include <cstdlib>

namespace incgraph::doxygen {
namespace {

std::uint64_t key_of(FileIndex leader, SheetIndex sheet) { return std::uint64_t{leader} << 32 | sheet; }

}  // namespace

// By leader and sheet: the other boxes of the leader's file.
struct Matches::Index {
  boost::unordered_flat_map<std::uint64_t, FileIndex> twins;
};

Matches::Matches(const Site& site)
    : site_(&site), first_(static_cast<FileIndex>(site.named.size())), index_(std::make_unique<Index>()) {
  members_.reserve(site.unnamed.size());
  index_->twins.reserve(site.unnamed.size());
  for (FileIndex box = first_; box < site.file_count(); ++box) {
    const Rect& rect = site.rect_of(box);
    members_.push_back({box, box, 1, 1, rect.width(), rect.width(), rect.height()});
  }
}

Matches::Matches(Matches&&) noexcept = default;
Matches& Matches::operator=(Matches&&) noexcept = default;
Matches::~Matches() = default;

FileIndex Matches::twin_on(FileIndex box, SheetIndex sheet) const {
  if (site_->place_of(leader(box)).sheet == sheet) return leader(box);
  const auto found = index_->twins.find(key_of(leader(box), sheet));
  return found == index_->twins.end() ? kNone : found->second;
}

bool Matches::share_a_sheet(FileIndex a, FileIndex b, float least_confidence) const {
  if (count(a) > count(b)) std::swap(a, b);
  const auto counts = [&](FileIndex box) {
    return box != kNone && member(box).confidence >= least_confidence;
  };
  FileIndex box = a;
  do {
    if (counts(box) && counts(twin_on(b, site_->place_of(box).sheet))) return true;
    box = member(box).next;
  } while (box != a);
  return false;
}

bool Matches::may_join(FileIndex a, FileIndex b) const {
  const Member& one = member(leader(a));
  const Member& other = member(leader(b));
  const int spread =
      std::max(one.most_width, other.most_width) - std::min(one.least_width, other.least_width);
  return spread <= 1 && std::abs(one.height - other.height) <= 1 && !share_a_sheet(a, b, 0);
}

bool Matches::may_be_same(FileIndex a, FileIndex b) const {
  const bool is_guessed = member(a).confidence < 1 || member(b).confidence < 1;
  return have_one_size(site_->rect_of(a), site_->rect_of(b)) && (is_guessed || !share_a_sheet(a, b, 1));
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
    Member& moved = members_[box - first_];
    moved.leader = a;
    moved.confidence = std::min(moved.confidence, confidence);
    index_->twins.emplace(key_of(a, site_->place_of(box).sheet), box);
    box = moved.next;
  } while (box != b);
  std::swap(larger.next, smaller.next);
  larger.count += smaller.count;
  larger.least_width = std::min(larger.least_width, smaller.least_width);
  larger.most_width = std::max(larger.most_width, smaller.most_width);
}

void Matches::apply(Site& site, Edges& edges) const {
  const auto joined = [&](FileIndex file) { return site.is_named(file) ? file : leader(file); };
  const auto confidence = [&](FileIndex file) { return site.is_named(file) ? 1 : member(file).confidence; };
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
  std::vector<bool> duplicates(site_->file_count());
  if (site_->sheets.size() == 1 && !site_->is_listed(site_->sheets[0].files[kRoot])) return duplicates;
  std::fill(duplicates.begin() + first_, duplicates.end(), true);
  // Beside headers that are known by their spelling, an unnamed box may be any of them.
  const auto is_spelled = [](const Entry& entry) { return entry.external && entry.page.empty(); };
  if (first_ == duplicates.size() || std::ranges::any_of(site_->named, is_spelled)) return duplicates;

  boost::unordered_flat_map<int, std::vector<FileIndex>> kept_by_width;
  const auto keep = [&](FileIndex box) {
    duplicates[box] = false;
    kept_by_width[site_->rect_of(box).width()].push_back(box);
  };
  // The boxes of one sheet are all different, so those of the richest need no test. Only sheets of includes
  // count: on the others a label is a path, and so has another size.
  const auto is_unnamed = [&](FileIndex file) { return file >= first_; };
  const auto richness = [&](const Sheet& sheet) {
    return sheet.shows_includes() ? std::ranges::count_if(sheet.files, is_unnamed) : -1;
  };
  for (const FileIndex file : std::ranges::max_element(site_->sheets, {}, richness)->files) {
    if (is_unnamed(file)) keep(file);
  }
  std::vector<FileIndex> others;
  for (FileIndex box = first_; box < site_->file_count(); ++box) {
    const bool is_included = site_->sheets[site_->place_of(box).sheet].shows_includes();
    if (leader(box) == box && duplicates[box] && is_included) others.push_back(box);
  }
  std::ranges::stable_sort(others, std::greater(), [&](FileIndex box) { return count(box); });
  for (const FileIndex box : others) {
    const auto has_twin = [&](int offset) {
      return std::ranges::any_of(kept_by_width[site_->rect_of(box).width() + offset],
                                 [&](FileIndex kept) { return may_be_same(box, kept); });
    };
    if (!has_twin(-1) && !has_twin(0) && !has_twin(1)) keep(box);
  }
  return duplicates;
}

}  // namespace incgraph::doxygen
