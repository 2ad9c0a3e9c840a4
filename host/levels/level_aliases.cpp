#include "levels/level_aliases.hpp"

#include "assets/file_names.hpp"
#include "levels/level_owner.hpp"

#include <algorithm>

namespace graft::host {
namespace {

/// Unique keys by plain name.
using KeysByName = std::map<std::string, std::string>;

constexpr std::string_view loosePrefix = "./";

// Null for a shipped level and a loose file.
PluginPtr levelOwnerIn(const std::vector<PluginPtr>& plugins, const Level& level) {
    const std::string prefix = level.keyPrefix.value_or("");
    const auto found = std::ranges::find_if(plugins, [&](const PluginPtr& plugin) {
        return prefix.starts_with(plugin->manifest.name + "/");
    });
    return found == plugins.end() ? nullptr : *found;
}

bool dependsOn(const PluginFile& plugin, const PluginFile& other) {
    return std::ranges::count(plugin.manifest.dependencies, other.manifest.name,
                              &Dependency::name) > 0;
}

// Libraries that lie side by side share their levels, which are named for the first.
std::map<fs::path, KeysByName> keysByFolder(const Level& level,
                                            const std::vector<PluginPtr>& loadOrder) {
    std::map<fs::path, KeysByName> folders;
    for (const PluginPtr& plugin : loadOrder) {
        if (!plugin->isShipped && !folders.contains(levelHomeOf(*plugin))) {
            KeysByName& keys = folders[levelHomeOf(*plugin)];
            for (const std::string& name : levelNamesOf(*plugin)) {
                keys[name] = plugin->manifest.name + "/" + name;
            }
        }
    }
    if (const PluginPtr owner = levelOwnerIn(loadOrder, level)) {
        folders[levelHomeOf(*owner)][level.key] = level.uniqueKey();
    }
    return folders;
}

// Its own levels, and then those of the mods that it adds to.
KeysByName keysKnownTo(const PluginFile& plugin, const std::vector<PluginPtr>& loadOrder,
                       std::map<fs::path, KeysByName>& folders) {
    KeysByName known = folders[levelHomeOf(plugin)];
    for (const PluginPtr& other : loadOrder) {
        if (dependsOn(plugin, *other)) {
            const KeysByName& theirs = folders[levelHomeOf(*other)];
            known.insert(theirs.begin(), theirs.end());
        }
    }
    return known;
}

} // namespace

std::string keyPrefixOf(const fs::path& file, const PluginFile* owner, const fs::path& assets) {
    std::error_code ignored;
    const fs::path folder = fs::absolute(file).parent_path();
    if (owner != nullptr) {
        const PlaceInMod place = placeIn(*owner, file).value_or(PlaceInMod{});
        return owner->manifest.name + "/" +
               std::string{place.isReplacement ? replacementPrefix : ""} +
               (place.subfolder.empty() ? "" : place.subfolder.generic_string() + "/");
    }
    const fs::path shipped = assets / "levels";
    const bool hasShippedName = std::ranges::any_of(levelExtensions, [&](std::string_view ending) {
        return fs::exists((shipped / file.stem()) += ending, ignored);
    });
    // Not its path, or the world's hash would depend on where the file is.
    return std::string{hasShippedName && !fs::equivalent(folder, shipped, ignored) ? loosePrefix
                                                                                   : ""};
}

std::vector<PluginPtr> modsOf(const Level& level, const std::vector<PluginPtr>& loadOrder) {
    const PluginPtr owner = levelOwnerIn(loadOrder, level);
    std::vector<PluginPtr> mods;
    std::ranges::copy_if(loadOrder, std::back_inserter(mods), [&](const PluginPtr& plugin) {
        return owner && !plugin->isShipped && levelHomeOf(*plugin) == levelHomeOf(*owner);
    });
    return mods;
}

Level withAliases(const LevelFile& file, const std::vector<PluginPtr>& loadOrder) {
    Level level = file.level;
    if (!level.keyPrefix) {
        return level;
    }
    const PluginPtr owner = levelOwnerIn(loadOrder, level);
    const bool isLoose = !owner && fs::path{file.location}.is_absolute();
    std::map<fs::path, KeysByName> folders = keysByFolder(level, loadOrder);
    for (const PluginPtr& plugin : loadOrder) {
        // The game's plugins act for the level's author, who may give them the name of a flag.
        KeysByName known =
            keysKnownTo(plugin->isShipped && owner ? *owner : *plugin, loadOrder, folders);
        const bool hasNamesake = known.contains(level.key);
        if (isLoose) {
            // It is most likely the author's own copy, among the others.
            known = hasNamesake ? KeysByName{{level.key, level.uniqueKey()}} : KeysByName{};
        } else if (hasNamesake && level.uniqueKey() == level.key) {
            known["graft/" + level.key] = level.key;
        }
        for (const auto& [name, key] : known) {
            level.aliases.push_back({plugin->manifest.name, name, key});
        }
    }
    return level;
}

} // namespace graft::host
