#include "libgraph/doxygen/solve/edges.hpp"

#include <boost/unordered/unordered_flat_map.hpp>
#include <utility>

namespace incgraph::doxygen {
namespace {

std::uint64_t key_of(FileIndex from, FileIndex to) { return std::uint64_t{from} << 32 | to; }

}  // namespace

struct Edges::Index {
  boost::unordered_flat_map<std::uint64_t, std::uint32_t> positions;
};

Edges::Edges(std::size_t files) : index_(std::make_unique<Index>()), edges_(files), closed_(files) {}
Edges::Edges(Edges&&) noexcept = default;
Edges& Edges::operator=(Edges&&) noexcept = default;
Edges::~Edges() = default;

Standing Edges::standing(FileIndex from, FileIndex to) const {
  const auto found = index_->positions.find(key_of(from, to));
  if (found != index_->positions.end()) return edges_[from][found->second].standing;
  return is_closed(from, Direction::Includes) || is_closed(to, Direction::Includers) ? Standing::Absent
                                                                                     : Standing::Open;
}

bool Edges::raise(FileIndex from, const Edge& edge) {
  const auto [entry, is_new] = index_->positions.try_emplace(key_of(from, edge.to), edges_[from].size());
  if (is_new) edges_[from].push_back(edge);
  Edge& known = edges_[from][entry->second];
  if (std::pair(known.standing, known.confidence) >= std::pair(edge.standing, edge.confidence)) return is_new;
  known = edge;
  return true;
}

void Edges::rule_out(FileIndex from, FileIndex to) {
  const auto found = index_->positions.find(key_of(from, to));
  if (found == index_->positions.end()) return;
  Standing& standing = edges_[from][found->second].standing;
  if (standing == Standing::Possible) standing = Standing::Absent;
}

std::vector<std::vector<Edge>> Edges::take_all() {
  index_->positions.clear();
  return std::exchange(edges_, std::vector<std::vector<Edge>>(edges_.size()));
}

std::vector<Arrow> Edges::present_on(const Sheet& sheet, const BoxLookup& boxes) const {
  std::vector<Arrow> arrows;
  arrows.reserve(std::size_t{4} * sheet.size());
  on_sheet(sheet, boxes, [&](Arrow arrow, const Edge& edge) {
    if (edge.is_present()) arrows.push_back(arrow);
  });
  return arrows;
}

}  // namespace incgraph::doxygen
