// An Edit as a step of a recording.
#pragma once

#include "formats/json.hpp"
#include "model/edit.hpp"

namespace graft::host {

[[nodiscard]] nlohmann::ordered_json editJson(const Edit& edit);
/// Throws an Error that names the place and the cause.
[[nodiscard]] Edit readEdit(const JsonNode& step);

} // namespace graft::host
