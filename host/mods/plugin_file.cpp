#include "mods/plugin_file.hpp"

#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"
#include "mods/archive.hpp"
#include "mods/file_kinds.hpp"
#include "mods/mod_description.hpp"
#include "mods/plugin_hash.hpp"
#include "os/pe_file.hpp"

#include <graft/abi.h>

#include <algorithm>
#include <array>

namespace graft::host {
namespace {

Origin originOf(const PluginFile& plugin) {
    return plugin.isShipped ? Origin::game : Origin::mod;
}

void takeLibrary(PluginFile& plugin, const std::string& bytes) {
    plugin.hasLibrary = true;
    plugin.hash = contentHash(bytes);
    parseManifest(librarySection(bytes, GRAFT_MANIFEST_SECTION), plugin.manifest);
    plugin.needs = needsOf(bytes);
    plugin.copy = {plugin.manifest.name, bytes};
}

// A level called `caves` is not meant to take the place of the game's plugin of that name.
void nameAfterFile(PluginFile& plugin, const std::string& fileName) {
    static const fs::path shipped = findShippedPlugins();
    Manifest& manifest = plugin.manifest;
    manifest.name = identifierFor(fileName);
    if (stampOf(shipped / (manifest.name + libraryExtension()))) {
        manifest.name += "-mod";
    }
    manifest.title = manifest.name == fileName ? "" : printable(fileName, 200);
}

// Gives its library, if it has one.
std::optional<std::string> unpackArchive(PluginFile& plugin, bool wantsForeignLibrary) {
    std::string bytes = readFile(plugin.path, PluginFile::largest);
    const std::uint64_t hash = contentHash(bytes);
    UnpackedPlugin unpacked = runInDecoder(
        originOf(plugin), ArchiveJob{"the archive", std::move(bytes), wantsForeignLibrary});
    AssetFolder::Members members;
    for (ArchiveMember& member : unpacked.files) {
        members[pathOf(member.path)] = std::move(member.bytes);
    }
    plugin.files = {plugin.path, originOf(plugin), std::move(members), hash};
    return std::move(unpacked.library);
}

void openArchive(PluginFile& plugin) {
    if (const std::optional<std::string> library = unpackArchive(plugin, false)) {
        takeLibrary(plugin, *library);
    } else {
        nameAfterFile(plugin, plugin.path.stem().string());
    }
}

void openLibrary(PluginFile& plugin) {
    plugin.hasLibrary = true;
    if (isForeignLibrary(plugin.path)) {
        throw Error{foreignModReason()};
    }
    const std::string bytes = readFile(plugin.path, PluginFile::largest);
    const fs::path folder = plugin.path.parent_path();
    plugin.files = ownsFiles(plugin.path, plugin.foundIn) ? AssetFolder{folder, originOf(plugin)}
                                                          : AssetFolder{folder};
    takeLibrary(plugin, bytes);
}

// Many programs keep their settings as TOML or JSON. One that cannot be read says why when played.
bool looksLikeLevel(const AssetFolder& files, const std::string& name) {
    if (extensionOf(name) != ".toml") {
        return isLevelAmong(files, name);
    }
    try {
        const std::optional<Asset> file = files.find(name);
        const std::string bytes = file ? file->read(64 * mebibyte) : "";
        const auto has = [&](std::string_view text) {
            return bytes.find(text) != std::string::npos;
        };
        return has("map") || has("legend") || has({"\0", 1}); // UTF-16 has zeros
    } catch (const Error&) {
        return true;
    }
}

void openLoneLevel(PluginFile& plugin) {
    const std::string name = plugin.path.filename().string();
    nameAfterFile(plugin, plugin.path.stem().string());
    plugin.files = {plugin.path.parent_path(), originOf(plugin)};
    plugin.contents.levelFolder.clear();
    plugin.contents.levelFiles = {name};
    if (!looksLikeLevel(plugin.files.notingIn(plugin.sources), name)) {
        plugin.isIgnored = true;
        // A map's tileset may lie beside it.
        plugin.problem = extensionOf(name) == ".json" ? "" : "it is not a level: it has no map";
    }
}

bool hasSomethingToGive(const ModContents& contents, const AssetFolder& files) {
    const auto isLevel = [&](const std::string& name) { return looksLikeLevel(files, name); };
    const auto hasAssets = [&](const char* folder) {
        return std::ranges::any_of(files.list(folder), [](const std::string& name) {
            return hasExtension(name, {".toml", ".tune", ".sfx", ".ogg", ".wav"});
        });
    };
    if (!contents.levelFolder.empty() && !contents.isEmpty()) {
        return true;
    }
    return !contents.replacements.empty() || std::ranges::any_of(contents.levelFiles, isLevel) ||
           std::ranges::any_of(assetFolders, hasAssets);
}

void readContents(PluginFile& plugin) {
    const AssetFolder files = plugin.files.notingIn(plugin.sources);
    const std::vector<std::string> top = files.list(".");
    const bool hasModFile = std::ranges::any_of(top, isModFile);
    // Without a mod.toml, each level that lies in a plugin folder is a mod of its own.
    const bool isPluginFolder = plugin.path == plugin.foundIn && !plugin.files.isArchive();
    const bool hasLevelFolder = std::ranges::any_of(top, isLevelFolder);
    plugin.contents = listContents(files, !plugin.hasLibrary &&
                                              (!isPluginFolder || (hasModFile && !hasLevelFolder)));
    if (const std::optional<Asset> modFile = hasModFile ? files.find("mod.toml") : std::nullopt) {
        applyModFile(*modFile, files, plugin);
    } else if (!plugin.hasLibrary && !hasSomethingToGive(plugin.contents, files)) {
        plugin.isIgnored = true;
        if (files.isArchive() || (!isPluginFolder && std::ranges::any_of(top, isContentFolder))) {
            plugin.problem = "it has no mod.toml and no levels; they go directly in its folder "
                             "'levels', as .toml, .tmx or .tmj files";
        }
    }
    plugin.hash = playHashOf(plugin);
}

} // namespace

bool ownsFiles(const fs::path& path, const fs::path& foundIn) {
    // A lone library cannot bring any of these with it.
    constexpr std::array signsOfOnePlugin{"CMakeCache.txt", "levels", "replace", "mod.toml"};
    return isArchive(path) || foundIn.empty() || foundIn / "" != path.parent_path() / "" ||
           std::ranges::any_of(signsOfOnePlugin, [&](const char* sign) {
               std::error_code ignored;
               return fs::exists(foundIn / sign, ignored);
           });
}

PluginPtr readPlugin(const fs::path& path, bool isShipped, const fs::path& foundIn) {
    auto plugin = std::make_shared<PluginFile>();
    plugin->path = path;
    plugin->foundIn = foundIn;
    plugin->isShipped = isShipped;
    plugin->manifest.name = printable(path.stem().string());
    std::optional<FileStamp> stamp;
    try {
        if (std::error_code ignored; fs::is_directory(path, ignored)) {
            const fs::path whole = (fs::absolute(path) / "").lexically_normal().parent_path();
            nameAfterFile(*plugin, whole.filename().string());
            plugin->files = {path, originOf(*plugin)};
            readContents(*plugin);
        } else if (mayBeLevel(path)) {
            openLoneLevel(*plugin);
            plugin->hash = playHashOf(*plugin);
        } else {
            stamp = stampOf(path);
            plugin->sources.addFile(path, stamp);
            (isArchive(path) ? openArchive : openLibrary)(*plugin);
            readContents(*plugin);
        }
    } catch (const Error& error) {
        plugin->problem = printable(error.what(), 4000);
    }
    plugin->fingerprint = fingerprintOf(*plugin, plugin->files.notingIn(plugin->sources), stamp);
    return plugin;
}

PluginPtr readWindowsArchive(const fs::path& path) {
    auto plugin = std::make_shared<PluginFile>();
    plugin->path = path;
    plugin->hasLibrary = true;
    const std::string library = unpackArchive(*plugin, true).value_or("");
    // What GRAFT_MANIFEST_SECTION is on Windows.
    parseManifest(PeFile{library}.section(".graft"), plugin->manifest);
    readContents(*plugin);
    return plugin;
}

PluginPtr findPlugin(const std::vector<PluginPtr>& plugins, const std::string& name) {
    const auto found = std::ranges::find_if(
        plugins, [&](const PluginPtr& plugin) { return plugin->manifest.name == name; });
    return found != plugins.end() ? *found : nullptr;
}

} // namespace graft::host
