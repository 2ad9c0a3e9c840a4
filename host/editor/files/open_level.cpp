#include "editor/files/open_level.hpp"

#include "assets/file_names.hpp"
#include "base/hash.hpp"
#include "editor/document/level_writer.hpp"
#include "editor/files/level_folder.hpp"
#include "levels/map_folder.hpp"
#include "media/text/translations.hpp"
#include "os/durable_files.hpp"

namespace graft::host::editor {
namespace {

std::string blankText(const Folders& folders) {
    return readFile(folders.assets / "editor/new-level.toml", mebibyte);
}

void refuseIfTiled(const fs::path& file, std::string_view bytes) {
    if (isTiledMap(file, bytes)) {
        throw Error{file.string() + ": this is a Tiled map, so use Tiled to edit it; "
                                    "'graft tiled DIR' sets Tiled up with the game's types"};
    }
}

bool isThere(const fs::path& file) {
    std::error_code ignored;
    return fs::exists(file, ignored);
}

} // namespace

OpenLevel::OpenLevel(const fs::path& file, const std::string& bytes, Origin origin,
                     const fs::path& shown)
    : document(readLevelSource(bytes, (shown.empty() ? file : shown).string(), origin)),
      watch(fs::absolute(file)) {}

OpenLevel OpenLevel::blank(const Folders& folders) {
    const fs::path file = freeLevelPath(ownLevelsFolder(folders), "my-level");
    const std::string number = file.stem().string().substr(std::string_view{"my-level"}.size());
    const std::string name = tr("My level") + (number.empty() ? "" : " " + number.substr(1));
    OpenLevel level{file, "name = " + tomlString(name) + "\n" + blankText(folders), Origin::game};
    level.isUnnamed = true;
    return level;
}

OpenLevel OpenLevel::ofFile(const fs::path& file, const Folders& folders) {
    if (!isThere(file)) {
        refuseIfTiled(file, {});
        return {file, blankText(folders), Origin::game};
    }
    if (!stampOf(file)) {
        throw Error{file.string() + ": is not a level's file"};
    }
    if (liesInside(file, folders.assets)) {
        return copyOf({file, Origin::game, {}, file}, folders);
    }
    refuseIfTiled(file, {});
    const std::string bytes = readFile(file, largestLevelFile);
    refuseIfTiled(file, bytes);
    OpenLevel level{file, bytes, Origin::player};
    level.hashOnDisk = contentHash(bytes);
    return level;
}

OpenLevel OpenLevel::copyOf(const Asset& file, const Folders& folders) {
    refuseIfTiled(file.shown, {});
    OpenLevel level{freeLevelPath(ownLevelsFolder(folders), file.shown.stem().string() + "-copy"),
                    file.read(largestLevelFile), file.origin, file.shown};
    level.isCopy = true;
    return level;
}

OpenLevel OpenLevel::ofDraft(const fs::path& file, const std::string& text,
                             std::optional<std::uint64_t> hash, const Folders& folders) {
    OpenLevel level{file, blankText(folders), Origin::game};
    try {
        level = ofFile(file, folders);
    } catch (const Error&) { // NOLINT(bugprone-empty-catch)
        // The draft is all the more wanted.
    }
    level.restore(text, hash);
    return level;
}

OpenLevel OpenLevel::named(const std::string& name, const LevelLoader& loader,
                           const std::vector<PluginPtr>& plugins, const Folders& folders) {
    const fs::path file = pathOf(name);
    if (isThere(file)) {
        return ofFile(file, folders);
    }
    const fs::path withExtension = hasLevelExtension(file) ? file : fs::path{file} += ".toml";
    if (isThere(withExtension)) {
        return ofFile(withExtension, folders);
    }
    if (std::ranges::count(loader.shippedNames(), withExtension.stem().string()) > 0 &&
        !file.has_parent_path()) {
        return ofFile(loader.open(name)->path, folders);
    }
    for (const PluginPtr& mod : plugins) {
        for (const std::string& level : mod->contents.levelFiles) {
            const std::string stem = pathOf(level).stem().string();
            const std::optional<Asset> found =
                name == stem || name == mod->manifest.name + "/" + stem
                    ? mod->files.find(mod->contents.levelFolder / level)
                    : std::nullopt;
            if (found) {
                return found->onDisk.empty() || mod->isShipped ? copyOf(*found, folders)
                                                               : ofFile(found->onDisk, folders);
            }
        }
    }
    if (liesInside(fs::absolute(withExtension).parent_path(), folders.assets)) {
        throw Error{name + ": a new level cannot be among the game's own files"};
    }
    return ofFile(withExtension, folders);
}

bool OpenLevel::hasChangedOnDisk() const {
    try {
        return isThere(path()) && contentHash(readFile(path(), largestLevelFile)) != hashOnDisk;
    } catch (const Error&) {
        return true;
    }
}

void OpenLevel::moveTo(const fs::path& file) {
    watch = FileWatch{file};
    hashOnDisk.reset();
}

void OpenLevel::save(const Folders& folders) {
    const fs::path file = path();
    const std::string text = textOf(document);
    // The only copy must not give way to one that the game would refuse.
    static_cast<void>(readLevelSource(text, file.string(), Origin::player));
    describeOwnLevels(folders, file);
    writeDurably(file, text);
    watch = FileWatch{file};
    hashOnDisk = contentHash(text);
    savedVersion = document.version();
}

void OpenLevel::reload() {
    const std::string bytes = readFile(path(), largestLevelFile);
    restore(bytes, contentHash(bytes));
    savedVersion = document.version();
}

void OpenLevel::restore(const std::string& text, std::optional<std::uint64_t> hash) {
    SourcePtr source = readLevelSource(text, path().string(), Origin::player);
    document.commit();
    document.replace(std::move(source));
    document.commit();
    hashOnDisk = hash;
}

} // namespace graft::host::editor
