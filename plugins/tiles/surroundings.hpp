// Where there is ground within two cells of one.
#pragma once

#include <graft/graft.hpp>

#include <cstdint>

namespace orchard {

class Surroundings {
public:
    explicit Surroundings(graft::Cell cell) {
        // Past the level's edges the ground goes on as it was, so that it shows no rim there.
        const graft::Rect bounds = graft::game().bounds();
        for (int down = -reach; down <= reach; ++down) {
            for (int across = -reach; across <= reach; ++across) {
                const graft::TileInfo tile = graft::game().tile(
                    within(cell.column + across, bounds.x / cell.area.w, bounds.w / cell.area.w),
                    within(cell.row + down, bounds.y / cell.area.h, bounds.h / cell.area.h));
                ground |= tile.solid == graft::sides::all ? bit(across, down) : 0;
                slopes |= tile.isSlope ? bit(across, down) : 0;
            }
        }
    }

    [[nodiscard]] bool isGround(int across, int down) const {
        return ((ground | slopes) & bit(across, down)) != 0;
    }

    /// Whole ground with the same all round it. Ask only about the cell and its neighbours.
    [[nodiscard]] bool isDeep(int across, int down) const {
        const std::uint32_t top =
            bit(across - 1, down - 1) | bit(across, down - 1) | bit(across + 1, down - 1);
        const std::uint32_t block = top | top << side | top << 2 * side;
        return (ground & block) == block;
    }

private:
    static constexpr int reach = 2;
    static constexpr unsigned side = 2 * reach + 1;

    static std::uint32_t bit(int across, int down) {
        return 1U << ((down + reach) * side + across + reach);
    }

    static int within(int index, float first, float count) {
        return static_cast<int>(graft::clamp(static_cast<float>(index), first, first + count - 1));
    }

    std::uint32_t ground = 0;
    std::uint32_t slopes = 0;
};

} // namespace orchard
