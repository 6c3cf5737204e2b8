// A value in a snapshot that knows its own place, so that every check can name it.
#pragma once

#include <fmt/core.h>
#include <simdjson.h>

#include <algorithm>
#include <limits>
#include <optional>
#include <string>

#include "libgraph/base/diagnostic.hpp"
#include "libgraph/model/names.hpp"

namespace incgraph::snapshot {

// A field points to its parent, which has to outlive it.
class Field {
 public:
  Field(simdjson::dom::element top, const std::string& file) : value_(top), file_(&file) {}

  // A missing member and a null are both absent.
  explicit operator bool() const { return value_.has_value(); }

  Field operator[](std::string_view key) const {
    Field member(this, key, 0);
    simdjson::dom::element found;
    if (value_ && as<simdjson::dom::object>("an object").at_key(key).get(found) == simdjson::SUCCESS &&
        !found.is_null()) {
      member.value_ = found;
    }
    return member;
  }

  template <class Visit>
  void for_each(Visit visit) const {
    if (!value_) return;
    Field item(this, {}, 0);
    for (const simdjson::dom::element element : as<simdjson::dom::array>("a list")) {
      item.value_ = element;
      visit(std::as_const(item));
      ++item.index_;
    }
  }

  template <class Visit>
  void for_each_member(Visit visit) const {
    if (!value_) return;
    for (const auto member : as<simdjson::dom::object>("an object")) visit(member.key, (*this)[member.key]);
  }

  std::string text(std::string_view otherwise = {}) const {
    return std::string(value_ ? as<std::string_view>("text") : otherwise);
  }

  bool flag(bool otherwise = false) const { return value_ ? as<bool>("true or false") : otherwise; }

  template <class Number>
  Number number(Number least, Number most) const {
    const auto number = as<std::conditional_t<std::is_integral_v<Number>, std::int64_t, double>>("a number");
    if (number < static_cast<decltype(number)>(least) || number > static_cast<decltype(number)>(most)) {
      fail(fmt::format("{} is out of range: it should be from {} to {}", number, least, most));
    }
    return static_cast<Number>(number);
  }

  template <class Number>
  std::optional<Number> optional_number(Number most = std::numeric_limits<Number>::max()) const {
    return value_ ? std::optional(number<Number>(0, most)) : std::nullopt;
  }

  // The item that this id names.
  template <class Item>
  const Item& in(const std::vector<Item>& items) const {
    return items[number<std::int64_t>(0, std::ssize(items) - 1)];
  }

  template <class Enum>
  Enum choice(Enum otherwise) const {
    const auto names = names_of(otherwise);
    const auto found = std::ranges::find(names, text(name_of(otherwise)));
    if (found == names.end()) fail(fmt::format(R"("{}" is not a value that it can have)", text()));
    return static_cast<Enum>(found - names.begin());
  }

  [[noreturn]] void fail(const std::string& cause) const {
    throw Error({.file = *file_, .place = place(), .cause = cause, .remedy = "export the snapshot again"});
  }

 private:
  Field(const Field* parent, std::string_view key, std::size_t index)
      : file_(parent->file_), parent_(parent), key_(key), index_(index) {}

  template <class Type>
  Type as(std::string_view expected) const {
    Type result{};
    if (!value_ || value_->get(result) != simdjson::SUCCESS)
      fail(fmt::format("{} is expected here", expected));
    return result;
  }

  std::string place() const {
    if (parent_ == nullptr) return {};
    const std::string above = parent_->place();
    if (key_.empty()) return fmt::format("{}[{}]", above, index_);
    return fmt::format("{}{}{}", above, above.empty() ? "" : ".", key_);
  }

  std::optional<simdjson::dom::element> value_;
  const std::string* file_;
  const Field* parent_ = nullptr;
  std::string_view key_;
  std::size_t index_ = 0;
};

}  // namespace incgraph::snapshot
