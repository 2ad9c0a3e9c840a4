// Finds the overlapping pairs among many rectangles.
#pragma once

#include <graft/geometry.hpp>

#include <cstdint>
#include <vector>

namespace graft::host {

/// Hashed grids, one for each class of size, filled anew each tick. It keeps its memory, so a
/// steady tick allocates nothing.
class SpatialIndex {
public:
    static constexpr std::size_t mostPairs = 1U << 21U;

    struct Pair {
        graft_handle a;
        graft_handle b;
    };

    SpatialIndex();

    void clear();
    /// `box` must be in range.
    void insert(const Rect& box, graft_handle handle) {
        if (box.w >= 0 && box.h >= 0) {
            const float side = box.w > box.h ? box.w : box.h;
            Grid* grid = grids.data();
            while (side > grid->cellSide) {
                ++grid;
            }
            grid->entries.push_back({box.x, box.y, box.right(), box.bottom(), handle});
        }
    }
    /// Each pair once, in no particular order. It stops soon after `mostPairs`.
    const std::vector<Pair>& findPairs();

private:
    struct Entry {
        float left;
        float top;
        float right;
        float bottom;
        graft_handle handle;
    };

    /// Of boxes no larger than a cell, each in the cell of its top left corner.
    struct Grid {
        [[nodiscard]] std::uint32_t bucketOf(const Entry& entry) const;
        void sortIntoBuckets();

        float cellSide = 0; ///< a power of two
        float cellsPerPixel = 0;
        std::vector<Entry> entries{};
        std::vector<Entry> sorted{};
        std::vector<std::uint32_t> homes{};  ///< the bucket of each of `entries`
        std::vector<std::uint32_t> starts{}; ///< of each bucket in `sorted`
        std::uint32_t mask = 0;
        std::uint32_t rowStride = 0;
    };

    void pairWith(const Entry& entry, const Grid& grid, std::uint32_t from, std::uint32_t to);
    void pairWithBuckets(const Entry& entry, const Grid& grid, std::uint32_t first,
                         std::uint32_t count);
    void pairWithin(const Grid& grid);
    void pairAcross(const Grid& smaller, const Grid& larger);

    std::vector<Grid> grids; ///< the smallest cells first
    std::vector<Pair> pairs;
};

} // namespace graft::host
