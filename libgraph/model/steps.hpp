// The readings again, packed for the walks through units. These take tens of millions of steps in a large
// build, and would wait for memory at most of them if they went from reading to include to file.
#pragma once

#include <span>
#include <vector>

#include "libgraph/model/entities.hpp"

namespace incgraph {

class Steps {
 public:
  struct Step {
    IncludeId include;
    FileId to;
  };

  Steps() = default;
  Steps(std::span<const Reading> readings, std::span<const Include> includes) {
    heads_.reserve(readings.size());
    for (const Reading& reading : readings) {
      heads_.push_back({reading.file, static_cast<std::uint32_t>(steps_.size()),
                        static_cast<std::uint32_t>(reading.includes.size())});
      for (const IncludeId id : reading.includes) steps_.push_back({id, includes[index_of(id)].to});
    }
  }

  FileId file_of(ReadingId id) const { return heads_[index_of(id)].file; }

  std::span<const Step> operator[](ReadingId id) const {
    const Head& head = heads_[index_of(id)];
    return {steps_.data() + head.first, head.count};
  }

 private:
  struct Head {
    FileId file;
    std::uint32_t first;
    std::uint32_t count;
  };

  std::vector<Head> heads_;
  std::vector<Step> steps_;
};

}  // namespace incgraph
