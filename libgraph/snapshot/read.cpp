#include "libgraph/snapshot/read.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "libgraph/model/names.hpp"
#include "libgraph/os/files.hpp"
#include "libgraph/snapshot/parse.hpp"

namespace incgraph::snapshot {
namespace {

void merge_facts(Facts& all, const Facts& part, const std::string& file) {
  const auto refuse = [&](std::string cause) {
    throw Error({.file = file, .cause = std::move(cause), .remedy = "merge each shard of one run once"});
  };
  if (part.kind != all.kind) {
    refuse(fmt::format("was made from {} input, and those before it from {}", name_of(part.kind),
                       name_of(all.kind)));
  }
  const auto count_of = [](const Facts& facts) { return facts.shards.empty() ? 1 : facts.shards[0].count; };
  if (count_of(part) != count_of(all)) {
    refuse(fmt::format("is of a run in {} shards, and those before it in {}", count_of(part), count_of(all)));
  }
  for (const Shard& shard : part.shards) {
    if (std::ranges::contains(all.shards, shard))
      refuse(fmt::format("repeats shard {}/{}", shard.number, shard.count));
    all.shards.push_back(shard);
  }
  if (all.description != part.description) all.description = "Merged snapshots";
  all.cycles_known &= part.cycles_known;
  all.has_skipped &= part.has_skipped;
  all.single_map = false;
  all.labels.insert_range(part.labels);
}

class Merger {
 public:
  Merger(const Graph& part, GraphBuilder& builder) : part_(part), builder_(builder) {}

  // The boxes without names of a later snapshot may be those of an earlier one.
  void add_files(std::size_t number) {
    for (const FileId id : part_.files()) {
      File file = part_[id];
      if (!file.named && number > 0) {
        file.path += fmt::format(" of snapshot {}", number + 1);
        file.may_be_duplicate = true;
      }
      const std::size_t known = builder_.files().size();
      files_.push_back(builder_.add(file));
      File& merged = builder_[files_.back()];
      if (index_of(files_.back()) < known && file.seconds)
        merged.seconds = merged.seconds.value_or(0) + *file.seconds;
    }
  }

  void add_units(std::uint32_t first_position) {
    std::vector<IncludeId> includes;
    for (const IncludeId id : part_.includes()) {
      Include include = part_[id];
      include.from = files_[index_of(include.from)];
      include.to = files_[index_of(include.to)];
      includes.push_back(builder_.add(include));
    }
    std::vector<ReadingId> readings;
    for (const ReadingId id : part_.readings()) {
      Reading reading = part_[id];
      reading.file = files_[index_of(reading.file)];
      for (IncludeId& include : reading.includes) include = includes[index_of(include)];
      readings.push_back(builder_.add(std::move(reading)));
    }
    for (const UnitId id : part_.units()) {
      Unit unit = part_[id];
      unit.source = files_[index_of(unit.source)];
      unit.position += first_position;
      for (ReadingId& reading : unit.readings) reading = readings[index_of(reading)];
      builder_.add(std::move(unit));
    }
  }

  void add_rest() {
    for (Picture picture : part_.pictures()) {
      picture.root = files_[index_of(picture.root)];
      for (Picture::Box& box : picture.boxes) box.file = files_[index_of(box.file)];
      builder_.add(std::move(picture));
    }
    for (const Diagnostic& diagnostic : part_.diagnostics()) builder_.add(diagnostic);
  }

 private:
  const Graph& part_;
  GraphBuilder& builder_;
  std::vector<FileId> files_;
};

}  // namespace

void read(const std::vector<std::string>& files, GraphBuilder& builder) {
  if (files.size() == 1) {
    parse(os::read_file(files[0]), files[0], builder);
    return;
  }
  Facts& facts = builder.facts();
  for (std::size_t i = 0; i < files.size(); ++i) {
    GraphBuilder own;
    parse(os::read_file(files[i]), files[i], own);
    const Graph part = std::move(own).build();
    if (i == 0) facts = part.facts();
    if (i > 0) merge_facts(facts, part.facts(), files[i]);
    Merger merger(part, builder);
    merger.add_files(i);
    // Shards number their units through the whole database already.
    merger.add_units(facts.shards.empty() ? static_cast<std::uint32_t>(builder.units().size()) : 0);
    merger.add_rest();
  }
  std::ranges::sort(facts.shards);
  if (!facts.shards.empty() && facts.shards.size() == facts.shards[0].count) facts.shards.clear();
}

std::vector<Diagnostic> missing_shards(const Facts& facts) {
  if (facts.shards.empty()) return {};
  std::vector<std::uint32_t> here;
  here.reserve(facts.shards.size());
  for (const Shard& shard : facts.shards) here.push_back(shard.number);
  // One shard alone answers as its scan did; a merge with a gap is a mistake.
  return {{.cause = fmt::format("of the build's {} shards, the input holds only {}", facts.shards[0].count,
                                fmt::join(here, ", ")),
           .remedy = "name the snapshots of all the shards",
           .severity = here.size() > 1 ? Severity::Incomplete : Severity::Note}};
}

}  // namespace incgraph::snapshot
