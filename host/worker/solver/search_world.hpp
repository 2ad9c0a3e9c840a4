// A world that a search can step, save and set back.
#pragma once

#include "model/search_order.hpp"
#include "world/snapshot/image.hpp"

#include <algorithm>
#include <cmath>

namespace graft::host::searching {

// A search counts cells from the level's top left corner, wherever that is.

/// Its columns and rows; at least one of each.
[[nodiscard]] inline GridCell extentOf(const TileGrid& grid) {
    const Rect bounds = grid.bounds();
    return {std::max(static_cast<int>(std::lround(bounds.w / grid.across.cellSize)), 1),
            std::max(static_cast<int>(std::lround(bounds.h / grid.down.cellSize)), 1)};
}

/// The nearest, for a point outside the level.
[[nodiscard]] inline GridCell cellIn(const TileGrid& grid, Vec2 point) {
    const auto along = [](float offset, float side, int count) {
        const double cells = double{offset} / double{side};
        return cells > 0 ? static_cast<int>(std::min(cells, count - 1.0)) : 0;
    };
    const GridCell extent = extentOf(grid);
    const Vec2 offset = point - grid.bounds().corner();
    return {along(offset.x, grid.across.cellSize, extent.column),
            along(offset.y, grid.down.cellSize, extent.row)};
}

/// Whether it is small enough for a search to look at every cell before it begins.
[[nodiscard]] inline bool isSmallEnoughToScan(const TileGrid& grid) {
    constexpr std::int64_t mostCells = 1 << 19;
    const GridCell extent = extentOf(grid);
    return std::int64_t{extent.column} * extent.row <= mostCells;
}

/// A world's state, with the buttons that were down, since only a change is a press.
struct SavedWorld {
    WorldImage image;
    Buttons held = 0;
};

/// The player is whatever the camera follows.
struct PlayerMotion {
    Rect box;
    Vec2 velocity;
    bool isGrounded = false;
};

class SearchWorld {
public:
    enum class Outcome {
        playing,
        won,
        finishedWithoutFlags, ///< of a required flag
        died,
        left, ///< by a door, or by falling out of the level for good
    };

    SearchWorld(World& played, const SearchOrder& order);

    Outcome step(Buttons buttons);
    [[nodiscard]] SavedWorld save() const;
    void load(const SavedWorld& savedWorld);
    void moveTo(Vec2 feet);

    [[nodiscard]] World& world() const { return current; }
    [[nodiscard]] const Slot* player() const {
        return current.registry.find(current.camera.target);
    }
    /// As it last was, if the player is gone.
    [[nodiscard]] const PlayerMotion& motion() const { return lastMotion; }
    [[nodiscard]] GridCell cellOf(Vec2 point) const { return cellIn(current.grid, point); }
    [[nodiscard]] GridCell cell() const { return cellOf(lastMotion.box.center()); }
    [[nodiscard]] Buttons held() const { return lastButtons; }
    [[nodiscard]] double flag(std::uint64_t id) const;
    [[nodiscard]] double deaths() const { return flag(deathsFlag); }
    [[nodiscard]] const std::vector<SavedFlag>& required() const { return wanted; }
    [[nodiscard]] std::uint64_t ticksRun() const { return ticks; }

private:
    void readMotion();

    World& current;
    std::vector<std::pair<std::string, Buttons>> actions; ///< sorted, as an Input is
    std::vector<SavedFlag> wanted;
    std::uint64_t deathsFlag;
    Input input;
    Buttons lastButtons = 0;
    PlayerMotion lastMotion;
    const TypeInfo* playerType = nullptr;
    const Field* groundField = nullptr;
    std::uint64_t ticks = 0;
};

} // namespace graft::host::searching
