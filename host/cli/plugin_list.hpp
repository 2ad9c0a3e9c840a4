// The text of `graft plugins`.
#pragma once

#include "session/connection.hpp"

namespace graft::host {

[[nodiscard]] std::string listPlugins(const Lineup& lineup, const Connection& world);

} // namespace graft::host
