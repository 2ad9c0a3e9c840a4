// What rock and roots share: each quarter of a cell is cut from a pattern, by its neighbours.
#pragma once

#include "ground_art.hpp"

#include <graft/graft.hpp>

namespace orchard::caves {

/// The tiles round a cell. Past the level's edges they go on as they were, and so show no rim.
class Neighbours {
public:
    explicit Neighbours(graft::Cell middle) : cell(middle), level(graft::game().bounds().size()) {}

    [[nodiscard]] graft::TileInfo at(int across, int down) const {
        return graft::game().tile(within(cell.column + across, level.x / cell.area.w),
                                  within(cell.row + down, level.y / cell.area.h));
    }

private:
    static int within(int index, float count) {
        return static_cast<int>(graft::clamp(static_cast<float>(index), 0, count - 1));
    }

    graft::Cell cell;
    graft::Vec2 level;
};

/// The cells within two of one that are of a piece with it.
class Mass {
public:
    template <class Test> Mass(graft::Cell middle, Test belongs) : cell(middle) {
        const Neighbours around{cell};
        for (int index = 0; index < side * side; ++index) {
            const bool isPart = belongs(around.at(index % side - 2, index / side - 2));
            parts |= isPart ? 1U << index : 0;
        }
    }

    [[nodiscard]] bool has(int across, int down) const { return hasAll(1, across, down); }

    /// Whether a neighbour is closed in on all sides.
    [[nodiscard]] bool isDeep(int across, int down) const {
        return hasAll(0b00111'00111'00111, across - 1, down - 1);
    }

    [[nodiscard]] bool isBuried() const { return parts == (1U << side * side) - 1; }

    void draw(const graft::Canvas& canvas, graft::Texture pattern, graft::Color tint = {}) const {
        const bool isBehind = isDeep(0, 0);
        const graft::Vec2 inPattern{
            wrapped(static_cast<float>(cell.column) * 2 * quarterSide, float{patternSide}),
            wrapped(static_cast<float>(cell.row) * 2 * quarterSide, float{patternSide}) +
                (isBehind ? patternSide : 0.F)};
        const auto drawPart = [&](Rim rim, graft::Vec2 start, float share) {
            const graft::Vec2 shift = pointAt(static_cast<int>(rim) * patternSide, 0);
            const graft::Vec2 offset{start.x * cell.area.w, start.y * cell.area.h};
            canvas.draw(pattern,
                        {inPattern + shift + start * 2 * quarterSide,
                         graft::Vec2{2, 2} * quarterSide * share},
                        graft::Rect{cell.area.corner() + offset, cell.area.size() * share},
                        {.tint = tint});
        };
        if (isBuried()) {
            drawPart(Rim::none, {}, 1);
            return;
        }
        for (const int y : {0, 1}) {
            for (const int x : {0, 1}) {
                drawPart(rimToward(2 * x - 1, 2 * y - 1, isBehind), pointAt(x, y) / 2, 0.5F);
            }
        }
    }

private:
    static constexpr int side = 5;

    [[nodiscard]] bool hasAll(std::uint32_t shape, int left, int top) const {
        const std::uint32_t placed = shape << ((top + 2) * side + left + 2);
        return (parts & placed) == placed;
    }

    [[nodiscard]] Rim rimToward(int across, int down, bool isBehind) const {
        const auto goesOn = [&](int x, int y) { return isBehind ? isDeep(x, y) : has(x, y); };
        if (!goesOn(0, down)) {
            return goesOn(across, 0) ? Rim::level : Rim::corner;
        }
        if (!goesOn(across, 0)) {
            return Rim::upright;
        }
        return goesOn(across, down) ? Rim::none : Rim::nook;
    }

    graft::Cell cell;
    std::uint32_t parts = 0;
};

class Ground : public graft::Tile {
public:
    [[nodiscard]] graft::TileShape shape() const override { return {.solid = graft::sides::all}; }

protected:
    /// Scatters moss, fungi and rootlets over the floors and ceilings that are bare.
    void drawGrowth(const graft::Canvas& canvas, graft::Cell cell) const {
        for (const int down : {-1, 1}) {
            const auto variant =
                static_cast<int>(noise(cell.column, cell.row * down) * 3 * growthKinds);
            if (variant < 2 * growthKinds && Neighbours{cell}.at(0, down).type.empty()) {
                const float top = down < 0 ? 1 - growthArt.frameSize.y : cell.area.h - 1;
                canvas.draw(growth, growthArt.frame(variant / 2, down < 0 ? 0 : 1),
                            cell.area.corner() + graft::Vec2{2, top}, {.flipX = variant % 2 == 0});
            }
        }
    }

private:
    graft::Texture growth = growthArt.texture();
};

} // namespace orchard::caves
