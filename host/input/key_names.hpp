// The names that keys, buttons and the ends of axes go by.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace graft::host {

enum class Device { keyboard, pad };

/// What is printed on a pad's buttons. Their names go by place: `PadA` is always the bottom one.
enum class PadModel {
    xbox360,
    xboxOne,
    playStation3,
    playStation4,
    playStation5,
    nintendo,
    steamDeck
};

[[nodiscard]] const std::vector<std::string>& keyNames();

/// The name as `keyNames` spells it, given in any letter case. Empty if there is no such key.
[[nodiscard]] std::string knownKey(std::string_view name);

[[nodiscard]] Device deviceOf(std::string_view key);

/// What a US keyboard or such a pad has on it: `1` for `Num1`, `LB` for `PadLeftShoulder`.
[[nodiscard]] std::string usualLabel(std::string_view key, PadModel model);

} // namespace graft::host
