#include "libgraph/model/graph.hpp"

#include <algorithm>

namespace incgraph {

std::optional<FileId> Graph::find(std::string_view path) const {
  const auto found = std::ranges::lower_bound(files_, path, {}, &File::path);
  if (found == files_.end() || found->path != path) return std::nullopt;
  return id_at<FileId>(found - files_.begin());
}

IdRange<IncludeId> Graph::includes_of(FileId file) const {
  const auto arcs = digraph_.arcs_from(index_of(file));
  return {arcs.first, arcs.last};
}

}  // namespace incgraph
