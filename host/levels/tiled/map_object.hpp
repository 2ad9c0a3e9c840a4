// An object as a file gives it: in a layer, in a template, or as a tile's collision shape.
#pragma once

#include "levels/tiled/custom_properties.hpp"
#include "model/level.hpp"

#include <graft/geometry.hpp>

#include <optional>

namespace graft::host::tiled {

struct Tileset;

/// A tile, and how a cell or an object turns it.
struct TileUse {
    const Tileset* tileset = nullptr; ///< null for no tile
    int id = 0;
    Flips flips{};
};

struct MapText {
    enum class Align { start, middle, end };

    std::string words;
    graft_color color = 0x000000ff;
    std::uint8_t scale = 1; ///< of the game's font
    bool wraps = false;
    Align across = Align::start;
    Align down = Align::start;
};

struct MapObject {
    enum class Shape { rectangle, point, ellipse, capsule, polygon, polyline, text };

    std::string name;
    std::string className;
    Properties properties;
    Vec2 position;
    Vec2 size;
    float degrees = 0; ///< clockwise about `position`
    float opacity = 1;
    bool isVisible = true;
    Shape shape = Shape::rectangle;
    std::vector<Vec2> points; ///< from `position`
    MapText text;
    TileUse tile;

    /// A point given from `position`, turned with the object.
    [[nodiscard]] Vec2 placed(Vec2 point) const;
    [[nodiscard]] float radians() const;
    /// Nothing for what has no extent to collide with.
    [[nodiscard]] std::optional<Outline> outline() const;
};

/// Reads all but the tile. `object` is what its template gives, which the element overrides.
[[nodiscard]] MapObject readObject(const Element& element, PropertyReader& properties,
                                   MapObject object = {});

[[nodiscard]] Rect boundsOf(const std::vector<graft_vec2>& points);

} // namespace graft::host::tiled
