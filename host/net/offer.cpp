#include "net/offer.hpp"

#include "base/hash.hpp"
#include "catalog/zip_writer.hpp"
#include "levels/level_owner.hpp"
#include "levels/text_level.hpp"
#include "mods/file_kinds.hpp"
#include "os/system.hpp"
#include "os/temporary_folder.hpp"
#include "session/session.hpp"

namespace graft::host {
namespace {

using SharedFiles = std::map<fs::path, Asset>;

// A project's folder also has JSON, TOML and pictures that are none of the game's business.
bool isForTheGame(const fs::path& path) {
    if (path.has_parent_path() &&
        (isContentFolder(path.begin()->string()) || isAssetFolder(path.begin()->string()))) {
        return hasExtension(path,
                            {".toml", ".tmx",           ".tmj", ".json", ".tsx",  ".tsj", ".tx",
                             ".tj",   ".tiled-project", ".png", ".jpg",  ".jpeg", ".bmp", ".gif",
                             ".sfx",  ".tune",          ".ogg", ".wav",  ".flac", ".mp3"});
    }
    return path == "mod.toml" ||
           hasExtension(path, {".png", ".jpg", ".jpeg", ".bmp", ".gif", ".tsx", ".tsj", ".tx",
                               ".tj", ".tiled-project"});
}

void addSharedFile(const PluginFile& mod, const fs::path& path, SharedFiles& files) {
    if (std::optional<Asset> file = mod.files.find(path)) {
        files.try_emplace(mod.files.inside(path), std::move(*file));
    }
}

void addSharedFolder(const PluginFile& mod, const fs::path& folder, int depthLeft,
                     SharedFiles& files) {
    for (const std::string& name : mod.files.list(folder)) {
        if (const fs::path path = (folder / name).lexically_normal(); isForTheGame(path)) {
            addSharedFile(mod, path, files);
        } else if (depthLeft > 0 && name != "CMakeFiles" && !path.has_extension()) {
            addSharedFolder(mod, path, depthLeft - 1, files);
        }
    }
}

// Of a mod that is not an archive, without its library.
SharedFiles sharedFilesOf(const PluginFile& mod) {
    constexpr int deepest = 6;
    SharedFiles files;
    if (!mod.files.hasFiles()) {
        return files;
    }
    std::vector<std::string> named = mod.fonts;
    for (const std::string& level : mod.contents.levelFiles) {
        named.push_back((mod.contents.levelFolder / level).generic_string());
    }
    for (const DataFileHash& read : mod.data->hashes()) {
        named.push_back(read.path);
    }
    for (const TypeRule& rule : mod.rules) {
        if (rule.sheet) {
            named.push_back(fs::absolute(rule.sheet->name).string());
        }
    }
    if (!isLoneLevelMod(mod)) {
        named.emplace_back("mod.toml");
        addSharedFolder(mod, ".", deepest, files);
    }
    for (const std::string& name :
         mod.hasLibrary ? mod.files.list(".") : std::vector<std::string>{}) {
        if (isForeignLibrary(name) && fs::path{name}.stem() == mod.path.stem()) {
            named.push_back(name);
        }
    }
    for (const std::string& path : named) {
        addSharedFile(mod, pathOf(path), files);
    }
    return files;
}

std::uint64_t sharedSizeOf(const PluginFile& mod) {
    std::int64_t size = stampOf(mod.path).value_or(FileStamp{}).size;
    try {
        for (const auto& [path, file] :
             mod.files.isArchive() ? SharedFiles{} : sharedFilesOf(mod)) {
            size += file.stamp.size;
        }
    } catch (const Error&) { // NOLINT(bugprone-empty-catch)
        // A guest who asks for it is told.
    }
    return static_cast<std::uint64_t>(size);
}

bool shapesPlay(const PluginFile& plugin, const std::vector<PluginPtr>& loadOrder) {
    return plugin.hasLibrary || !plugin.rules.empty() ||
           std::ranges::any_of(loadOrder, [&](const PluginPtr& other) {
               return other.get() != &plugin &&
                      std::ranges::count(other->manifest.dependencies, plugin.manifest.name,
                                         &Dependency::name) > 0;
           });
}

} // namespace

messages::Offer offerOf(const Connection& world) {
    messages::Offer offer{.isFromWindows = thisSystem() == System::windows,
                          .actions = actionNames(world)};
    if (std::ranges::count(offer.actions, GRAFT_INVINCIBLE_ACTION) == 0) {
        offer.actions.emplace_back(GRAFT_INVINCIBLE_ACTION);
    }
    for (const PluginPtr& plugin : world.plugins()) {
        const bool isNeeded = shapesPlay(*plugin, world.plugins());
        offer.plugins.push_back({plugin->manifest.name, plugin->manifest.version, plugin->isShipped,
                                 plugin->hasLibrary, isNeeded, plugin->hash,
                                 isNeeded && !plugin->isShipped ? sharedSizeOf(*plugin) : 0,
                                 plugin->data->hashes()});
    }
    return offer;
}

messages::OfferedLevel offerOf(const LevelFile& level, bool isSameComputer) {
    const bool isPrivate = fs::path{level.location}.is_absolute() && !isSameComputer;
    return {isPrivate ? "" : level.location, level.level.name, level.hash};
}

std::string archiveOf(const PluginFile& mod) {
    if (mod.files.isArchive()) {
        return readFile(mod.path, PluginFile::largest);
    }
    const TemporaryFolder work;
    const fs::path folder = work / mod.manifest.name;
    const auto put = [&](const fs::path& path, std::string_view bytes) {
        std::error_code ignored;
        fs::create_directories((folder / path).parent_path(), ignored);
        writeFile(folder / path, bytes);
    };
    if (mod.hasLibrary) {
        put(mod.path.filename(), mod.copy.bytes());
    }
    for (const auto& [path, file] : sharedFilesOf(mod)) {
        put(path, file.read(PluginFile::largest));
    }
    writeZip(folder, work / "mod.zip");
    return readFile(work / "mod.zip", PluginFile::largest);
}

LevelParcel parcelOf(const LevelFile& level) {
    LevelParcel parcel{{level.level, level.pictures}, {}};
    parcel.decoded.level.warnings.clear();
    for (Prefab& prefab : parcel.decoded.level.prefabs) {
        prefab.source = level.path.filename().string();
        prefab.propertySources.assign(prefab.propertySources.size(), "");
    }
    try {
        std::string text = level.level.isTiled ? "" : readFile(level.path, largestLevelFile);
        parcel.text = contentHash(text) == level.hash ? std::move(text) : "";
    } catch (const Error&) { // NOLINT(bugprone-empty-catch)
        // It is in an archive, or has gone. It can still be played.
    }
    return parcel;
}

} // namespace graft::host
