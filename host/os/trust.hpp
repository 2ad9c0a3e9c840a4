// Whether the player lets mods in where the sandbox cannot be proven. It changes nothing elsewhere.
#pragma once

#include <string>
#include <string_view>

namespace graft::host {

/// For the rest of this run. Any thread may call these.
void trustMods();
[[nodiscard]] bool areModsTrusted();

/// Why a mod is refused, to follow its name, given what `Sandbox::seal` said.
[[nodiscard]] std::string untrustedReason(std::string_view gap);
[[nodiscard]] bool isUntrustedReason(std::string_view reason);

} // namespace graft::host
