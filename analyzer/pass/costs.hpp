// What it costs to open files. Rankings go by bytes, or by files where the input has no sizes.
#pragma once

#include <cstdint>
#include <vector>

#include "analyzer/result/table.hpp"
#include "libgraph/model/graph.hpp"

namespace incgraph {

struct Cost {
  std::int64_t files = 0;
  std::int64_t bytes = 0;
  std::int64_t tokens = 0;

  Cost& operator+=(const Cost& other) {
    files += other.files;
    bytes += other.bytes;
    tokens += other.tokens;
    return *this;
  }
  Cost operator-(const Cost& other) const {
    return {files - other.files, bytes - other.bytes, tokens - other.tokens};
  }
  bool operator==(const Cost&) const = default;
};

struct UnitCost {
  Cost cost;
  Certainty files_known = Certainty::Exact;
  Certainty sizes_known = Certainty::Exact;     // Also in doubt when some file has no size.
  Certainty includes_known = Certainty::Exact;  // Of all its files together.
  Certainty savings_known = Certainty::Exact;
};

class Costs {
 public:
  explicit Costs(const Graph& graph);

  const Cost& operator[](ReadingId reading) const { return readings_[index_of(reading)]; }
  const UnitCost& operator[](UnitId unit) const { return units_[index_of(unit)]; }
  const UnitCost& total() const { return total_; }

  bool has_bytes() const { return has_bytes_; }
  bool has_tokens() const { return has_tokens_; }
  std::int64_t weight(const Cost& cost) const { return has_bytes_ ? cost.bytes : cost.files; }

  // Unknown where the input has no such measure.
  Cell bytes(const Cost& cost, Certainty certainty) const;
  Cell tokens(const Cost& cost, Certainty certainty) const;

  // Of the whole build's weight.
  Cell share(const Cost& cost, Certainty certainty) const;

  // "1.2 MB", or "40 files" without sizes.
  std::string describe(const Cost& cost, Certainty certainty) const;

 private:
  std::vector<Cost> readings_;
  std::vector<UnitCost> units_;
  UnitCost total_;
  bool has_bytes_ = false;
  bool has_tokens_ = false;
};

}  // namespace incgraph
