// What the readers of a map's layers share while they fill a Level.
#pragma once

#include "levels/tiled/custom_properties.hpp"
#include "levels/tiled/library.hpp"
#include "model/level.hpp"

#include <array>
#include <map>
#include <set>
#include <tuple>

namespace graft::host::tiled {

/// A layer's settings, with those of the groups around it.
struct LayerStyle {
    double offsetX = 0;
    double offsetY = 0;
    Vec2 parallax{1, 1};
    double opacity = 1;
    std::array<double, 4> tint{1, 1, 1, 1}; ///< red, green, blue and alpha
    Blend blend = Blend::normal;            ///< the layer's own: a group has none
    bool isVisible = true;
    bool isDecoration = false;
    std::optional<bool> pluginDraws;
    std::optional<int> depth;
    std::string className; ///< of what has none of its own
    std::string classPlace;
    Properties properties; ///< for that class

    [[nodiscard]] Vec2 offset() const {
        return {static_cast<float>(offsetX), static_cast<float>(offsetY)};
    }
    [[nodiscard]] bool isTinted() const { return tint != std::array<double, 4>{1, 1, 1, 1}; }
    /// The tint and the opacity.
    [[nodiscard]] graft_color color(double ownOpacity = 1) const;
};

struct MapBuilder {
    /// Of all tile layers.
    static constexpr std::size_t mostCells = std::size_t{1} << 28U;
    /// In blocks that are not empty. A world process must have room for a few copies of them.
    static constexpr std::size_t mostKeptCells = std::size_t{5} << 24U;
    static constexpr std::size_t mostObjects = std::size_t{1} << 18U;
    /// Of the properties and outlines that tiles and templates hand on to what uses them.
    static constexpr std::size_t mostInheritedBytes = 128 * mebibyte;

    MapBuilder(MapFiles& files, const Element& root) : library(files, root) {}

    [[nodiscard]] Vec2 cellSize() const {
        return {static_cast<float>(level.cellWidth), static_cast<float>(level.cellHeight)};
    }
    /// The size of a tile's own picture.
    Vec2 sizeOf(const TileUse& use);
    Look lookOf(const TileUse& use, const Rect& box, const LayerStyle& style);
    /// The tile's collision shapes, where they are when it is drawn in `box`.
    std::vector<Outline> outlinesOf(const TileUse& use, const Rect& box);
    /// For a class and properties that a tile or an object has, on top of its layer's.
    /// `kind` is `tile` or `object`.
    [[nodiscard]] Prefab prefabOf(const std::string& className, const std::string& kind,
                                  Properties properties, const std::string& place,
                                  const LayerStyle& style);
    /// Gives its number, from 1.
    std::uint32_t add(Prefab prefab, const Element& user);
    /// Makes the world warn of an unknown class, even though its layer's class is used instead.
    void noteForeignClass(const std::string& name, const std::string& place, const Element& user);

    Level level;
    Library library;
    GidTable gids;
    bool isInfinite = false;
    std::size_t keptCells = 0;
    std::size_t objects = 0;
    std::size_t inheritedBytes = 0;
    std::map<std::tuple<const Tileset*, int, bool>, std::uint32_t> arts;
    std::map<std::string, std::uint32_t> tilePrefabs; ///< by all that tells them apart
    std::set<std::string> foreignClasses;
    std::set<std::string> objectKeys;
};

/// Whether a typed tile's look is its plugin's. `ofClass` is what its class says.
[[nodiscard]] bool pluginDraws(const TileUse& use, std::optional<bool> ofClass,
                               const LayerStyle& style);

[[nodiscard]] TileLayer readTileLayer(const Element& element, const LayerStyle& style,
                                      MapBuilder& map);
[[nodiscard]] ObjectLayer readObjectLayer(const Element& element, const LayerStyle& style,
                                          MapBuilder& map);

/// Takes in a map's own properties, which say what a text level's keys do.
/// The level has its objects by now. Another game may use the same names in its own way, so a
/// value that does not fit is a warning.
void applySettings(const Properties& properties, Level& level);

} // namespace graft::host::tiled
