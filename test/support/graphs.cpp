#include "test/support/graphs.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <random>

#include "libgraph/base/text.hpp"
#include "libgraph/model/builder.hpp"

namespace incgraph::test {
namespace {

FileId add_file(GraphBuilder& builder, std::string_view name) {
  const bool external = name.starts_with('/');
  const FileKind own_kind = name.ends_with(".cpp") ? FileKind::Source : FileKind::Header;
  return builder.add(File{
      .path = std::string(name), .kind = external ? FileKind::External : own_kind, .editable = !external});
}

}  // namespace

Graph graph_from(std::string_view text) {
  GraphBuilder builder;
  bool sized = false;
  for (const std::string_view line : split(text, '\n')) {
    const auto words = split(line, ' ');
    if (words.empty()) continue;
    const FileId from = add_file(builder, words[0]);
    if (words.size() == 3 && words[1] == "=") {
      builder[from].bytes = std::stoull(std::string(words[2]));
      sized = true;
      continue;
    }
    for (std::uint32_t i = 2; i < words.size(); ++i) {
      const bool guessed = words[1] == "~>";
      builder.add(Include{.from = from,
                          .to = add_file(builder, words[i]),
                          .line = i - 1,
                          .evidence = guessed ? Evidence::Inferred : Evidence::Stated,
                          .confidence = guessed ? 0.5F : 1.0F});
    }
  }
  for (File& file : builder.files()) {
    if (sized && !file.bytes) file.bytes = 1;
  }
  return std::move(builder).build();
}

Graph random_graph(unsigned seed) {
  std::mt19937 random(seed);
  const auto below = [&](std::size_t bound) { return static_cast<std::uint32_t>(random() % bound); };
  const std::uint32_t sources = 1 + below(4);
  const std::uint32_t count = sources + 2 + below(12);
  GraphBuilder builder;
  for (std::uint32_t i = 0; i < count; ++i) {
    const std::string folder = i + 2 >= count ? "/usr" : fmt::format("d{}", below(3));
    const FileId file = add_file(builder, fmt::format("{}/f{}.{}", folder, i, i < sources ? "cpp" : "h"));
    builder[file].bytes = 1 + below(1000);
  }
  std::vector<std::vector<IncludeId>> includes(count);
  for (std::uint32_t from = 0; from < count; ++from) {
    const std::uint32_t lowest = seed % 2 == 1 && below(3) == 0 ? sources : std::max(sources, from + 1);
    for (std::uint32_t line = lowest < count ? 1 + below(4) : 0; line > 0; --line) {
      const auto to = id_at<FileId>(lowest + below(count - lowest));
      includes[from].push_back(builder.add(Include{.from = id_at<FileId>(from), .to = to, .line = line}));
    }
  }
  for (std::uint32_t source = 0; source < sources; ++source) {
    Unit unit{.source = id_at<FileId>(source), .position = source};
    for (std::uint32_t file = 0; file < count; ++file) {
      Reading reading{.file = id_at<FileId>(file), .tokens = 10 * file + below(2)};
      std::ranges::copy_if(includes[file], std::back_inserter(reading.includes),
                           [&](auto) { return below(5) > 0; });
      unit.readings.push_back(builder.add(reading));
    }
    builder.add(unit);
  }
  return std::move(builder).build();
}

std::vector<std::string> edges_of(const Graph& graph) {
  std::vector<std::string> edges;
  for (const IncludeId id : graph.includes()) {
    edges.push_back(graph.path(graph[id].from) + " -> " + graph.path(graph[id].to));
  }
  return edges;
}

}  // namespace incgraph::test
