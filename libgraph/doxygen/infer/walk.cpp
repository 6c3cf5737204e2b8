#include "libgraph/doxygen/infer/walk.hpp"

#include <algorithm>

namespace incgraph::infer {
namespace {

// The owners are weighed one by one and may contradict each other, so nothing is quite ruled out.
constexpr double kNeverZero = 1e-6;

class Trees {
 public:
  Trees(const Layout& layout, const Prior& prior, const Owners& owners)
      : last_(layout.size()),
        link_(layout.size()),
        closes_(layout.size()),
        inside_(layout.size()),
        outside_(layout.size()) {
    for (Node node = 0; node < layout.size(); ++node) last_[node] = node;
    const std::vector<Node> enclosing = enclosing_nodes(layout);
    for (Node child = 1; child < layout.size(); ++child) {
      weigh_links(prior, enclosing, child, owners[child]);
    }
    for (Node node = 0; node < layout.size(); ++node) weigh_ends(node);
  }

  Walk weigh() {
    const auto size = static_cast<Node>(last_.size());
    for (Node node = size; node-- > 0;) sum_inside(node);
    Walk walk{Matrix<float>(size), Matrix<float>(size)};
    const double total = inside_[0][size - 1];
    if (total < 1e-290) return walk;  // Underflow; the owners alone must do.
    outside_[0][size - 1] = 1 / total;
    for (Node node = 0; node < size; ++node) sum_outside(node, walk);
    return walk;
  }

 private:
  // The owner's arrow is there anyway, while any other parent costs one more arrow.
  void weigh_links(const Prior& prior, const std::vector<Node>& enclosing, Node child,
                   const std::vector<Owner>& owners) {
    double total = 0;
    for (Node parent = child; parent > 0;) {
      parent = enclosing[parent];
      const double extra = prior.odds(parent, child);
      double weight = kNeverZero * extra;
      for (const Owner& owner : owners) {
        if (owner.node < parent) weight += owner.probability * extra;
        if (owner.node == parent) closes_[parent][child] = owner.probability;
      }
      last_[parent] = child;
      link_[parent][child] = weight + closes_[parent][child];
      total += link_[parent][child];
    }
    for (Node parent = child; parent > 0;) {
      parent = enclosing[parent];
      link_[parent][child] /= total;
    }
  }

  // Turns the odds of owning each node into those of owning nothing after it.
  void weigh_ends(Node node) {
    double owns_later = 0;
    for (Node end = last_[node] + 1; end-- > node;) {
      const double owns = closes_[node][end];
      closes_[node][end] = std::max(1 - owns_later, kNeverZero);
      owns_later = std::max(owns_later, owns);
    }
  }

  void sum_inside(Node node) {
    const std::span<double> inside = inside_[node];
    inside[node] = 1;
    for (Node child = node + 1; child <= last_[node]; ++child) {
      const double before = inside[child - 1] * link_[node][child];
      for (Node end = child; end <= last_[child]; ++end) {
        inside[end] += before * inside_[child][end] * closes_[child][end];
      }
    }
  }

  void sum_outside(Node node, Walk& walk) {
    const std::span<double> outside = outside_[node];
    const std::span<const double> inside = inside_[node];
    double ends_later = 0;
    for (Node end = last_[node]; end > node; --end) {
      ends_later += outside[end] * inside[end];
      walk.ancestor[node][end] = static_cast<float>(ends_later);
    }
    for (Node child = last_[node]; child > node; --child) {
      const double link = link_[node][child];
      double after = 0;
      for (Node end = child; end <= last_[child]; ++end) {
        const double around = link * outside[end] * closes_[child][end];
        after += around * inside_[child][end];
        outside_[child][end] += around * inside[child - 1];
      }
      outside[child - 1] += after;
      walk.parent[node][child] = static_cast<float>(after * inside[child - 1]);
    }
  }

  // The last node that each node may enclose.
  std::vector<Node> last_;
  // By [parent][child], the weight of that arrow in a tree.
  Matrix<double> link_;
  // By [node][end], for a subtree of just the nodes from `node` to `end`: the odds that it holds all
  // that the node owns, the weight of all its shapes, and the weight of all trees around it.
  Matrix<double> closes_;
  Matrix<double> inside_;
  Matrix<double> outside_;
};

}  // namespace

Walk weigh_walks(const Layout& layout, const Prior& prior, const Owners& owners) {
  return Trees(layout, prior, owners).weigh();
}

}  // namespace incgraph::infer
