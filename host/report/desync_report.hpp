// What a plugin's author needs to know when two computers' worlds have come to differ.
#pragma once

#include "session/supervisor.hpp"

namespace graft::host {

/// Compares the world with the host's snapshot of the same tick. Gives a line that names the plugin
/// and the field, and a second that names the file under `state` which has more, unless that is
/// empty. Throws wire::Malformed.
[[nodiscard]] std::string fileDesyncReport(Supervisor& world, std::string_view hostsSnapshot,
                                           const fs::path& state);

} // namespace graft::host
