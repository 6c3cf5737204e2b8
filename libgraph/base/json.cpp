#include "libgraph/base/json.hpp"

#include <nlohmann/json.hpp>

#include "libgraph/base/diagnostic.hpp"
#include "libgraph/base/text.hpp"

namespace incgraph {

simdjson::dom::element parse_json(simdjson::dom::parser& parser, std::string& text, const std::string& file,
                                  const std::string& remedy) {
  text.reserve(text.size() + simdjson::SIMDJSON_PADDING);
  const std::string_view body = without_bom(text);
  simdjson::dom::element top;
  const simdjson::error_code code = parser.parse(body.data(), body.size(), false).get(top);
  if (code == simdjson::SUCCESS) return top;

  // simdjson does not say where it stopped, so the slower parser finds the place. It keeps no value.
  Diagnostic fault{.file = file, .cause = simdjson::error_message(code), .remedy = remedy};
  try {
    if (code != simdjson::DEPTH_ERROR) {
      std::ignore = nlohmann::json::parse(body, [](int, auto, auto&) { return false; });
    }
  } catch (const nlohmann::json::parse_error& error) {
    const std::string_view message = error.what();
    fault.place = place_of(body, error.byte - 1);
    fault.cause = message.substr(message.find(": ") + 2, 200);
  } catch (const nlohmann::json::out_of_range&) {
    fault.cause = "a number is too large";
  }
  fault.cause = "is not valid JSON: " + fault.cause;
  throw Error(fault);
}

}  // namespace incgraph
