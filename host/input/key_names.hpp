// The names that keys, buttons and the ends of axes go by.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace graft::host {

enum class Device { keyboard, pad };

[[nodiscard]] const std::vector<std::string>& keyNames();

/// The name as `keyNames` spells it, given in any letter case. Empty if there is no such key.
[[nodiscard]] std::string knownKey(std::string_view name);

[[nodiscard]] Device deviceOf(std::string_view key);

/// What a US keyboard or an Xbox pad has on it: `1` for `Num1`, `LB` for `PadLeftShoulder`.
[[nodiscard]] std::string usualLabel(std::string_view key);

} // namespace graft::host
