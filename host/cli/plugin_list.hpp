// The text of `graft plugins`.
#pragma once

#include "session/link/connection.hpp"

namespace graft::host {

[[nodiscard]] std::string listPlugins(const LoadPlan& loadPlan, const Connection& world);

} // namespace graft::host
