// What a plugin's author needs to know about a fault.
#pragma once

#include "session/observer.hpp"

namespace graft::host {

/// Writes the report, and a recording that reproduces the fault, under `state` unless that is
/// empty. Gives the report's text.
[[nodiscard]] std::string fileReport(const Incident& incident, const fs::path& state);

} // namespace graft::host
