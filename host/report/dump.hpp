// The JSON that commands write.
#pragma once

#include "session/session.hpp"

namespace graft::host {

/// For `--dump`.
[[nodiscard]] std::string dumpState(Session& session);

/// For `graft plugins --json`.
[[nodiscard]] std::string dumpPlugins(const LoadPlan& loadPlan, const Connection& world);

} // namespace graft::host
