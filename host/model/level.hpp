// A level as plain data, whatever file it came from. It names types but knows none.
#pragma once

#include "base/value.hpp"
#include "model/map_art.hpp"
#include "model/progress.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace graft::host {

/// A collision shape.
struct Outline {
    std::vector<graft_vec2> points;
    bool isClosed = true;
};

/// Where one of a Tiled map's objects is.
struct Placement {
    std::string name;
    graft_rect box{};
    /// If not, the object keeps its type's size, and stands on the middle of the box's bottom edge.
    bool setsSize = false;
    bool isMirrored = false;
    std::vector<graft_vec2> path; ///< a polyline's or polygon's points, in the level
    std::optional<Look> look;     ///< of a tile object, in the level
};

/// A type with properties: an entry of a legend, a kind of tile in a map, or a map's object.
struct Prefab {
    /// Empty for what a map gives no class: it collides by its outlines, if it has any.
    std::string type;
    /// Sorted by name. An ability's have its prefix: `gravity.scale`.
    std::vector<NamedValue> properties;
    /// What other objects' properties call it, and what its objects' stable ids are made from:
    /// the entry's `id`, or else its character; or the id that Tiled gave the object.
    std::string key;
    /// `file:line:column`, for messages.
    std::string source;

    /// In the level if it has a placement, and otherwise from the cell's top left corner.
    std::vector<Outline> outlines{};
    graft_vec2 shift{}; ///< from the grid, of the cells that have it
    Flips flips{};      ///< of the map's art for a tile, which its type's shape follows
    bool isDrawnByPlugin = true;
    bool isHidden = false;
    std::optional<Placement> placement{};
    std::vector<std::string> propertySources{}; ///< for each property; empty if it is `source`
    /// How many of the properties, from the first, are defaults from a Tiled project. Each group is
    /// sorted, and the defaults give way to the others and to the object's shape.
    std::uint32_t classDefaults = 0;
    /// For each property, its name in a Tiled enum that is saved as a number; otherwise empty.
    std::vector<std::string> propertyChoices{};
};

/// The name by which a plugin knows the level that has this unique key.
struct LevelAlias {
    std::string plugin;
    std::string name;
    std::string key;
};

/// In a text level, one of the things after the first in a cell.
struct StackedThing {
    std::uint32_t cell = 0;   ///< in `Level::cells`
    std::uint32_t prefab = 0; ///< in `Level::prefabs`
};

struct Level {
    static constexpr std::uint32_t longestSide = 16384;
    static constexpr std::uint32_t mostCells = 1U << 25U;
    static constexpr std::uint32_t mostPrefabs = 30000;

    /// What the flags of its gems and its objects' stable names are made from.
    [[nodiscard]] std::string uniqueKey() const { return keyPrefix.value_or("") + key; }

    std::string name;
    std::string key; ///< its file's name without the extension
    /// `PLUGIN/` for a mod's level, and `./` for a loose file that is named like a shipped level.
    /// With none, every plugin knows every level by its `key`.
    std::optional<std::string> keyPrefix;
    std::vector<LevelAlias> aliases; ///< filled in on its way to a world
    Setup setup;
    /// The level that follows, as its author wrote it; empty if none does.
    std::string next;
    std::string music;                     ///< a tune's name; empty for silence
    std::uint32_t gems = 0;                ///< how many are hidden in it, for the level list
    std::uint32_t background = 0x1b1f33ff; ///< 0xRRGGBBAA
    std::uint32_t viewWidth = 320;
    std::uint32_t viewHeight = 180;
    std::uint32_t cellWidth = 16;
    std::uint32_t cellHeight = 16;
    std::int32_t firstColumn = 0;
    std::int32_t firstRow = 0;
    std::uint32_t columns = 0;
    std::uint32_t rows = 0;
    std::vector<Prefab> prefabs;
    /// A text level's, row by row: 0 is empty, and n is `prefabs[n - 1]`.
    std::vector<std::uint16_t> cells;
    std::vector<StackedThing> stacked; ///< by cell
    /// It is being edited, so a property that does not fit is only a warning.
    bool isDraft = false;

    // The rest is a Tiled map's.
    bool isTiled = false;
    bool hasOwnBackground = true;
    std::vector<Layer> layers; ///< from the back
    std::vector<TileArt> arts;
    graft_vec2 parallaxOrigin{};
    graft_rect pictureArea{};          ///< what Tiled exports as an image
    std::vector<std::string> warnings; ///< of what the reader passed over
};

/// Whether a class has the form of a type's name, `plugin.type`. Other games' seldom do.
[[nodiscard]] inline bool isTypeName(const std::string& name) {
    return name.find('.') != std::string::npos;
}

/// The key of the map's object that has this id, or else of the only one with this name. Empty if
/// there is none.
[[nodiscard]] inline std::string keyOfObject(const Level& level, const std::string& idOrName) {
    std::vector<const Prefab*> named;
    for (const Prefab& prefab : level.prefabs) {
        if (prefab.placement && prefab.key == idOrName) {
            return prefab.key;
        }
        if (prefab.placement && !idOrName.empty() && prefab.placement->name == idOrName) {
            named.push_back(&prefab);
        }
    }
    return named.size() == 1 ? named.front()->key : std::string{};
}

} // namespace graft::host
