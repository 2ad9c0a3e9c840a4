// A map's files in memory. An image is text that gives its size: `32 16`.
#pragma once

#include "base/error.hpp"
#include "levels/tiled/tiled_map.hpp"

#include <map>
#include <sstream>
#include <string>

namespace graft::host {

class MemoryFiles : public MapFiles {
public:
    fs::path find(const fs::path& path) override {
        if (!files.contains(path)) {
            throw Error{path.string() + ": there is no such file"};
        }
        return path;
    }
    std::string read(const fs::path& path) override { return files.at(path); }
    MapImage load(const ImageSource& source, bool /*isTinted*/) override {
        MapImage image;
        std::istringstream{files.at(source.path)} >> image.width >> image.height;
        return image;
    }
    std::vector<fs::path> projectsAbove(const fs::path& /*file*/) override {
        std::vector<fs::path> found;
        for (const auto& [path, bytes] : files) {
            if (path.extension() == ".tiled-project") {
                found.push_back(path);
            }
        }
        return found;
    }
    std::optional<std::string> readProjectFile(const fs::path& path) override {
        return files.contains(path) ? std::optional{files.at(path)} : std::nullopt;
    }
    void noteDefaults(std::string_view digest) override { defaultsUsed += digest; }

    Level parse(const std::string& map, const fs::path& path = "a.tmx") {
        return parseTiledMap(map, path, *this);
    }

    std::map<fs::path, std::string> files{{"sheet.png", "64 32"}};
    std::string defaultsUsed;
};

/// A TMX map of 16 px cells. What `body` holds starts on the second line.
inline std::string mapOf(const std::string& body,
                         const std::string& size = "width='4' height='2'") {
    return std::string{"<map orientation='orthogonal' tilewidth='16' tileheight='16' "}
        .append(size)
        .append(">\n")
        .append(body)
        .append("</map>");
}

/// Eight tiles of `sheet.png`, from the id 1.
inline std::string sheetOf(const std::string& tiles = {}) {
    return std::string{"<tileset firstgid='1' name='sheet' tilewidth='16' tileheight='16'>"
                       "<image source='sheet.png'/>"}
        .append(tiles)
        .append("</tileset>");
}

inline std::string layerOf(const std::string& csv, const std::string& attributes = {}) {
    return std::string{"<layer "}
        .append(attributes)
        .append("><data encoding='csv'>")
        .append(csv)
        .append("</data></layer>");
}

} // namespace graft::host
