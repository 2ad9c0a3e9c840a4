#include "levels/tiled/tileset.hpp"

#include "base/text.hpp"
#include "levels/tiled/library.hpp"

#include <fmt/format.h>

#include <limits>

namespace graft::host::tiled {
namespace {

constexpr std::uint32_t idBits = 0x0fffffff; // the fourth flag turns only hexagons
constexpr int highestId = idBits;
constexpr int longestTileSide = 16384;

// Tiled lets each shape have a class, but a tile plays as one type.
void readCollisionShapes(const Element& shapes, Library& library, Tile& tile) {
    for (const Element& element : shapes.children) {
        const MapObject shape =
            element.name == "object" ? library.object(element, nullptr) : MapObject{};
        std::optional<Outline> outline = shape.outline();
        if (!outline) {
            continue;
        }
        tile.outlines.push_back(std::move(*outline));
        if (!isTypeName(shape.className)) {
            continue;
        }
        if (!isTypeName(tile.className)) {
            tile.className = shape.className;
            tile.place = element.place();
        }
        if (shape.className == tile.className) {
            inherit(tile.properties, shape.properties);
            inherit(tile.defaults, library.properties.defaultsOf(shape.className, "object"));
        } else {
            library.warnings.push_back(fmt::format(
                "{}: the shape's class '{}' is ignored: all of a tile plays as one type, here '{}'",
                element.place(), printable(shape.className, 100), printable(tile.className, 100)));
        }
    }
}

void readTile(const Element& element, Library& library, Tile& tile) {
    if (const std::string name = element.className(); !name.empty() || tile.place.empty()) {
        tile.className = name;
        tile.place = element.place();
        tile.defaults = library.properties.defaultsOf(name, "tile");
    }
    inherit(tile.properties, library.properties.read(element));
    if (const std::optional<bool> draws = takeSwitch(tile.properties, "pluginDraws")) {
        tile.pluginDraws = draws;
    }
    if (std::optional<ImageReference> image = library.imageOf(element)) {
        tile.image = std::move(image);
        tile.part = {element.real("x"), element.real("y"), element.real("width"),
                     element.real("height")};
    }
    if (const Element* shapes = element.child("objectgroup")) {
        readCollisionShapes(*shapes, library, tile);
    }
    if (const Element* animation = element.child("animation")) {
        for (const Element& frame : animation->children) {
            tile.frames.push_back({frame.whole("tileid", 0, highestId),
                                   frame.whole("duration", 0, std::numeric_limits<int>::max(), 0)});
        }
    }
}

Vec2 readAlignment(const Element& element) {
    const std::size_t chosen = element.choice(
        "objectalignment", {"unspecified", "topleft", "top", "topright", "left", "center", "right",
                            "bottomleft", "bottom", "bottomright"});
    const std::size_t column = chosen == 0 ? 0 : (chosen - 1) % 3;
    const std::size_t row = chosen == 0 ? 2 : (chosen - 1) / 3;
    return {static_cast<float>(column) / 2, static_cast<float>(row) / 2};
}

} // namespace

const Tile& Tileset::tile(int id) const {
    static const Tile plain;
    const auto found = tiles.find(id);
    return found != tiles.end() ? found->second : plain;
}

Tileset readTileset(const Element& element, Library& library) {
    Tileset tileset;
    tileset.name = element.text("name");
    tileset.sheet = library.imageOf(element);
    if (tileset.sheet) {
        tileset.tileWidth = element.whole("tilewidth", 1, longestTileSide);
        tileset.tileHeight = element.whole("tileheight", 1, longestTileSide);
        tileset.margin = element.whole("margin", 0, longestTileSide, 0);
        tileset.spacing = element.whole("spacing", 0, longestTileSide, 0);
    }
    if (const Element* offset = element.child("tileoffset")) {
        tileset.offset = {offset->real("x"), offset->real("y")};
    }
    tileset.alignment = readAlignment(element);
    tileset.fitsGrid = element.choice("tilerendersize", {"tile", "grid"}) == 1;
    tileset.keepsAspect = element.choice("fillmode", {"stretch", "preserve-aspect-fit"}) == 1;
    Properties properties = library.properties.read(element);
    inherit(properties, library.properties.defaultsOf(element.text("class"), "tileset"));
    tileset.pluginDraws = takeSwitch(properties, "pluginDraws");
    for (const Element& child : element.children) {
        if (child.name == "tile") {
            readTile(child, library, tileset.tiles[child.whole("id", 0, highestId)]);
        }
    }
    return tileset;
}

void GidTable::add(const Element& element, Library& library) {
    const int first = element.whole("firstgid", 1, highestId);
    // An empty tileset shares its first id with the next one.
    byFirstGid[static_cast<std::uint32_t>(first)] = &library.tileset(element);
}

std::optional<TileUse> GidTable::find(std::uint32_t gid, Library& library) const {
    if ((gid & idBits) == 0) {
        return TileUse{};
    }
    auto owner = byFirstGid.upper_bound(gid & idBits);
    if (owner == byFirstGid.begin()) {
        return std::nullopt;
    }
    if ((--owner)->second->isEditorAid) {
        return TileUse{};
    }
    const TileUse use{owner->second,
                      static_cast<int>((gid & idBits) - owner->first),
                      {(gid >> 31U) != 0, (gid >> 30U & 1U) != 0, (gid >> 29U & 1U) != 0}};
    return library.still(*use.tileset, use.id, false) ? std::optional{use} : std::nullopt;
}

std::string GidTable::unknown(std::uint32_t gid) const {
    const auto after = byFirstGid.upper_bound(gid & idBits);
    if (after == byFirstGid.begin()) {
        return fmt::format("unknown tile id {}: it is in no tileset", gid & idBits);
    }
    const auto& [first, tileset] = *std::prev(after);
    return fmt::format("unknown tile id {}: the tileset '{}' has no tile {}", gid & idBits,
                       printable(tileset->name, 100), (gid & idBits) - first);
}

} // namespace graft::host::tiled
