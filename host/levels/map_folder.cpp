#include "levels/map_folder.hpp"

#include "assets/file_names.hpp"
#include "base/error.hpp"
#include "levels/tiled/tiled_map.hpp"

#include <algorithm>

namespace graft::host {

bool liesInside(const fs::path& path, const fs::path& folder) {
    std::error_code badPath;
    std::error_code badFolder;
    const fs::path real = fs::weakly_canonical(fs::absolute(path), badPath);
    const fs::path root = fs::canonical(folder, badFolder);
    return !badPath && !badFolder &&
           std::mismatch(root.begin(), root.end(), real.begin(), real.end()).first == root.end();
}

FileAnswer MapFolder::answer(const FileQuestion& question) {
    const fs::path path = pathOf(question.path);
    if (own == nullptr && isOnAnotherMachine(path, mapFile)) {
        throw Error{question.path + ": a level may not use a file on another computer"};
    }
    if (question.kind == FileQuestion::Kind::projectsAbove) {
        return {.projects = projectsAbove(path)};
    }
    const std::optional<Asset> file = find(path);
    if (file) {
        noteInput(file->onDisk); // even an image that no tile uses
    }
    const bool isRead = file && question.kind == FileQuestion::Kind::contents;
    return {file.has_value(), isRead ? file->read(largestMapFile) : ""};
}

std::optional<Asset> MapFolder::find(const fs::path& path) {
    if (own == nullptr) {
        const fs::path real = matchingPath(path);
        const std::optional<FileStamp> stamp = stampOf(real);
        stamps.emplace(real, stamp);
        return stamp ? std::optional{Asset{path, Origin::player, *stamp, real}} : std::nullopt;
    }
    const fs::path inside = own->inside(fs::absolute(path));
    if (inside.empty()) {
        throw Error{path.string() +
                    ": a plugin's level may use only files inside its own folder or the game's"};
    }
    std::optional<Asset> file = findAsset(*own, game, inside);
    if (!own->isArchive()) {
        stamps.emplace(file ? file->onDisk : own->path() / inside,
                       file ? std::optional{file->stamp} : std::nullopt);
    }
    return file;
}

std::vector<std::string> MapFolder::projectsAbove(const fs::path& file) const {
    for (fs::path folder = (file.parent_path() / ".").lexically_normal();;
         folder = (folder / "..").lexically_normal()) {
        // A project that merely lies above the game or a plugin must not change their levels.
        const fs::path whole = fs::absolute(folder).lexically_normal();
        const fs::path inside = (own != nullptr ? *own : game).inside(whole);
        if (own != nullptr && inside.empty()) {
            return {};
        }
        std::vector<std::string> found;
        for (const fs::path name : own != nullptr ? own->list(inside) : namesInFolder(folder)) {
            if (name.extension() == ".tiled-project" && !name.string().starts_with('.')) {
                found.push_back((folder / name).lexically_normal().string());
            }
        }
        if (!found.empty() || inside == "." || !whole.has_relative_path()) {
            return found;
        }
    }
}

} // namespace graft::host
