// What a map refers to: tilesets, templates and images, each read once.
#pragma once

#include "levels/tiled/tileset.hpp"

#include <deque>
#include <map>
#include <optional>
#include <utility>

namespace graft::host::tiled {

class Library {
public:
    Library(MapFiles& source, const Element& map)
        : properties(source, map, warnings), files(source) {}

    /// The one that `element` holds or refers to.
    const Tileset& tileset(const Element& element);
    /// With what its template gives it. Without `gids`, its own tile is not read.
    [[nodiscard]] MapObject object(const Element& element, const GidTable* gids);

    /// The image that `owner` has, if it has one. It is found, but not yet read.
    [[nodiscard]] std::optional<ImageReference> imageOf(const Element& owner);
    MapImage load(const ImageReference& image, bool isTinted);
    /// A tile's own picture, whatever its animation shows; nothing if there is no such tile.
    std::optional<ArtFrame> still(const Tileset& tileset, int id, bool isTinted);

    std::vector<std::string> warnings; ///< of what was passed over in the files
    PropertyReader properties;

private:
    const MapObject& templateOf(const Element& element);
    fs::path find(const Element& element, std::string_view attribute, std::string_view what);
    Element open(const Element& element, const fs::path& path, std::string_view kind);

    MapFiles& files;
    std::deque<Tileset> embedded;
    /// Nothing while it is being read, which is how a cycle shows.
    std::map<fs::path, std::optional<Tileset>> tilesets;
    std::map<fs::path, std::optional<MapObject>> templates;
    std::size_t depth = 0; ///< of files that are being read
};

} // namespace graft::host::tiled
