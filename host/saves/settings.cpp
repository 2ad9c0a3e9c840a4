#include "saves/settings.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/source_text.hpp"
#include "saves/durable_file.hpp"
#include "saves/slots.hpp"
#include "saves/toml_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>

namespace graft::host {
namespace {

constexpr std::size_t mostSettingsWarnings = 20;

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
    AmountSetting{"flashes", &Settings::flashes, 0, 100},
    AmountSetting{"speed", &Settings::speed, Settings::slowestSpeed, 100},
    AmountSetting{"input-delay", &Settings::inputDelay, 0, Settings::longestInputDelay},
};

constexpr std::array switchSettings{
    SwitchSetting{"full-screen", &Settings::isFullScreen},
    SwitchSetting{"rumble", &Settings::rumbles},
    SwitchSetting{"ghosts", &Settings::racesGhosts},
    SwitchSetting{"pause-on-focus-loss", &Settings::pausesOnFocusLoss},
    SwitchSetting{"invincible", &Settings::isInvincible},
    SwitchSetting{"rewind", &Settings::mayRewind},
    SwitchSetting{"shipped-only", &Settings::usesShippedOnly},
};

constexpr std::array textSettings{
    std::pair{"language", &Settings::language},
    std::pair{"listen", &Settings::listen},
    std::pair{"relay", &Settings::relay},
};

void readSetting(const TomlTable& root, const std::string& key, Settings& settings) {
    std::vector<std::string> known{"version", "plugins-off", "keys", "mod-settings", "save-slot"};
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
    for (const auto& [name, member] : textSettings) {
        if (known.emplace_back(name) == key) {
            settings.*member = root.text(key).value_or("");
        }
    }
    const std::vector<std::string> none;
    if (key == "save-slot") {
        settings.saveSlot = static_cast<int>(root.whole(key, 1, slotCount).value_or(1));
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
    if (!isText && action.find('.') != std::string::npos) {
        keys.fail(action, "must be under the line [mod-settings]");
    }
    settings.keys.emplace(action, keys.texts(action).value_or(std::vector<std::string>{}));
}

void readModSetting(const TomlTable& table, const std::string& key, const std::string& name,
                    Settings& settings) {
    const Value value = table.value(key).value_or(Value{});
    if (std::holds_alternative<Value::List>(value.data) ||
        std::holds_alternative<Reference>(value.data)) {
        table.fail(key, "must be true, false, a number or a name in quotes");
    }
    setValue(settings.modSettings, name, value);
}

// Without quotes around it, `MOD.NAME` is a key in the table `MOD`.
template <class OrWarn>
void readModSettings(const TomlTable& all, const std::string& key, Settings& settings,
                     const OrWarn& orWarn) {
    if (key.find('.') != std::string::npos) {
        readModSetting(all, key, key, settings);
        return;
    }
    std::optional<TomlTable> ofMod;
    try {
        ofMod = all.table(key);
    } catch (const Error&) {
        all.fail(key, "must be named as MOD.NAME, or else be above the line [mod-settings]");
    }
    for (const std::string& name : ofMod->keys()) {
        orWarn([&] { readModSetting(*ofMod, name, fmt::format("{}.{}", key, name), settings); });
    }
}

void takeChanges(std::set<std::string>& names, const std::set<std::string>& before,
                 const std::set<std::string>& after) {
    std::erase_if(names, [&](const std::string& name) {
        return before.contains(name) && !after.contains(name);
    });
    std::ranges::set_difference(after, before, std::inserter(names, names.end()));
}

void takeChanges(SettingValues& values, const SettingValues& before, const SettingValues& after) {
    std::erase_if(values, [&](const NamedValue& entry) {
        return findValue(before, entry.name) != nullptr && findValue(after, entry.name) == nullptr;
    });
    for (const auto& [name, value] : after) {
        if (const Value* old = findValue(before, name); old == nullptr || *old != value) {
            setValue(values, name, value);
        }
    }
}

// It is left out while it is empty, so that Graft 1.0 reads such a file without a warning.
std::string encodeModSettings(const Settings& settings) {
    std::string text = settings.modSettings.empty() ? "" : "\n[mod-settings]\n";
    for (const auto& [name, value] : settings.modSettings) {
        text += fmt::format("{} = {}\n", tomlText(name), tomlValue(value));
    }
    return text;
}

// Blanks the line that a message of the form `FILE:LINE:...` names. False if that is blank already.
bool blankLineOf(std::string_view message, const std::string& fileName, std::string& text) {
    message.remove_prefix(std::min(message.size(), fileName.size() + 1));
    std::size_t number = 0;
    std::from_chars(message.data(), message.data() + message.size(), number);
    std::string_view rest = text;
    for (; number > 1 && !rest.empty(); --number) {
        takeLine(rest);
    }
    const std::size_t start = text.size() - rest.size();
    const std::size_t size = number == 1 ? takeLine(rest).size() : 0;
    text.erase(start, size);
    return size > 0;
}

// Without the lines that are not TOML, unless that leaves nothing.
TomlTable readableLines(std::string_view bytes, const std::string& fileName,
                        std::vector<std::string>& warnings) {
    std::string text = decodeText(bytes, fileName);
    std::optional<TomlTable> root;
    while (!root) {
        try {
            root.emplace(text, fileName);
        } catch (const Error& error) {
            warnings.emplace_back(error.what());
            if (warnings.size() > mostSettingsWarnings ||
                !blankLineOf(error.what(), fileName, text)) {
                throw Error{warnings.front()};
            }
        }
    }
    if (const std::vector<std::string> keys = root->keys();
        !warnings.empty() && (keys.empty() || keys == std::vector<std::string>{"version"})) {
        throw Error{warnings.front()};
    }
    return *root;
}

} // namespace

Settings withChanges(Settings settings, const Settings& before, const Settings& after) {
    const auto take = [&](auto member) {
        if (before.*member != after.*member) {
            settings.*member = after.*member;
        }
    };
    for (const AmountSetting& setting : amountSettings) {
        take(setting.member);
    }
    for (const SwitchSetting& setting : switchSettings) {
        take(setting.member);
    }
    for (const auto& [key, member] : textSettings) {
        take(member);
    }
    take(&Settings::saveSlot);
    std::erase_if(settings.keys, [&](const auto& entry) {
        return before.keys.contains(entry.first) && !after.keys.contains(entry.first);
    });
    for (const auto& [action, keys] : after.keys) {
        if (const auto old = before.keys.find(action);
            old == before.keys.end() || old->second != keys) {
            settings.keys[action] = keys;
        }
    }
    takeChanges(settings.pluginsOff, before.pluginsOff, after.pluginsOff);
    takeChanges(settings.modSettings, before.modSettings, after.modSettings);
    return settings;
}

std::string encodeSettings(const Settings& settings) {
    std::string text = fmt::format("# Graft's settings. The game reads them when it starts.\n"
                                   "version = {}\n\n",
                                   Settings::version);
    for (const auto& [key, member, least, most] : amountSettings) {
        text += fmt::format("{} = {}  # {} to {}\n", key, settings.*member, least, most);
    }
    for (const auto& [key, member] : switchSettings) {
        text += fmt::format("{} = {}\n", key, settings.*member);
    }
    if (settings.saveSlot != 1) { // of which Graft 1.0 would warn
        text += fmt::format("save-slot = {}\n", settings.saveSlot);
    }
    for (const auto& [key, member] : textSettings) {
        text += fmt::format("{} = {}\n", key, tomlText(settings.*member));
    }
    text += fmt::format("plugins-off = {}\n{}\n[keys]\n", tomlTexts(settings.pluginsOff),
                        encodeModSettings(settings));
    for (const auto& [action, keys] : settings.keys) {
        text += fmt::format("{} = {}\n", tomlText(action), tomlTexts(keys));
    }
    return text;
}

Settings parseSettings(std::string_view bytes, const std::string& fileName,
                       std::vector<std::string>& warnings) {
    const TomlTable root = readableLines(bytes, fileName, warnings);
    Settings settings;
    const auto orWarn = [&](const auto& read) {
        try {
            read();
        } catch (const NewerFormat&) {
            throw;
        } catch (const Error& error) {
            if (warnings.size() < mostSettingsWarnings) {
                warnings.emplace_back(error.what());
            }
        }
    };
    orWarn([&] { root.checkVersion(Settings::version); });
    for (const std::string& key : root.keys()) {
        orWarn([&] { readSetting(root, key, settings); });
    }
    orWarn([&] {
        const TomlTable ofMods = root.table("mod-settings");
        for (const std::string& key : ofMods.keys()) {
            orWarn([&] { readModSettings(ofMods, key, settings, orWarn); });
        }
    });
    orWarn([&] {
        const TomlTable keys = root.table("keys");
        for (const std::string& action : keys.keys()) {
            orWarn([&] { readKeys(keys, action, settings); });
        }
    });
    return settings;
}

} // namespace graft::host
