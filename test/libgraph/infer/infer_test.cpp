#include "libgraph/doxygen/infer/infer.hpp"

#include <gmock/gmock.h>

#include <array>
#include <functional>
#include <limits>
#include <map>
#include <ostream>

#include "libgraph/doxygen/infer/walk.hpp"
#include "test/libgraph/infer/drawings.hpp"

namespace incgraph::infer {

void PrintTo(const Arrow& arrow, std::ostream* out) { *out << arrow.from << " -> " << arrow.to; }

namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::IsSubsetOf;
using testing::Not;

std::vector<Arrow> arrows_of(const Drawing& drawing, const Hints& hints = {}) {
  std::vector<Arrow> arrows;
  for (const Finding& finding : infer_arrows(drawing, hints)) arrows.push_back(finding.arrow);
  return arrows;
}

std::vector<Arrow> proved_in(const Drawing& drawing, const Hints& hints = {}) {
  std::vector<Arrow> arrows;
  for (const Finding& finding : infer_arrows(drawing, hints)) {
    if (finding.proved) arrows.push_back(finding.arrow);
  }
  return arrows;
}

// What infer_arrows promises for any drawing.
void expect_sound(const Drawing& drawing, const Hints& hints = {}) {
  const std::vector<Finding> findings = infer_arrows(drawing, hints);
  Includes includes(drawing.boxes.size());
  for (const auto& [arrow, proved, confidence] : findings) {
    includes.at(arrow.from).push_back(arrow.to);
    ASSERT_TRUE(proved ? confidence == 1 : confidence > 0 && confidence < 1) << confidence;
  }
  EXPECT_TRUE(std::ranges::adjacent_find(findings, std::greater_equal{}, &Finding::arrow) == findings.end());
  EXPECT_EQ(walk_of(includes).size(), drawing.boxes.size());
}

Drawing without_numbers(Drawing drawing) {
  for (Box& box : drawing.boxes) box.number.reset();
  return drawing;
}

// main -> a b; a -> c; b -> d. The areas are main, a, b, c, d, numbered 1, 2, 4, 3, 5.
Drawing two_branches() { return draw({{1, 2}, {3}, {4}, {}, {}}).drawing; }

TEST(Infer, RecoversTwoBranches) {
  const std::vector<Arrow> drawn = {{0, 1}, {0, 2}, {1, 3}, {2, 4}};
  EXPECT_EQ(arrows_of(two_branches()), drawn);
  EXPECT_THAT(drawn, IsSubsetOf(arrows_of(without_numbers(two_branches()))));
}

TEST(Infer, ProvesOnlyWhatNoOtherGraphCouldHaveDrawn) {
  // In place of b -> d, the order also allows a -> d and a -> b.
  EXPECT_THAT(proved_in(two_branches()), ElementsAre(Arrow{0, 1}, Arrow{0, 2}, Arrow{1, 3}));
  EXPECT_THAT(proved_in(without_numbers(two_branches())), ElementsAre(Arrow{0, 1}, Arrow{0, 2}));
}

TEST(Infer, ALoneRootOrNothingHasNoArrows) {
  EXPECT_THAT(arrows_of({}), IsEmpty());
  EXPECT_THAT(arrows_of({.boxes = {box_at(1, 0, 5)}}), IsEmpty());
  EXPECT_THAT(arrows_of({.boxes = {Box{}}, .linked_only = true}), IsEmpty());
}

TEST(Infer, AnOldMapGetsArrowsFromItsOmittedRootAndNoProofOfAnOwnerThatMayBeOmittedToo) {
  const Drawing drawing{.boxes = {Box{}, box_at(2, 1, 5), box_at(6, 1, 200), box_at(4, 2, 5)},
                        .linked_only = true};
  EXPECT_THAT(arrows_of(drawing), ElementsAre(Arrow{0, 1}, Arrow{0, 2}, Arrow{1, 3}));
  EXPECT_THAT(proved_in(drawing), ElementsAre(Arrow{0, 1}));
}

TEST(Infer, AnUnlinkedBoxIncludesOnlyWhereTheOrderDemandsIt) {
  Drawing drawing = two_branches();
  drawing.boxes[1].linked = false;
  EXPECT_THAT(arrows_of(drawing), Contains(Arrow{1, 3}));

  const Drawn drawn = draw(random_includes(60, 60, 1));
  for (const Arrow arrow : arrows_of(drawn.drawing))
    EXPECT_TRUE(arrow.from == 0 || drawn.drawing.boxes[arrow.from].linked);
}

TEST(Infer, NothingIsProvedOfADrawingThatBreaksARule) {
  const std::map<std::string, void (*)(std::vector<Box>&)> breaks = {
      {"order", [](auto& boxes) { std::swap(boxes[1], boxes[3]); }},
      {"lost area", [](auto& boxes) { boxes.erase(boxes.begin() + 3); }},
      {"root below", [](auto& boxes) { boxes[0] = box_at(1, 5, 5); }},
      {"overlap", [](auto& boxes) { boxes[2] = box_at(4, 1, 50); }},
      {"off the line", [](auto& boxes) { boxes[2].bottom += 10; }},
      {"repeated number", [](auto& boxes) { boxes[4].number = 3; }},
  };
  for (const auto& [name, damage] : breaks) {
    SCOPED_TRACE(name);
    Drawing drawing = two_branches();
    damage(drawing.boxes);
    EXPECT_THAT(proved_in(drawing), IsEmpty());
    expect_sound(drawing);
  }
}

TEST(Infer, HintsSteerTheGuessesButNeitherMakeNorUndoAProof) {
  const Hints hints{.present = {{2, 3}, {4, 1}}, .absent = {{0, 1}}};
  EXPECT_THAT(arrows_of(two_branches(), hints),
              testing::IsSupersetOf({Arrow{0, 1}, Arrow{2, 3}, Arrow{4, 1}}));
  EXPECT_EQ(proved_in(two_branches(), hints), proved_in(two_branches()));

  // The last box may be the second's or the third's.
  const Drawing fork{.boxes = {box_at(1, 0, 5), box_at(2, 1, 5), box_at(3, 2, 5), box_at(4, 3, 5)}};
  ASSERT_THAT(arrows_of(fork), Contains(Arrow{2, 3}));
  EXPECT_THAT(arrows_of(fork, {.absent = {{2, 3}}}), Not(Contains(Arrow{2, 3})));
  EXPECT_THAT(arrows_of(fork, {.complete = {2}}), Not(Contains(Arrow{2, 3})));
  expect_sound(fork, {.complete = {0, 1, 2, 3}});
}

TEST(Infer, ProofsHoldAndEveryBoxIsReachedOnRandomGraphs) {
  for (unsigned seed = 0; seed < 40; ++seed) {
    SCOPED_TRACE(seed);
    const auto [drawing, truth] = draw(random_includes(2 + seed % 40, 2 + seed % 23, seed));
    for (const Drawing& form : {drawing, without_numbers(drawing)}) {
      expect_sound(form);
      EXPECT_THAT(proved_in(form), testing::AllOf(Not(IsEmpty()), IsSubsetOf(truth)));
    }
  }
}

TEST(Infer, AnswersForAnyRectanglesAndNumbers) {
  for (unsigned seed = 0; seed < 300; ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937 random(seed);
    const int limit = std::array{1, 500, std::numeric_limits<int>::max()}[seed % 3];
    std::uniform_int_distribution coordinate(-limit, limit);
    Drawing drawing = draw(random_includes(2 + seed % 30, 9, seed)).drawing;
    drawing.linked_only = seed % 5 == 0;
    for (Box& box : drawing.boxes) {
      if (random() % 3 > 0) continue;
      box.left = coordinate(random);
      box.right = coordinate(random);
      if (seed % 2 == 0) box.top = coordinate(random);
      if (seed % 7 == 0) box.number = random();
    }
    expect_sound(drawing);
  }
}

TEST(Infer, AnswersForLargeMapsWideOrDeep) {
  for (const std::uint32_t span : {1, 3000}) expect_sound(draw(random_includes(3000, span, 1)).drawing);
  expect_sound(without_numbers(draw(random_includes(1500, 1500, 1)).drawing));
  expect_sound(draw(random_includes(150, 1, 1)).drawing);
}

// Calls `visit` with every way to choose one value below its limit at each place.
void for_each_choice(const std::vector<Node>& limits,
                     const std::function<void(const std::vector<Node>&)>& visit) {
  std::vector<Node> choice(limits.size());
  for (std::size_t place = 0; place < limits.size();) {
    visit(choice);
    for (place = 0; place < limits.size() && ++choice[place] >= limits[place]; ++place) choice[place] = 0;
  }
}

bool encloses(const Layout& layout, Node outer, Node inner) {
  for (Node node = outer + 1; node <= inner; ++node) {
    if (layout.row(node) <= layout.row(outer)) return false;
  }
  return true;
}

TEST(Owners, EqualBruteForce) {
  for (unsigned seed = 0; seed < 20; ++seed) {
    const Layout layout = read_layout(draw(random_includes(7, 4, seed)).drawing);
    const Prior prior(layout, {});
    Matrix<double> weights(7);
    double total = 0;
    for_each_choice({1, 1, 2, 3, 4, 5, 6}, [&](const std::vector<Node>& owner) {
      double weight = 1;
      for (Node area = 1; area < 7; ++area) {
        const Node node = layout.areas[area];
        const Node before = layout.areas[area - 1];
        if (std::pair(owner[node], node) < std::pair(owner[before], before) ||
            !encloses(layout, owner[node], node))
          return;
        weight *= prior.odds(owner[node], node);
      }
      total += weight;
      for (Node node = 1; node < 7; ++node) weights[owner[node]][node] += weight;
    });
    const Owners owners = weigh_owners(layout, prior).value();
    for (Node node = 1; node < 7; ++node) {
      for (const Owner& owner : owners[node])
        EXPECT_NEAR(owner.probability, weights[owner.node][node] / total, 1e-4);
    }
  }
}

bool is_inside(const std::vector<Node>& parent, Node outer, Node inner) {
  while (inner > outer) inner = parent[inner];
  return inner == outer;
}

// The weight of a tree that the walk may have taken, given that the root owns all; else 0.
double weight_of_tree(const Layout& layout, const Prior& prior, const std::vector<Node>& parent) {
  double weight = 1;
  for (Node node = 1; node < layout.size(); ++node) {
    if (!is_inside(parent, parent[node], node - 1) || !encloses(layout, parent[node], node)) return 0;
    if (parent[node] > 0) weight *= prior.odds(parent[node], node);
  }
  return weight;
}

TEST(Walks, EqualBruteForce) {
  for (unsigned seed = 0; seed < 20; ++seed) {
    const Layout layout = read_layout(draw(random_includes(7, 4, seed)).drawing);
    const Prior prior(layout, {});
    Matrix<double> parents(7);
    Matrix<double> ancestors(7);
    double total = 0;
    for_each_choice({1, 1, 2, 3, 4, 5, 6}, [&](const std::vector<Node>& parent) {
      const double weight = weight_of_tree(layout, prior, parent);
      total += weight;
      for (Node node = 1; node < 7; ++node) {
        parents[parent[node]][node] += weight;
        for (Node outer = 0; outer < node; ++outer)
          ancestors[outer][node] += is_inside(parent, outer, node) * weight;
      }
    });
    const Walk walk = weigh_walks(layout, prior, Owners(7, {Owner{0, 1}}));
    for (Node node = 1; node < 7; ++node) {
      for (Node outer = 0; outer < node; ++outer) {
        EXPECT_NEAR(walk.parent[outer][node], parents[outer][node] / total, 1e-4);
        EXPECT_NEAR(walk.ancestor[outer][node], ancestors[outer][node] / total, 1e-4);
      }
    }
  }
}

}  // namespace
}  // namespace incgraph::infer
