// The things that a graph is made of. docs/architecture.md tells how they fit together.
#pragma once

#include <compare>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "libgraph/base/ids.hpp"
#include "libgraph/model/certainty.hpp"

namespace incgraph {

enum class FileId : std::uint32_t {};
enum class IncludeId : std::uint32_t {};
enum class ReadingId : std::uint32_t {};
enum class UnitId : std::uint32_t {};

enum class FileKind : std::uint8_t { Source, Header, External };

struct File {
  // The same in every checkout, and unique. For an unnamed file it is a description in brackets, such as
  // "(box 12 of a.cpp)", which tables show and JSON gives as a label beside a null path.
  std::string path;
  FileKind kind = FileKind::Header;
  bool named = true;
  // An unnamed box that may be the same file as one in another map. Figures over the whole graph leave it
  // out, and so become lower bounds; a unit's own figures count it.
  bool may_be_duplicate = false;
  bool lacks_folder = false;  // Its path is only a name or a spelling, as from a link of Doxygen.
  bool editable = false;      // In the project, and neither generated nor vendored.
  bool generated = false;
  bool excluded = false;  // By the project's configuration: it counts, but has no rows.
  // About the includes out of this file: AtLeast when some may be missing, Estimate when they are guessed.
  Certainty includes_known = Certainty::Exact;
  std::optional<std::uint64_t> bytes;
  std::optional<double> seconds;  // Measured by the compiler over the whole build, with all that it includes.
  std::string doxygen_id;         // Empty when there is none.
  std::string location;           // The real absolute path, where known. Snapshots never hold it.
};

enum class Evidence : std::uint8_t { Stated, Proved, Inferred };  // Strongest first.

// One #include line and the file that it names. Two lines that name one file are two includes.
struct Include {
  FileId from;
  FileId to;
  std::uint32_t line = 0;  // From 1; 0 when unknown.
  Evidence evidence = Evidence::Stated;
  bool forced = false;  // Not in the text: the command line or the compiler adds it.
  bool keep = false;    // Marked by a pragma or by the configuration as not to be cut.
  float confidence = 1;
};

// One file as a unit sees it. Conditions differ between units, so a file can have several readings, but
// most have one or two, and a unit needs only four bytes for each file that it opens.
struct Reading {
  FileId file;
  std::vector<IncludeId> includes;      // Those taken, out of `file`; also those that a guard then skips.
  std::optional<std::uint64_t> tokens;  // Summed over each time that the unit reads the file.
  std::uint32_t rereads = 0;            // Times that the unit reads it again, for lack of a guard.

  auto operator<=>(const Reading&) const = default;
};

struct Unit {
  FileId source;
  std::vector<ReadingId> readings;  // In a Graph: one for each file, breadth first from the source.
  // About its set of files. A lone map lists them exactly, though its edges are guesses.
  Certainty files_known = Certainty::Exact;
  std::uint32_t position = 0;  // In the whole database. Units are ordered by this, then by path.
  std::string target;          // The object file, named like a path: it tells two builds of a source apart.
  std::string language;        // "c", "c++", ...; empty when unknown.
  // Equal for units whose flags let them share a precompiled header, and the same in every checkout.
  std::string flags_key;
  std::optional<double> seconds;  // Measured by the compiler.
};

// Where Doxygen drew the boxes of one map.
struct Picture {
  struct Box {
    FileId file;
    std::int32_t left = 0, top = 0, right = 0, bottom = 0;
  };

  FileId root;
  bool shows_includers = false;  // An "included by" graph.
  std::vector<Box> boxes;        // In the order of the map's areas.
};

enum class InputKind : std::uint8_t { Doxygen, Database, Log, Tree };

struct Shard {
  std::uint32_t number = 1;  // From 1.
  std::uint32_t count = 1;

  auto operator<=>(const Shard&) const = default;
};

// What holds for the input as a whole.
struct Facts {
  InputKind kind = InputKind::Database;
  std::string description;    // Such as "5 Doxygen maps". The same for each shard, and without paths.
  bool cycles_known = true;   // False when the input could hide a cycle, as a map without edges does.
  bool has_skipped = true;    // False when includes that a guard skipped are left out, as in a log.
  bool single_map = false;    // The input is one map, so each file has an `area`.
  std::vector<Shard> shards;  // The parts that are here, when they are not the whole build.
  std::map<std::string, std::string> labels;
};

}  // namespace incgraph
