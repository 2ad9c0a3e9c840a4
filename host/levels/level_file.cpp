#include "levels/level_file.hpp"

#include "assets/file_names.hpp"
#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"
#include "levels/level_aliases.hpp"
#include "levels/level_owner.hpp"
#include "levels/map_folder.hpp"
#include "levels/text_level.hpp"
#include "levels/tiled/tiled_map.hpp"
#include "mods/file_kinds.hpp"
#include "mods/plugin_set.hpp"
#include "mods/replacements.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>

namespace graft::host {
namespace {

/// Names the files that were tried, so that mending any of them can be noticed.
struct UnreadableLevel : Error {
    UnreadableLevel(const Error& cause, FileStamps tried)
        : Error{cause}, sources(std::make_shared<FileStamps>(std::move(tried))) {}
    std::shared_ptr<const FileStamps> sources;
};

LevelPtr readLevel(const Asset& file, const std::string& location, const PluginFile* owner,
                   const fs::path& assets) {
    MapFolder files{file.shown, owner != nullptr ? &owner->files : nullptr, assets};
    files.stamps[file.shown] = stampOf(file.shown);
    try {
        LevelJob job{
            file.shown.string(),
            file.read(extensionOf(file.shown) == ".toml" ? largestLevelFile : largestMapFile)};
        job.isTiled = isTiledMap(file.shown, job.bytes);
        DecodedLevel decoded = decodeLevel(
            file.origin, job, [&](const FileQuestion& question) { return files.answer(question); });
        decoded.level.keyPrefix = keyPrefixOf(file.shown, owner, assets);
        std::uint64_t hash = contentHash(job.bytes);
        hash = decoded.playHashes.empty() ? hash : contentHash(hashText(hash) + decoded.playHashes);
        return std::make_shared<LevelFile>(
            LevelFile{file.shown, location, hash, std::move(files.stamps), std::move(decoded.level),
                      std::move(decoded.pictures)});
    } catch (const Error& error) {
        throw UnreadableLevel{error, files.stamps};
    }
}

// With or without its extension.
std::optional<Asset> levelAssetOf(const PluginFile& plugin, const std::string& name) {
    if (name.starts_with(replacementPrefix)) {
        return replacementIn(plugin, levelAssets, name.substr(replacementPrefix.size()));
    }
    const fs::path path = plugin.contents.levelFolder / name;
    if (isLoneLevelMod(plugin)) {
        const fs::path own = plugin.path.filename();
        return path == own || path == own.stem() ? plugin.files.find(own) : std::nullopt;
    }
    std::optional<Asset> file = hasLevelExtension(name) ? plugin.files.find(path) : std::nullopt;
    for (const std::string_view extension : levelExtensions) {
        file = file ? file : plugin.files.find(fs::path{path} += extension);
    }
    return file;
}

// With or without its extension; empty if there is no such file.
fs::path levelFileIn(const fs::path& folder, const std::string& name, bool isAnyFile = false) {
    const auto isFile = [](const fs::path& path) {
        std::error_code ignored;
        return fs::exists(path, ignored) && !fs::is_directory(path, ignored);
    };
    std::vector<fs::path> tried;
    if (isAnyFile || hasLevelExtension(name)) {
        tried.push_back(folder / name);
    }
    for (const std::string_view extension : levelExtensions) {
        tried.push_back(folder / (name + std::string{extension}));
    }
    if (const auto exact = std::ranges::find_if(tried, isFile); exact != tried.end()) {
        return *exact;
    }
    for (const fs::path& path : tried) {
        if (fs::path found = matchingPath(path); isFile(found)) {
            return found;
        }
    }
    return {};
}

std::string withoutExtension(const std::string& name) {
    return hasLevelExtension(name) ? name.substr(0, name.rfind('.')) : name;
}

// A file's name without its extension, unless that would lead to another file.
std::string shortestName(const fs::path& path) {
    const std::string stem = path.stem().string();
    return levelFileIn(path.parent_path(), stem) == path ? stem : path.filename().string();
}

std::string replacementLocation(const PluginFile& mod, const fs::path& file) {
    return fmt::format(
        "{}/{}{}", mod.manifest.name, replacementPrefix,
        boost::algorithm::to_lower_copy(file.stem().string(), std::locale::classic()));
}

LoadPlan loadPlanOf(const std::vector<PluginFolder>& folders) {
    return PluginSet{PluginFolders{folders}.workingPlugins()}.loadPlan();
}

bool isAmongLevelsOf(const PluginFile& plugin, const fs::path& file) {
    return liesInside(file, plugin.folder() / plugin.contents.levelFolder) ||
           liesInside(file, matchingPath(plugin.folder() / "replace/levels"));
}

bool hasLevel(const PluginFile& plugin, const std::string& name) {
    const std::vector<std::string> names = levelNamesOf(plugin);
    return std::ranges::binary_search(names, matchingName(name, names, plugin.folder()));
}

} // namespace

bool hasLevelExtension(const fs::path& path) {
    return std::ranges::count(levelExtensions, extensionOf(path)) > 0;
}

// No TOML starts as XML or a JSON object does.
bool isTiledMap(const fs::path& file, std::string_view bytes) {
    if (hasLevelExtension(file)) {
        return extensionOf(file) != ".toml";
    }
    const std::size_t start = bytes.find_first_not_of(" \t\r\n\xef\xbb\xbf");
    return start < bytes.size() && (bytes[start] == '<' || bytes[start] == '{');
}

std::vector<std::string> levelNamesOf(const PluginFile& plugin) {
    return plugin.contents.levelNames();
}

LevelPtr openLevelOf(const PluginFile& plugin, const std::string& name, const fs::path& assets) {
    const std::optional<Asset> file = levelAssetOf(plugin, name);
    if (!file) {
        throw Error{fmt::format("{}: has no level '{}'", plugin.folder().string(), name)};
    }
    if (name.starts_with(replacementPrefix)) {
        return readLevel(*file, replacementLocation(plugin, file->shown), &plugin, assets);
    }
    // Without its extension, unless that would lead to another file.
    const std::string stem = file->shown.stem().string();
    const bool isFirst = levelAssetOf(plugin, stem).value_or(Asset{}).shown == file->shown;
    return readLevel(
        *file, plugin.manifest.name + "/" + (isFirst ? stem : file->shown.filename().string()),
        &plugin, assets);
}

LevelPtr versionInUse(const LevelPtr& level, const std::vector<PluginPtr>& loadOrder) {
    const PluginPtr mod = isShippedLocation(level->location)
                              ? replacerOf(loadOrder, levelAssets, level->location)
                              : nullptr;
    return mod ? openLevelOf(*mod, std::string{replacementPrefix} + level->location,
                             level->path.parent_path().parent_path())
               : level;
}

LevelPtr LevelLoader::openNamed(const std::string& name, const fs::path& folder,
                                bool isAnyFile) const {
    if (const fs::path asked = pathOf(name); !folder.empty() && isOnAnotherMachine(asked, folder)) {
        throw Error{printable(name) + ": a level may not lead to one on another computer"};
    }
    const PluginPtr owner =
        folder.empty() ? nullptr : ownerOfFolder(possibleOwners(folder), folder);
    // A replacement leads on as the original does, so that load order settles what follows it.
    if (owner && placeIn(*owner, folder / "level").value_or(PlaceInMod{}).isReplacement) {
        if (const fs::path file = levelFileIn(shipped, withoutExtension(name));
            !file.empty() && liesInside(file, shipped)) {
            return openFile(file, nullptr);
        }
    }
    if (const fs::path file = levelFileIn(folder, name, isAnyFile); !file.empty()) {
        if (owner && !isAmongLevelsOf(*owner, file)) {
            throw Error{file.string() + ": a plugin's level may lead only to the plugins' levels "
                                        "and the game's"};
        }
        return openFile(file, owner);
    }
    // A level in an archive finds its neighbours first, as one in a folder does.
    if (owner && hasLevel(*owner, withoutExtension(name))) {
        return openLevelOf(*owner, name, assets());
    }
    const fs::path file = levelFileIn(shipped, name, isAnyFile);
    if (file.empty() || (owner && !liesInside(file, shipped))) {
        return openFromPlugins(name, folder);
    }
    return openFile(file, nullptr);
}

std::vector<std::string> LevelLoader::shippedNames() const {
    return listContents({assets(), Origin::game}, false).levelNames();
}

LevelPtr LevelLoader::openInUse(const std::string& name) const {
    return versionInUse(open(name), loadPlanOf(searched).loadOrder);
}

std::vector<PluginPtr> LevelLoader::plugins() const {
    const LoadPlan plan = loadPlanOf(searched);
    std::vector<PluginPtr> found = plan.loadOrder;
    // One that is refused here may be in play, since the player has switched off what bars it.
    for (const PluginStatus& entry : plan.all) {
        if (entry.status == LoadState::refused && entry.file->problem.empty()) {
            found.push_back(entry.file);
        }
    }
    return found;
}

std::vector<PluginPtr> LevelLoader::possibleOwners(const fs::path& folder) const {
    const fs::path whole = fs::absolute(folder).lexically_normal();
    const auto holdsIt = [&](const PluginFolder& mods) {
        return !AssetFolder{mods.path, Origin::mod}.inside(whole).empty() ||
               liesInside(whole, mods.path);
    };
    const auto isForLevels = [](const fs::path& part) { return isLevelFolder(part.string()); };
    const bool isPossible = std::any_of(whole.begin(), whole.end(), isForLevels) ||
                            std::ranges::any_of(searched, holdsIt);
    return isPossible && !liesInside(folder, shipped) ? plugins() : std::vector<PluginPtr>{};
}

LevelPtr LevelLoader::openFile(const fs::path& path, PluginPtr owner) const {
    const fs::path absolute = fs::absolute(path);
    const fs::path folder = absolute.parent_path();
    if (!owner || !placeIn(*owner, absolute)) {
        const PluginPtr nearest = ownerAmong(possibleOwners(folder), absolute);
        owner = nearest ? nearest : owner;
    }
    const std::optional<PlaceInMod> place = owner ? placeIn(*owner, absolute) : std::nullopt;
    std::string location = absolute.string();
    std::error_code ignored;
    if (fs::equivalent(folder, shipped, ignored)) {
        location = shortestName(absolute);
    } else if (place && place->subfolder.empty() && hasLevelExtension(path)) {
        location = place->isReplacement ? replacementLocation(*owner, absolute)
                                        : owner->manifest.name + "/" + shortestName(absolute);
    }
    if (owner && !liesInside(path, owner->folder())) {
        throw Error{path.string() + ": a plugin's level must be inside its own folder"};
    }
    const Origin unowned = liesInside(path, assets()) ? Origin::game : Origin::player;
    const Origin origin = owner && !owner->isShipped ? Origin::mod : unowned;
    return readLevel({path, origin, {}, path}, location, owner.get(), assets());
}

LevelPtr LevelLoader::openFromPlugins(const std::string& name, const fs::path& folder) const {
    const std::string wanted = withoutExtension(name);
    const std::string extension = name.substr(wanted.size());
    std::vector<std::string> known = shippedNames();
    PluginPtr owner;
    for (const PluginPtr& plugin : plugins()) {
        if (originalOf(name) != name && name.starts_with(plugin->manifest.name + "/")) {
            return openLevelOf(*plugin, name.substr(name.find('/') + 1), assets());
        }
        for (const std::string& level : levelNamesOf(*plugin)) {
            known.push_back(level);
            known.push_back(plugin->manifest.name + "/" + level);
            if (known.back() == wanted) {
                return openLevelOf(*plugin, level + extension, assets());
            }
            if (level != wanted) {
                continue;
            }
            // Libraries that lie side by side share their levels.
            if (owner && levelHomeOf(*owner) != levelHomeOf(*plugin)) {
                throw Error{fmt::format("{0}: two plugins have this level; ask for {1}/{0} or {2}",
                                        level, owner->manifest.name, known.back())};
            }
            owner = plugin;
        }
    }
    if (owner) {
        return openLevelOf(*owner, name, assets());
    }
    for (const PluginStatus& entry : loadPlanOf(searched).all) {
        const std::string prefix = entry.name() + "/";
        if (!entry.file->problem.empty() &&
            (name.starts_with(prefix) ||
             std::ranges::count(levelNamesOf(*entry.file), wanted) > 0)) {
            throw Error{fmt::format("{}: its plugin '{}' is refused: {}", name, entry.name(),
                                    entry.reason)};
        }
    }
    throw Error{(folder / name).string() + ": there is no such level file or shipped level" +
                suggestion(name, known)};
}

LevelPtr LevelWatch::poll(const LevelPtr& playing, const LevelLoader& loader) {
    if (std::exchange(watched, playing) != playing) {
        watch(playing ? playing->sources : FileStamps{});
    }
    bool isSaved = false;
    for (FileWatch& file : watches) {
        isSaved = file.poll() || isSaved;
    }
    // An editor may save by moving the old file away first.
    if (!isSaved || !stampOf(playing->path)) {
        return nullptr;
    }
    try {
        LevelPtr edited = loader.open(playing->path.string());
        watch(edited->sources);
        const bool isSame = edited->hash == playing->hash && edited->pictures == playing->pictures;
        return isSame ? nullptr : edited;
    } catch (const UnreadableLevel& error) {
        watch(*error.sources);
        throw;
    }
}

void LevelWatch::watch(const FileStamps& files) {
    watches.clear();
    for (const auto& [path, stamp] : files) {
        watches.emplace_back(path, stamp);
    }
}

} // namespace graft::host
