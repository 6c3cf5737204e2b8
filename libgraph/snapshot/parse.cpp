#include "libgraph/snapshot/parse.hpp"

#include "libgraph/base/json.hpp"
#include "libgraph/snapshot/field.hpp"

namespace incgraph::snapshot {
namespace {

// Low enough that sums over every file of every unit stay within 64 bits.
constexpr std::uint64_t kMaxSize = std::uint64_t{1} << 34;
constexpr double kMaxSeconds = 1e9;
constexpr std::uint32_t kMaxShards = 100'000;
constexpr std::int32_t kMaxCoordinate = 1'000'000'000;

class Parser {
 public:
  explicit Parser(GraphBuilder& builder) : builder_(builder) {}

  void read(const Field& top) {
    read_facts(top["input"]);
    top["labels"].for_each_member([&](std::string_view key, const Field& value) {
      builder_.facts().labels.emplace(key, value.text());
    });
    top["files"].for_each([&](const Field& file) { read_file(file); });
    top["includes"].for_each([&](const Field& include) { read_include(include); });
    top["readings"].for_each([&](const Field& reading) { read_reading(reading); });
    top["units"].for_each([&](const Field& unit) { read_unit(unit); });
    top["pictures"].for_each([&](const Field& picture) { read_picture(picture); });
    top["diagnostics"].for_each([&](const Field& item) {
      builder_.add(Diagnostic{item["file"].text(), item["place"].text(), item["cause"].text(),
                              item["remedy"].text(),
                              item["incomplete"].flag(true) ? Severity::Incomplete : Severity::Note});
    });
  }

 private:
  void read_facts(const Field& input) {
    Facts& facts = builder_.facts();
    // Another program may write just files and includes. Then it does not say which of them can be edited.
    is_bare_ = !input;
    facts.kind = input["kind"].choice(InputKind::Database);
    facts.description = input["description"].text("Snapshot");
    facts.cycles_known = input["cycles_known"].flag(true);
    facts.has_skipped = input["has_skipped"].flag(true);
    facts.single_map = input["single_map"].flag();
    input["shards"].for_each([&](const Field& shard) {
      const auto count = shard["count"].number<std::uint32_t>(1, kMaxShards);
      facts.shards.push_back({shard["number"].number<std::uint32_t>(1, count), count});
    });
  }

  void read_file(const Field& item) {
    if (item["id"].number<std::int64_t>(0, INT64_MAX) != std::ssize(files_)) {
      item["id"].fail(fmt::format("ids count up from 0, so this one should be {}", files_.size()));
    }
    const Field metrics = item["metrics"];
    const bool named = static_cast<bool>(item["path"]);
    const FileKind kind = item["kind"].choice(FileKind::Header);
    files_.push_back(
        builder_.add(File{.path = named ? item["path"].text()
                                        : item["path_label"].text(fmt::format("(file {})", files_.size())),
                          .kind = kind,
                          .named = named,
                          .may_be_duplicate = item["may_be_duplicate"].flag(),
                          .lacks_folder = item["lacks_folder"].flag(),
                          .editable = item["editable"].flag(is_bare_ && kind != FileKind::External),
                          .generated = item["generated"].flag(),
                          .excluded = item["excluded"].flag(),
                          .includes_known = item["includes_known"].choice(Certainty::Exact),
                          .bytes = metrics["bytes"].optional_number(kMaxSize),
                          .seconds = metrics["seconds"].optional_number(kMaxSeconds),
                          .doxygen_id = item["doxygen_id"].text()}));
    if (builder_.files().size() != files_.size()) item["path"].fail("an earlier file has the same path");
  }

  void read_include(const Field& item) {
    const Include include{.from = item["from"].in(files_),
                          .to = item["to"].in(files_),
                          .line = item["line"].optional_number<std::uint32_t>().value_or(0),
                          .evidence = item["evidence"].choice(Evidence::Stated),
                          .forced = item["forced"].flag(),
                          .keep = item["keep"].flag(),
                          .confidence = item["confidence"].optional_number(1.0F).value_or(1)};
    includes_.push_back(builder_.add(include));
  }

  void read_reading(const Field& item) {
    Reading reading{.file = item["file"].in(files_),
                    .tokens = item["tokens"].optional_number(kMaxSize),
                    .rereads = item["rereads"].optional_number<std::uint32_t>().value_or(0)};
    item["includes"].for_each([&](const Field& id) {
      reading.includes.push_back(id.in(includes_));
      if (builder_.includes()[index_of(reading.includes.back())].from != reading.file) {
        id.fail("this include is another file's");
      }
    });
    readings_.push_back(builder_.add(std::move(reading)));
    if (item["usual"].flag()) builder_.set_usual(readings_.back());
  }

  void read_unit(const Field& item) {
    const Field metrics = item["metrics"];
    Unit unit{.source = item["file"].in(files_),
              .files_known = item["files_known"].choice(Certainty::Exact),
              .position = item["position"].optional_number<std::uint32_t>().value_or(0),
              .target = item["target"].text(),
              .language = item["language"].text(),
              .flags_key = item["flags_key"].text(),
              .seconds = metrics["seconds"].optional_number(kMaxSeconds)};
    item["readings"].for_each([&](const Field& id) { unit.readings.push_back(id.in(readings_)); });
    builder_.add(std::move(unit));
  }

  void read_picture(const Field& item) {
    Picture picture{.root = item["root"].in(files_), .shows_includers = item["shows_includers"].flag()};
    item["boxes"].for_each([&](const Field& box) {
      std::optional<FileId> file;
      std::vector<std::int32_t> sides;
      box.for_each([&](const Field& number) {
        if (file) sides.push_back(number.number(-kMaxCoordinate, kMaxCoordinate));
        if (!file) file = number.in(files_);
      });
      if (sides.size() != 4) box.fail("a box is a file and four coordinates");
      picture.boxes.push_back({*file, sides[0], sides[1], sides[2], sides[3]});
    });
    builder_.add(std::move(picture));
  }

  GraphBuilder& builder_;
  bool is_bare_ = false;
  std::vector<FileId> files_;
  std::vector<IncludeId> includes_;
  std::vector<ReadingId> readings_;
};

}  // namespace

void parse(std::string text, const std::string& file, GraphBuilder& builder) {
  simdjson::dom::parser json;
  const Field top(parse_json(json, text, file, "export the snapshot again"), file);
  const auto version = top["schema_version"].optional_number<std::int64_t>();
  if (version > kSchemaVersion) {
    throw Error({.file = file,
                 .place = "schema_version",
                 .cause = fmt::format("the snapshot is in format {}, and this incgraph reads up to format {}",
                                      *version, kSchemaVersion),
                 .remedy = "upgrade incgraph"});
  }
  if (version != kSchemaVersion || !top["files"] || !top["includes"]) {
    throw Error({.file = file,
                 .cause = R"(this JSON is no snapshot: it needs "schema_version": 1, "files" and "includes")",
                 .remedy = "make one with `incgraph export`; a compilation database is a list, in [ and ]"});
  }
  Parser(builder).read(top);
}

}  // namespace incgraph::snapshot
