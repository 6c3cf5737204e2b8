#include "libgraph/load/config.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <cmath>

#include "libgraph/base/pattern.hpp"
#include "libgraph/base/text.hpp"
#include "libgraph/os/files.hpp"

namespace incgraph {
namespace {

constexpr std::size_t kMaxConfigBytes = 1 << 20;

using Keys = std::vector<std::string_view>;

Keys with_limits(Keys keys) {
  for (const std::string_view name : names_of(Limit{})) keys.push_back(name);
  return keys;
}

class ConfigReader {
 public:
  explicit ConfigReader(const std::string& file) { config_.rules.file = file; }

  Config read(const toml::table& top) && {
    allow_only(top, with_limits({"only", "exclude", "vendored", "keep", "budget", "layer"}));
    config_.only = patterns(top, "only");
    config_.exclude = patterns(top, "exclude");
    config_.vendored = patterns(top, "vendored");
    read_limits(top, {});
    for (const toml::table* keep : tables(top, "keep")) read_keep(*keep);
    for (const toml::table* budget : tables(top, "budget")) read_budget(*budget);
    for (const toml::table* layer : tables(top, "layer")) read_layer(*layer);
    return std::move(config_);
  }

  [[noreturn]] void fail(const toml::source_region& where, std::string cause, std::string remedy) const {
    throw Error({.file = config_.rules.file,
                 .place = fmt::format("line {}, column {}", where.begin.line, where.begin.column),
                 .cause = std::move(cause),
                 .remedy = std::move(remedy)});
  }

 private:
  void allow_only(const toml::table& table, const Keys& keys) const {
    for (const auto& [key, value] : table) {
      if (std::ranges::contains(keys, key.str())) continue;
      fail(key.source(),
           fmt::format(R"(unknown key "{}"; the nearest is "{}")", key.str(), nearest(key, keys, 1)[0]),
           fmt::format("use one of {}; top-level keys go above the first [[table]]", fmt::join(keys, ", ")));
    }
  }

  std::vector<const toml::table*> tables(const toml::table& parent, std::string_view key) const {
    const toml::node* node = parent.get(key);
    if (node == nullptr || (node->is_array() && node->as_array()->empty())) return {};
    if (node->is_table()) return {node->as_table()};
    if (!node->is_array_of_tables()) {
      fail(node->source(), fmt::format(R"("{}" is not a table)", key),
           fmt::format("start each with [[{}]]", key));
    }
    std::vector<const toml::table*> found;
    for (const toml::node& item : *node->as_array()) found.push_back(item.as_table());
    return found;
  }

  std::vector<std::string> patterns(const toml::table& table, std::string_view key) const {
    std::vector<std::string> found;
    const auto add = [&](const toml::node& node) {
      std::string pattern = node.value_or(std::string());
      if (pattern.empty()) {
        fail(node.source(), fmt::format(R"("{}" holds something that is no path pattern)", key),
             fmt::format(R"(write {} = "src/**", or a list of such patterns)", key));
      }
      std::ranges::replace(pattern, '\\', '/');
      found.push_back(std::move(pattern));
    };
    if (const toml::array* list = table[key].as_array()) {
      for (const toml::node& item : *list) add(item);
    } else if (const toml::node* one = table.get(key)) {
      add(*one);
    }
    return found;
  }

  void read_limits(const toml::table& table, const std::vector<std::string>& paths) {
    const auto names = names_of(Limit{});
    for (std::size_t i = 0; i < names.size(); ++i) {
      const toml::node* node = table.get(names[i]);
      if (node == nullptr) continue;
      const double most = node->is_number() ? node->value_or(-1.0) : -1;
      if (!std::isfinite(most) || most < 0) {
        fail(node->source(), fmt::format(R"("{}" is not a number of 0 or more)", names[i]),
             fmt::format("write it without quotes or a unit, as in {} = 10", names[i]));
      }
      config_.rules.budgets.push_back({static_cast<Limit>(i), most, paths, node->source().begin.line});
    }
  }

  void read_keep(const toml::table& table) {
    allow_only(table, {"from", "to"});
    const Config::Keep& keep =
        config_.keep.emplace_back(Config::Keep{patterns(table, "from"), patterns(table, "to")});
    if (keep.from.empty() && keep.to.empty())
      fail(table.source(), "[[keep]] names no file", "give it from or to");
  }

  void read_budget(const toml::table& table) {
    allow_only(table, with_limits({"paths"}));
    const std::size_t before = config_.rules.budgets.size();
    read_limits(table, patterns(table, "paths"));
    if (config_.rules.budgets.size() == before) {
      fail(table.source(), "[[budget]] sets no limit", "add one, such as max_headers = 200");
    }
  }

  void read_layer(const toml::table& table) {
    allow_only(table, {"from", "may_not_reach", "may_not_include"});
    const std::vector<std::string> from = patterns(table, "from");
    const std::size_t before = config_.rules.layers.size();
    for (const std::string_view key : {"may_not_reach", "may_not_include"}) {
      std::vector<std::string> to = patterns(table, key);
      if (to.empty()) continue;
      config_.rules.layers.push_back(
          {from, std::move(to), key == "may_not_include", table.source().begin.line});
    }
    if (from.empty() || config_.rules.layers.size() == before) {
      fail(table.source(), "[[layer]] needs from, and may_not_reach or may_not_include",
           R"(write from = "core/**" and may_not_reach = "ui/**")");
    }
  }

  Config config_;
};

}  // namespace

Config parse_config(std::string_view text, const std::string& file) {
  ConfigReader reader(file);
  toml::table top;
  try {
    top = toml::parse(text);
  } catch (const toml::parse_error& error) {
    reader.fail(error.source(), fmt::format("is not valid TOML: {}", error.description()),
                "correct it, and save it as UTF-8");
  }
  return std::move(reader).read(top);
}

Config read_config(const std::string& file) {
  return parse_config(os::read_file(file, kMaxConfigBytes), file);
}

void apply_config(const Config& config, GraphBuilder& builder) {
  const auto fits = [](const std::vector<std::string>& patterns, const File& file) {
    return patterns.empty() || matches_any(patterns, file.path);
  };
  for (File& file : builder.files()) {
    if (matches_any(config.vendored, file.path)) file.editable = false;
    if (!fits(config.only, file) || matches_any(config.exclude, file.path)) file.excluded = true;
  }
  for (const Config::Keep& keep : config.keep) {
    for (Include& include : builder.includes()) {
      include.keep |= fits(keep.from, builder[include.from]) && fits(keep.to, builder[include.to]);
    }
  }
}

}  // namespace incgraph
