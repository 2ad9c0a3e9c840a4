#include "saves/settings.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "saves/toml_table.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace graft::host {
namespace {

struct AmountSetting {
    const char* key;
    int Settings::*member;
    int least;
    int most;
};

struct SwitchSetting {
    const char* key;
    bool Settings::*member;
};

constexpr std::array amountSettings{
    AmountSetting{"music-volume", &Settings::musicVolume, 0, 100},
    AmountSetting{"sound-volume", &Settings::soundVolume, 0, 100},
    AmountSetting{"scale", &Settings::scale, 1, Settings::largestScale},
    AmountSetting{"shake", &Settings::shake, 0, 100},
    AmountSetting{"speed", &Settings::speed, Settings::slowestSpeed, 100},
};

constexpr std::array switchSettings{
    SwitchSetting{"full-screen", &Settings::isFullScreen},
    SwitchSetting{"rumble", &Settings::rumbles},
    SwitchSetting{"pause-on-focus-loss", &Settings::pausesOnFocusLoss},
    SwitchSetting{"invincible", &Settings::isInvincible},
    SwitchSetting{"rewind", &Settings::mayRewind},
    SwitchSetting{"shipped-only", &Settings::usesShippedOnly},
};

void readSetting(const TomlTable& root, const std::string& key, Settings& settings) {
    std::vector<std::string> known{"version", "language", "plugins-off", "keys"};
    for (const auto& [name, member, least, most] : amountSettings) {
        if (known.emplace_back(name) == key) {
            settings.*member = static_cast<int>(root.whole(key, least, most).value_or(0));
        }
    }
    for (const auto& [name, member] : switchSettings) {
        if (known.emplace_back(name) == key) {
            settings.*member = root.truth(key).value_or(false);
        }
    }
    const std::vector<std::string> none;
    if (key == "language") {
        settings.language = root.text(key).value_or("");
    } else if (key == "plugins-off") {
        const std::vector<std::string> names = root.texts(key).value_or(none);
        settings.pluginsOff = {names.begin(), names.end()};
    } else if (std::ranges::count(known, key) == 0) {
        root.fail(key, fmt::format("is not a setting{}", suggestion(key, known)));
    }
}

void readKeys(const TomlTable& keys, const std::string& action, Settings& settings) {
    // The end of the file is where a person adds a line, and there it is in the table of keys.
    const auto isNamed = [&](const auto& setting) { return setting.key == action; };
    const Value value = keys.value(action).value_or(Value{});
    const bool isText = std::holds_alternative<std::string>(value.data) ||
                        std::holds_alternative<Value::List>(value.data);
    if (!isText && (std::ranges::any_of(amountSettings, isNamed) ||
                    std::ranges::any_of(switchSettings, isNamed))) {
        keys.fail(action, "must be above the line [keys]");
    }
    settings.keys.emplace(action, keys.texts(action).value_or(std::vector<std::string>{}));
}

} // namespace

std::string encodeSettings(const Settings& settings) {
    std::string text = fmt::format("# Graft's settings. Edit them while the game is closed.\n"
                                   "version = {}\n\n",
                                   Settings::version);
    for (const auto& [key, member, least, most] : amountSettings) {
        text += fmt::format("{} = {}  # {} to {}\n", key, settings.*member, least, most);
    }
    for (const auto& [key, member] : switchSettings) {
        text += fmt::format("{} = {}\n", key, settings.*member);
    }
    text += fmt::format("language = {}\nplugins-off = {}\n\n[keys]\n", tomlText(settings.language),
                        tomlTexts(settings.pluginsOff));
    for (const auto& [action, keys] : settings.keys) {
        text += fmt::format("{} = {}\n", tomlText(action), tomlTexts(keys));
    }
    return text;
}

Settings parseSettings(std::string_view bytes, const std::string& fileName,
                       std::vector<std::string>& warnings) {
    constexpr std::size_t mostWarnings = 20;
    const TomlTable root{bytes, fileName};
    root.checkVersion(Settings::version);
    Settings settings;
    const auto orWarn = [&](const auto& read) {
        try {
            read();
        } catch (const Error& error) {
            if (warnings.size() == mostWarnings) {
                throw;
            }
            warnings.emplace_back(error.what());
        }
    };
    for (const std::string& key : root.keys()) {
        orWarn([&] { readSetting(root, key, settings); });
    }
    orWarn([&] {
        const TomlTable keys = root.table("keys");
        for (const std::string& action : keys.keys()) {
            orWarn([&] { readKeys(keys, action, settings); });
        }
    });
    return settings;
}

} // namespace graft::host
