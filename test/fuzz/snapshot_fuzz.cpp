// Any snapshot that loads must also survive the passes, and load again once it is written.
#include <cstdint>
#include <optional>

#include "analyzer/pass/report.hpp"
#include "analyzer/render/snapshot.hpp"
#include "libgraph/base/parallel.hpp"
#include "libgraph/snapshot/parse.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace incgraph;
  set_thread_count(1);
  GraphBuilder builder;
  try {
    snapshot::parse({reinterpret_cast<const char*>(data), size}, "fuzz", builder);
  } catch (const Error&) {
    return 0;
  }
  const Graph graph = std::move(builder).build();
  const Analysis analysis(graph);
  report(analysis, {}, std::nullopt, "");
  StringSink written;
  write_snapshot(written, analysis);
  GraphBuilder again;
  snapshot::parse(written.take(), "written", again);
  return 0;
}
