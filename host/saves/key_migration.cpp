#include "saves/key_migration.hpp"

#include "saves/shares.hpp"

#include <graft/abi.h>

#include <algorithm>
#include <cctype>

namespace graft::host {
namespace {

constexpr std::string_view gemsFlag = GRAFT_GEMS_FLAG;
constexpr std::size_t stableIdSize = 17; ///< a slash and 16 hexadecimal digits

/// For each plain name, the prefixes of the levels that get what was kept under it.
using PrefixesByKey = std::map<std::string, std::vector<std::string>>;

bool startsWithStableId(std::string_view text) {
    return text.size() >= stableIdSize && text[0] == '/' &&
           text.substr(1, stableIdSize - 1).find_first_not_of("0123456789abcdef") ==
               std::string_view::npos;
}

// The key in a stable name or a count of gems; empty for any other name.
std::string levelKeyIn(std::string_view name) {
    if (name.size() > stableIdSize && startsWithStableId(name.substr(name.size() - stableIdSize))) {
        name.remove_suffix(stableIdSize);
    } else if (name.starts_with(gemsFlag)) {
        name.remove_prefix(gemsFlag.size());
    } else {
        return {};
    }
    return name.find('/') == std::string_view::npos ? std::string{name} : std::string{};
}

// A plugin may have joined a stable name or a level's key to words of its own.
std::string flagWithPrefix(const std::string& name, const std::string& prefix,
                           const std::string& key) {
    const auto isSeparator = [&](std::size_t at) {
        return std::ispunct(static_cast<unsigned char>(name[at])) != 0 || name[at] == ' ';
    };
    if (std::string changed = withKeyPrefix(name, prefix, key); changed != name) {
        return changed;
    }
    const std::size_t rest = name.size() - key.size();
    if (name.size() > key.size() && name.ends_with(key) && isSeparator(rest - 1)) {
        return name.substr(0, rest) + prefix + key;
    }
    return name.size() > key.size() && name.starts_with(key) && isSeparator(key.size())
               ? prefix + name
               : name;
}

std::set<std::string> plainKeysIn(const Progress& progress, const InstalledLevels& installed) {
    constexpr std::size_t mostKeys = 1000;
    constexpr std::size_t longestFileName = 255;
    std::set<std::string> keys;
    for (const SavedFlag& flag : progress.flags) {
        const std::string key = levelKeyIn(flag.name);
        if (!key.empty() && key.size() <= longestFileName && keys.size() < mostKeys &&
            !installed.shipped.contains(key)) {
            keys.insert(key);
        }
    }
    return keys;
}

// A shipped level's prefix is empty.
PrefixesByKey prefixesOf(const std::set<std::string>& locations) {
    PrefixesByKey prefixes;
    for (const std::string& location : locations) {
        if (!fs::path{location}.is_absolute()) {
            const std::size_t start = location.find('/') + 1;
            prefixes[location.substr(start)].push_back(location.substr(0, start));
        }
    }
    return prefixes;
}

PrefixesByKey migrationTargets(const SaveData& save, const InstalledLevels& installed) {
    PrefixesByKey present = prefixesOf(installed.ofMods);
    if (save.unclaimedKeys) {
        std::erase_if(
            present, [&](const auto& entry) { return !save.unclaimedKeys->contains(entry.first); });
        return present;
    }
    std::set<std::string> played;
    for (const auto& [location, record] : save.finished) {
        played.insert(location);
    }
    if (save.continuePoint) {
        played.insert(save.continuePoint->level);
    }
    PrefixesByKey targets = prefixesOf(played);
    targets.merge(present);
    for (auto& [key, prefixes] : targets) {
        std::erase(prefixes, "");
    }
    std::erase_if(targets, [](const auto& entry) { return entry.second.empty(); });
    return targets;
}

// Copies have a share of their own, since the save may be nearly full.
void migrateFlags(std::vector<SavedFlag>& flags, const PrefixesByKey& targets,
                  const InstalledLevels& installed) {
    SaveRoom copied;
    std::vector<SavedFlag> copies;
    for (SavedFlag& flag : flags) {
        const std::string name = flag.name;
        const std::string ownKey = levelKeyIn(name);
        const bool isExact = targets.contains(ownKey) || installed.shipped.contains(ownKey) ||
                             name.starts_with(gemsFlag);
        for (const auto& [key, prefixes] : targets) {
            if (isExact ? ownKey != key : name.find(key) == std::string::npos) {
                continue;
            }
            for (const std::string& prefix : prefixes) {
                std::string next = flagWithPrefix(name, prefix, key);
                if (isExact && flag.name == name && !installed.shipped.contains(key)) {
                    flag.name = std::move(next);
                } else if (next != name && copied.values < pluginShare.values &&
                           copied.bytes + next.size() < pluginShare.bytes) {
                    copied = {copied.values + 1, copied.bytes + next.size()};
                    copies.push_back({std::move(next), flag.value, flag.owner});
                }
            }
        }
    }
    flags.insert(flags.end(), copies.begin(), copies.end());
    std::ranges::stable_sort(flags, {}, &SavedFlag::name);
    const auto isSame = [](const SavedFlag& a, const SavedFlag& b) { return a.name == b.name; };
    flags.erase(std::unique(flags.begin(), flags.end(), isSame), flags.end());
}

// A field has room for one name, which is most likely of its own plugin's level.
void migrateValue(Value& value, const std::string& ownPrefix, const PrefixesByKey& targets,
                  const InstalledLevels& installed) {
    if (auto* list = std::get_if<Value::List>(&value.data)) {
        for (Value& item : *list) {
            migrateValue(item, ownPrefix, targets, installed);
        }
    }
    auto* text = std::get_if<std::string>(&value.data);
    const auto found = text != nullptr ? targets.find(levelKeyIn(*text)) : targets.end();
    if (found == targets.end()) {
        return;
    }
    const auto& [key, prefixes] = *found;
    if (std::ranges::count(prefixes, ownPrefix) > 0) {
        *text = withKeyPrefix(*text, ownPrefix, key);
    } else if (!installed.shipped.contains(key)) {
        *text = withKeyPrefix(*text, prefixes.front(), key);
    }
}

} // namespace

bool hasPlainKeys(const SaveData& save) {
    return !save.unclaimedKeys || !save.unclaimedKeys->empty();
}

void migrateKeys(SaveData& save, const InstalledLevels& installed) {
    const PrefixesByKey targets = migrationTargets(save, installed);
    if (!save.unclaimedKeys) {
        save.unclaimedKeys = plainKeysIn(save.progress, installed);
    }
    if (targets.empty()) {
        return;
    }
    std::erase_if(*save.unclaimedKeys,
                  [&](const std::string& key) { return targets.contains(key); });
    migrateFlags(save.progress.flags, targets, installed);
    for (auto& [name, value] : save.progress.fields) {
        migrateValue(value, name.substr(0, name.find('.')) + '/', targets, installed);
    }
}

std::string withKeyPrefix(std::string text, const std::string& prefix, const std::string& key) {
    for (std::size_t at = text.find(key); at < text.size(); at = text.find(key, at + 1)) {
        const std::string_view whole = text;
        if (startsWithStableId(whole.substr(at + key.size()))) {
            return whole.substr(0, at).ends_with(prefix) ? text : text.insert(at, prefix);
        }
    }
    return text;
}

} // namespace graft::host
