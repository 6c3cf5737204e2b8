// Where a result goes. A file is written beside its place and renamed at the end, so it is whole or absent.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "libgraph/base/sink.hpp"

namespace incgraph::os {

class Output final : public Sink {
 public:
  // An empty path, or "-", means standard output. Throws Error, as writing and finishing do.
  explicit Output(const std::string& path);
  ~Output() override;

  // Without this call, a file is left as it was.
  void finish();

 private:
  void drain(std::string_view bytes) override;

  struct Target;
  std::unique_ptr<Target> target_;
};

}  // namespace incgraph::os
