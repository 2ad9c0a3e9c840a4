// What a Tiled map draws: its layers, as plain data. None of it changes in play.
#pragma once

#include "base/blend.hpp"

#include <graft/geometry.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace graft::host {

/// Cells in square blocks, of which only those that hold something are kept.
struct CellBlocks {
    static constexpr int side = 16;
    static constexpr std::size_t area = std::size_t{side} * side;

    std::vector<std::int64_t> keys;   ///< sorted, which is reading order
    std::vector<std::uint16_t> cells; ///< `area` for each key, row by row

    [[nodiscard]] static std::int64_t keyOf(int column, int row) {
        return (std::int64_t{row >> 4} << 32) + (column >> 4) + (std::int64_t{1} << 31);
    }
    [[nodiscard]] static int firstColumn(std::int64_t key) {
        return static_cast<int>((key & 0xffffffff) - (std::int64_t{1} << 31)) * side;
    }
    [[nodiscard]] static int firstRow(std::int64_t key) {
        return static_cast<int>(key >> 32) * side;
    }
    [[nodiscard]] static std::size_t indexInBlock(int column, int row) {
        return static_cast<std::size_t>(row & (side - 1)) * side + (column & (side - 1));
    }

    /// The block that holds a cell; null if it is empty.
    [[nodiscard]] const std::uint16_t* blockAt(int column, int row) const {
        const auto found = std::lower_bound(keys.begin(), keys.end(), keyOf(column, row));
        return found != keys.end() && *found == keyOf(column, row)
                   ? &cells[static_cast<std::size_t>(found - keys.begin()) * area]
                   : nullptr;
    }

    /// Calls `visit(column, row, value)` for each cell that is not 0.
    template <class Visit> void forEach(const Visit& visit) const {
        const std::uint16_t* cell = cells.data();
        for (const std::int64_t key : keys) {
            const int left = firstColumn(key);
            const int top = firstRow(key);
            for (int i = 0; i < side * side; ++i, ++cell) {
                if (*cell != 0) {
                    visit(left + i % side, top + i / side, *cell);
                }
            }
        }
    }
};

struct ArtFrame {
    std::uint32_t image = 0; ///< in `LevelFile::pictures`
    graft_rect source{};
    std::uint32_t milliseconds = 0; ///< 0 stays for good
};

struct TileArt {
    std::vector<ArtFrame> frames; ///< at least one
    graft_vec2 offset{};          ///< in the image's pixels
    bool keepsAspect = false;
};

/// The diagonal one is made first.
struct Flips {
    bool horizontal = false;
    bool vertical = false;
    bool diagonal = false;
};

/// A tile's art, fitted to a box.
struct Look {
    std::uint32_t art = 0; ///< in `Level::arts`
    Flips flips{};
    graft_rect box{};
    float angle = 0; ///< in radians, clockwise about the box's centre
    graft_color color = 0xffffffff;
    Blend blend = Blend::normal;
};

struct ArtFit {
    Vec2 center;
    Vec2 scale;
};

/// Where Tiled puts a picture of `size` that is drawn in `box`. One that is flipped diagonally
/// keeps to the box's bottom left corner.
[[nodiscard]] inline ArtFit fitArt(const Rect& box, Vec2 size, Vec2 offset, bool keepsAspect,
                                   Flips flips) {
    Vec2 scale{box.w / size.x, box.h / size.y};
    if (keepsAspect) {
        scale.x = scale.y = std::min(scale.x, scale.y);
    }
    const float swap = flips.diagonal ? (box.h - box.w) / 2 : 0;
    return {box.center() + Vec2{offset.x * scale.x + swap, offset.y * scale.y + swap}, scale};
}

struct LayerTile {
    Look look;                ///< its box is from the cell's top left corner
    std::uint32_t prefab = 0; ///< n is `Level::prefabs[n - 1]`; 0 if it takes no part in play
};

struct TileLayer {
    CellBlocks cells; ///< n is `tiles[n - 1]`
    std::vector<LayerTile> tiles;
    std::uint32_t id = 0; ///< what the stable ids of objects in its cells are made from
    /// The layer's offset in whole cells, which its tiles play at; their prefabs have the rest.
    std::int32_t columnShift = 0;
    std::int32_t rowShift = 0;
    float overhang = 0; ///< how far a tile's art may reach out of its cell
    bool isDrawnLeftward = false;
    bool isDrawnUpward = false;
};

struct ImageLayer {
    std::uint32_t image = 0;
    graft_vec2 size{};
    graft_color color = 0xffffffff;
    bool repeatsAcross = false;
    bool repeatsDown = false;
    Blend blend = Blend::normal;
};

/// A text object, as a draw command gives it.
struct Caption {
    std::string text;
    graft_rect box{};
    graft_color color = 0x000000ff;
    std::uint32_t flags = 0; ///< GRAFT_DRAW_*
    std::uint8_t scale = 1;
    float angle = 0;
};

struct LayerObject {
    std::variant<Look, Caption> shown;
    std::uint32_t prefab = 0; ///< as in a LayerTile
};

struct ObjectLayer {
    std::vector<LayerObject> objects; ///< in drawing order
};

struct Layer {
    std::variant<TileLayer, ImageLayer, ObjectLayer> content;
    graft_vec2 offset{};
    graft_vec2 parallax{1, 1};
    std::int32_t depth = 0; ///< the layer of its draw commands
    bool isVisible = true;
};

} // namespace graft::host
