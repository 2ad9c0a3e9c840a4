// Finds the overlapping pairs among many rectangles.
#pragma once

#include "world/physics/lanes.hpp"

#include <graft/geometry.hpp>

#include <array>
#include <cstdint>
#include <vector>

namespace graft::host {

/// Hashed grids, one for each class of size. It keeps its memory, so a steady tick allocates
/// nothing.
class SpatialIndex {
public:
    static constexpr std::size_t mostPairs = 1U << 21U;

    struct Pair {
        graft_handle a;
        graft_handle b;
    };

    /// Left, top, right and bottom.
    using Box = lanes::Floats;

    SpatialIndex();

    [[nodiscard]] static Box boxOf(const Rect& box) {
        return Box{box.x, box.y, box.right(), box.bottom()};
    }
    /// Of the grid that takes a box whose longer side is this.
    [[nodiscard]] static float cellSideFor(float side) {
        float cell = smallestCell;
        while (side > cell) {
            cell *= growth;
        }
        return cell;
    }

    void clear();
    /// `box` must be in range.
    void insert(const Rect& box, graft_handle handle) {
        if (box.w >= 0 && box.h >= 0) {
            const float side = box.w > box.h ? box.w : box.h;
            Grid* grid = grids.data();
            while (side > grid->cellSide) {
                ++grid;
            }
            grid->boxes.push_back(boxOf(box));
            grid->handles.push_back(handle);
        }
    }
    /// Each pair once, in no particular order. It stops soon after `mostPairs`.
    const std::vector<Pair>& findPairs();
    /// After `findPairs`: each box of `seekers`, as `a`, with each here that it overlaps. A pair
    /// may come twice.
    const std::vector<Pair>& findPairsWith(const SpatialIndex& seekers);

private:
    static constexpr float smallestCell = 32;
    /// Few classes, since each box looks in all the larger ones that are in use.
    static constexpr float growth = 4;

    /// Of boxes no larger than a cell, each in the cell of its top left corner.
    struct Grid {
        [[nodiscard]] std::uint32_t bucketOf(Box box) const;
        /// Starts fetching the buckets round one box, and the boxes round another.
        void expect(Box later, Box sooner) const;
        void sortIntoBuckets();

        float cellSide = 0; ///< a power of two
        float cellsPerPixel = 0;
        std::vector<Box> boxes{};
        std::vector<graft_handle> handles{};
        std::vector<std::uint32_t> homes{};  ///< the bucket of each box
        std::vector<std::uint32_t> order{};  ///< the boxes' indexes, by bucket
        std::vector<std::uint32_t> starts{}; ///< of each bucket in `order`
        /// Each side of the boxes in that order, with spare lanes at the end.
        std::array<std::vector<float>, 4> sides{};
        std::uint32_t mask = 0;
        std::uint32_t rowStride = 0;
    };

    /// A box that looks for partners.
    struct Query {
        Box box;
        std::size_t index; ///< in its grid
    };

    // These add a seeker's index and a place in `order`, which `nameFrom` turns into handles.
    void pairWith(const Query& seeker, const Grid& grid, std::uint32_t from, std::uint32_t to);
    void pairWithBuckets(const Query& seeker, const Grid& grid, std::uint32_t first,
                         std::uint32_t count);
    void pairWithin(const Grid& grid);
    void pairAcross(const Grid& seekers, const Grid& sought);
    void nameFrom(std::size_t first, const Grid& seekers, const Grid& sought);

    std::vector<Grid> grids; ///< the smallest cells first
    std::vector<Pair> pairs;
};

} // namespace graft::host
