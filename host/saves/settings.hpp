// What the player has chosen in the options and on the mods screen.
#pragma once

#include "model/setting.hpp"

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace graft::host {

struct Settings {
    static constexpr int version = 1;
    static constexpr int slowestSpeed = 50;
    static constexpr int largestScale = 8;
    static constexpr int longestInputDelay = 8;

    // Amounts are in percent.
    int musicVolume = 70;
    int soundVolume = 80;
    bool isFullScreen = false;
    int scale = 3; ///< of the window
    int shake = 100;
    int flashes = 100;
    bool rumbles = true;
    bool pausesOnFocusLoss = true;
    std::string language; ///< empty for the system's

    int speed = 100;
    bool isInvincible = false;
    bool mayRewind = true;

    /// By action, for those that the player has rebound, whether or not a plugin has them now.
    /// `2:jump` is the second player's.
    std::map<std::string, std::vector<std::string>> keys;
    std::set<std::string> pluginsOff;
    bool usesShippedOnly = false; ///< no mod is loaded
    SettingValues modSettings{};
    int saveSlot = 1;
    bool racesGhosts = true;
    // For playing online. Each address is empty for the usual one, or for no relay.
    int inputDelay = 2; ///< in ticks
    std::string listen{};
    std::string relay{};
    friend bool operator==(const Settings&, const Settings&) = default;
};

[[nodiscard]] std::string encodeSettings(const Settings& settings);

/// `settings`, with whatever differs between `before` and `after` as `after` has it.
[[nodiscard]] Settings withChanges(Settings settings, const Settings& before,
                                   const Settings& after);

/// People edit this file, so a line that is unknown or wrong is skipped, with a warning.
/// Throws a NewerFormat, or an Error that names the file, the place and the cause.
[[nodiscard]] Settings parseSettings(std::string_view bytes, const std::string& fileName,
                                     std::vector<std::string>& warnings);

} // namespace graft::host
