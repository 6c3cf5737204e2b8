// The options that say where a result goes, in which format, and which of its rows.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "analyzer/pass/selection.hpp"
#include "analyzer/result/table.hpp"
#include "cli/command.hpp"
#include "libgraph/base/sink.hpp"
#include "libgraph/load/load.hpp"

namespace incgraph::cli {

inline constexpr std::size_t kRowsForMetrics = 10;

// Throws Error when writing to `path` would replace a file that the project was read from.
void refuse_to_overwrite(const std::string& path, const Project& project);

class Destination {
 public:
  // The first format is the default, unless the output file's name suggests another.
  void declare(Options& options, std::vector<std::string> formats);

  std::string format() const;
  bool is_terminal() const;

  void protect(const Project& project) const { refuse_to_overwrite(path_, project); }

  // Whole or not at all.
  void write(const std::function<void(Sink&)>& render) const;
  const std::string& path() const { return path_; }

 private:
  std::vector<std::string> formats_;
  std::string format_;
  std::string path_;
};

class TableOptions : public Destination {
 public:
  void declare(Options& options, const std::vector<std::string>& more_formats = {});

  // --top, in which 0 stands for all rows.
  std::optional<std::size_t> top() const;

  // Sorts the main table and cuts each to its length for the format.
  void trim(Result& result) const;
  void write_result(Result result, const Facts& facts) const;

 private:
  std::optional<std::size_t> top_;
  std::string sort_key_;
};

void declare_path_filters(Options& options, Selection& selection);

// Those, and --external.
void declare_filters(Options& options, Selection& selection);

}  // namespace incgraph::cli
