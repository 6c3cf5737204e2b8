#include "libgraph/doxygen/infer/unnumbered.hpp"

#include <algorithm>
#include <cmath>

namespace incgraph::infer {
namespace {

// Costs are negative log odds: of a linked box that owns nothing, of a run ending, and of the walk meeting a
// box before its turn, through an arrow from deeper down.
constexpr float kCostOfPassing = 1.5F;
constexpr float kCostOfMeetingEarly = 1.5F;
constexpr float kCostOfSwitch = 3;
// Paid where nothing else fits, so that any order gets an answer.
constexpr float kCostOfBreakingOrder = 30;
constexpr std::size_t kWidestBeam = 48;
// Beam width times boxes squared, which bounds the time.
constexpr std::size_t kMostWork = 20'000'000;

// The areas so far, explained one way.
struct Replay {
  float cost = 0;
  // By node.
  std::vector<Node> owners = {0};
  // The nodes that the walk has met, the last being the current owner.
  std::vector<Node> met = {0};
  // The nodes written but not yet met, the next at the back, and then the current owner's run.
  std::vector<Node> waiting;
  std::vector<Node> run;

  void close_run() {
    waiting.insert(waiting.end(), run.rbegin(), run.rend());
    run.clear();
  }
};

enum class Turn { SameOwner, InOrder, Early, Root };

// One way for a replay to explain the next area.
struct Move {
  float cost;
  std::size_t replay;
  Turn turn;
  Node owner;
};

void list_moves(const Layout& layout, const Prior& prior, const Replay& replay, std::size_t index, Node node,
                std::vector<Move>& moves) {
  const auto offer = [&](Turn turn, Node owner, float cost) {
    if (layout.row(owner) >= layout.row(node)) return;
    moves.push_back({replay.cost + cost - std::log(prior.odds(owner, node)), index, turn, owner});
  };
  offer(Turn::SameOwner, replay.met.back(), 0);
  offer(Turn::Root, 0, kCostOfBreakingOrder);
  float passed = kCostOfSwitch;
  float passed_in_run = 0;
  Node run_owner = replay.met.back();
  const auto reach = [&](Node next) {
    if (replay.owners[next] != run_owner) passed_in_run = 0;
    run_owner = replay.owners[next];
    if (!layout.places[next].linked) return;
    offer(Turn::InOrder, next, passed);
    if (passed_in_run + kCostOfSwitch < passed && layout.row(next) > layout.row(run_owner) + 1) {
      offer(Turn::Early, next, passed_in_run + kCostOfSwitch + kCostOfMeetingEarly);
    }
    passed += kCostOfPassing;
    passed_in_run += kCostOfPassing;
  };
  std::ranges::for_each(replay.run, reach);
  std::for_each(replay.waiting.rbegin(), replay.waiting.rend(), reach);
}

// Meets the owner and whatever must come before it: all that waits, or just its elder siblings.
void walk_to(Replay& replay, Node owner, Turn turn) {
  replay.close_run();
  std::vector<Node>& waiting = replay.waiting;
  const auto first = std::ranges::find(waiting, owner);
  const auto last = std::find_if(first, waiting.end(), [&](Node next) {
    return turn == Turn::Early && replay.owners[next] != replay.owners[owner];
  });
  replay.met.insert(replay.met.end(), std::reverse_iterator(last), std::reverse_iterator(first));
  waiting.erase(first, last);
}

void make_move(Replay& replay, const Move& move, Node node) {
  if (move.turn == Turn::InOrder || move.turn == Turn::Early) walk_to(replay, move.owner, move.turn);
  replay.cost = move.cost;
  replay.owners.push_back(move.owner);
  replay.run.push_back(node);
}

std::vector<Replay> search(const Layout& layout, const Prior& prior) {
  const std::size_t width =
      std::clamp<std::size_t>(kMostWork / layout.size() / layout.size(), 1, kWidestBeam);
  std::vector<Replay> beam(1);
  std::vector<Replay> next;
  std::vector<Move> moves;
  for (Node node = 1; node < layout.size(); ++node) {
    moves.clear();
    for (std::size_t i = 0; i < beam.size(); ++i) list_moves(layout, prior, beam[i], i, node, moves);
    next.resize(std::min(width, moves.size()));
    std::ranges::partial_sort(moves, moves.begin() + std::ssize(next), {}, &Move::cost);
    for (std::size_t i = 0; i < next.size(); ++i) {
      next[i] = beam[moves[i].replay];
      make_move(next[i], moves[i], node);
    }
    beam.swap(next);
  }
  return beam;
}

}  // namespace

Owners guess_walk(Layout& layout, const Prior& prior) {
  layout.numbered = false;
  reorder(layout, std::vector(layout.areas));
  const std::vector<Replay> beam = search(layout, prior);
  Replay best = beam.front();
  best.close_run();
  best.met.insert(best.met.end(), best.waiting.rbegin(), best.waiting.rend());
  reorder(layout, best.met);

  float total = 0;
  for (const Replay& replay : beam) total += std::exp(best.cost - replay.cost);
  Owners owners(layout.size());
  for (const Replay& replay : beam) {
    const float share = std::exp(best.cost - replay.cost) / total;
    for (Node area = 1; area < layout.size(); ++area) {
      std::vector<Owner>& choices = owners[layout.areas[area]];
      const Node owner = layout.areas[replay.owners[area]];
      auto choice = std::ranges::find(choices, owner, &Owner::node);
      if (choice == choices.end()) choice = choices.insert(choice, {owner, 0});
      choice->probability += share;
    }
  }
  return owners;
}

}  // namespace incgraph::infer
