// A tileset: one sheet cut into tiles, or a collection of images.
#pragma once

#include "levels/tiled/map_object.hpp"
#include "levels/tiled/tiled_map.hpp"

#include <map>
#include <optional>

namespace graft::host::tiled {

class Library;

/// An image that is read when a tile first needs it.
struct ImageReference {
    ImageSource source;
    std::string place;
};

struct Tile {
    struct Frame {
        int id;
        int milliseconds;
    };

    std::string className;
    std::string place;
    Properties properties;
    Properties defaults; ///< of its class, which an object of another class does not take
    std::optional<bool> pluginDraws;
    std::optional<ImageReference> image;
    Rect part; ///< of its own image; a side of 0 is the image's
    std::vector<Outline> outlines;
    std::vector<Frame> frames;
};

struct Tileset {
    std::string name;
    std::optional<ImageReference> sheet;
    int tileWidth = 0;
    int tileHeight = 0;
    int margin = 0;
    int spacing = 0;
    Vec2 offset;
    Vec2 alignment; ///< where a tile object's position is, in fractions of its size
    bool fitsGrid = false;
    bool keepsAspect = false;
    bool isEditorAid = false; ///< its tiles count as empty
    std::optional<bool> pluginDraws;
    std::map<int, Tile> tiles; ///< those that the file says something about

    /// A plain one if the file says nothing about it.
    [[nodiscard]] const Tile& tile(int id) const;
};

[[nodiscard]] Tileset readTileset(const Element& element, Library& library);

/// The tilesets of a map or a template, by their first global ids.
class GidTable {
public:
    void add(const Element& element, Library& library);
    /// Nothing if there is no such tile; no tileset if the id is of no tile at all.
    [[nodiscard]] std::optional<TileUse> find(std::uint32_t gid, Library& library) const;
    /// For a message.
    [[nodiscard]] std::string unknown(std::uint32_t gid) const;

private:
    std::map<std::uint32_t, const Tileset*> byFirstGid;
};

} // namespace graft::host::tiled
