// What a player can choose about a plugin. `Plugin` declares settings, and `Game` reads them.
#pragma once

#include <graft/ext/settings.h>
#include <graft/name.hpp>

namespace graft::detail {

inline const graft_settings& settingCalls() {
    return extension<graft_settings>(GRAFT_EXT_SETTINGS);
}

/// The values of a number: `{1, 9}`, or `{0.5, 2, 0.25}`.
struct SettingRange {
    double least = 0;
    double most = 0;
    double step = 1;
};

/// One value of a choice: `"hard"`, or with a label of its own, `{"hard", "No mercy"}`.
struct SettingChoice : graft_setting_choice {
    SettingChoice(const char* key, const char* shown = nullptr)
        : graft_setting_choice{key, shown} {}
};

/// The running plugin's settings, as they are now.
struct SettingReader {
    [[nodiscard]] bool isOn(Name setting) const { return settingCalls().is_on(setting) != 0; }
    template <class Number = float> [[nodiscard]] Number number(Name setting) const {
        return static_cast<Number>(settingCalls().number(setting));
    }
    [[nodiscard]] Name choice(Name setting) const { return settingCalls().choice(setting); }
};

} // namespace graft::detail

namespace graft {

/// Sent by the host to a plugin's objects when one of its settings takes another value.
struct SettingChanged {
    static constexpr Name name = GRAFT_SETTING_CHANGED;
    Name setting{};
};

} // namespace graft
