#include "world/physics/spatial_index.hpp"

#include "world/objects/pool.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <span>

namespace graft::host {

SpatialIndex::SpatialIndex() {
    grids.push_back({smallestCell, 1 / smallestCell});
    while (grids.back().cellSide < GRAFT_COORDINATE_LIMIT) {
        const float side = grids.back().cellSide * growth;
        grids.push_back({side, 1 / side});
    }
}

void SpatialIndex::clear() {
    for (Grid& grid : grids) {
        grid.boxes.clear();
        grid.handles.clear();
    }
}

const std::vector<SpatialIndex::Pair>& SpatialIndex::findPairs() {
    pairs.clear();
    for (auto grid = grids.begin(); grid != grids.end(); ++grid) {
        if (!grid->boxes.empty()) {
            grid->sortIntoBuckets();
            const std::size_t within = pairs.size();
            pairWithin(*grid);
            nameFrom(within, *grid, *grid);
            for (auto smaller = grids.begin(); smaller != grid; ++smaller) {
                const std::size_t across = pairs.size();
                pairAcross(*smaller, *grid);
                nameFrom(across, *smaller, *grid);
            }
        }
    }
    return pairs;
}

const std::vector<SpatialIndex::Pair>& SpatialIndex::findPairsWith(const SpatialIndex& seekers) {
    pairs.clear();
    for (const Grid& grid : grids) {
        for (const Grid& theirs : seekers.grids) {
            if (const std::size_t first = pairs.size(); !grid.boxes.empty()) {
                pairAcross(theirs, grid);
                nameFrom(first, theirs, grid);
            }
        }
    }
    return pairs;
}

// Done after the search, in which a mispredicted branch would wait for each handle in turn.
void SpatialIndex::nameFrom(std::size_t first, const Grid& seekers, const Grid& sought) {
    for (Pair& pair : std::span{pairs}.subspan(first)) {
        pair = {seekers.handles[pair.a], sought.handles[sought.order[pair.b]]};
    }
}

inline std::uint32_t SpatialIndex::Grid::bucketOf(Box box) const {
    const lanes::Ints cell = lanes::floor(box * cellsPerPixel);
    return (static_cast<std::uint32_t>(cell[0]) + static_cast<std::uint32_t>(cell[1]) * rowStride) &
           mask;
}

inline void SpatialIndex::Grid::expect(Box later, Box sooner) const {
    const std::uint32_t laterHome = bucketOf(later) - 1;
    const std::uint32_t soonerHome = bucketOf(sooner) - 1;
    for (const std::uint32_t row : {0 - rowStride, 0U, rowStride}) {
        fetchEarly(&starts[(laterHome + row) & mask]);
        for (const std::vector<float>& side : sides) {
            fetchEarly(&side[starts[(soonerHome + row) & mask]]);
        }
    }
}

void SpatialIndex::Grid::sortIntoBuckets() {
    const auto count = static_cast<std::uint32_t>(boxes.size());
    const std::uint32_t buckets = std::bit_ceil(2 * count + 16);
    mask = buckets - 1;
    // The golden section spreads rows evenly, and gives a cell's nine neighbours distinct buckets.
    rowStride = static_cast<std::uint32_t>(buckets * 0.381966) | 1U;
    starts.assign(buckets + 1, 0);
    homes.resize(count);
    std::ranges::transform(boxes, homes.begin(), [this](Box box) { return bucketOf(box); });
    for (const std::uint32_t home : homes) {
        ++starts[home];
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    order.resize(count);
    for (std::uint32_t i = 0; i < count; ++i) {
        order[--starts[homes[i]]] = i;
    }
    for (std::vector<float>& side : sides) {
        side.resize(count + lanes::count);
    }
    for (std::uint32_t i = 0; i < count; ++i) {
        const Box box = boxes[order[i]];
        for (std::uint32_t side = 0; side < sides.size(); ++side) {
            sides[side][i] = box[side];
        }
    }
}

// Few ranges have more boxes than there are lanes, so testing that many at once, even in an empty
// range, leaves no unpredictable branch.
inline void SpatialIndex::pairWith(const Query& seeker, const Grid& grid, std::uint32_t from,
                                   std::uint32_t to) {
    const auto& [lefts, tops, rights, bottoms] = grid.sides;
    const Box box = seeker.box;
    do {
        const lanes::Ints hits =
            (lanes::load(&lefts[from]) < box[2]) & (lanes::load(&tops[from]) < box[3]) &
            (lanes::load(&rights[from]) > box[0]) & (lanes::load(&bottoms[from]) > box[1]) &
            (lanes::Ints{0, 1, 2, 3} < static_cast<std::int32_t>(to - from));
        for (std::uint32_t bits = lanes::bitsOf(hits); bits != 0; bits &= bits - 1) {
            pairs.push_back({seeker.index, from + std::countr_zero(bits)});
        }
        from += lanes::count;
    } while (from < to);
}

// The cells of a row have neighbouring buckets, which may wrap round.
inline void SpatialIndex::pairWithBuckets(const Query& seeker, const Grid& grid,
                                          std::uint32_t first, std::uint32_t count) {
    const std::uint32_t from = first & grid.mask;
    const std::uint32_t to = std::min(from + count, grid.mask + 1);
    pairWith(seeker, grid, grid.starts[from], grid.starts[to]);
    if (to - from < count) [[unlikely]] {
        pairWith(seeker, grid, 0, grid.starts[count - (to - from)]);
    }
}

// With half of the neighbours: the others find this box from their side.
[[gnu::flatten]] void SpatialIndex::pairWithin(const Grid& grid) {
    const auto& [lefts, tops, rights, bottoms] = grid.sides;
    for (std::uint32_t i = 0; i < grid.order.size() && pairs.size() <= mostPairs; ++i) {
        const Query seeker{Box{lefts[i], tops[i], rights[i], bottoms[i]}, grid.order[i]};
        const std::uint32_t home = grid.bucketOf(seeker.box);
        pairWith(seeker, grid, i + 1, grid.starts[std::min(home + 2, grid.mask + 1)]);
        if (home == grid.mask) [[unlikely]] {
            pairWithBuckets(seeker, grid, 0, 1);
        }
        pairWithBuckets(seeker, grid, home + grid.rowStride - 1, 3);
    }
}

// A seeker that is larger than a cell may meet a box twice, since rows can share buckets.
[[gnu::flatten]] void SpatialIndex::pairAcross(const Grid& seekers, const Grid& sought) {
    constexpr std::int64_t handful = 8;
    constexpr std::size_t ahead = 4;
    const auto count = static_cast<std::uint32_t>(sought.boxes.size());
    for (std::size_t i = 0; i < seekers.boxes.size() && pairs.size() <= mostPairs; ++i) {
        if (i + 2 * ahead < seekers.boxes.size()) {
            sought.expect(seekers.boxes[i + 2 * ahead], seekers.boxes[i + ahead]);
        }
        const Query seeker{seekers.boxes[i], i};
        // What reaches it has its corner in these cells.
        const lanes::Ints cells =
            lanes::floor(seeker.box * sought.cellsPerPixel) - lanes::Ints{1, 1, 0, 0};
        const auto columns = static_cast<std::uint32_t>(cells[2] - cells[0] + 1);
        if (count <= std::max(handful, std::int64_t{columns} * (cells[3] - cells[1] + 1))) {
            pairWith(seeker, sought, 0, count);
            continue;
        }
        for (int row = cells[1]; row <= cells[3]; ++row) {
            pairWithBuckets(seeker, sought,
                            static_cast<std::uint32_t>(cells[0]) +
                                static_cast<std::uint32_t>(row) * sought.rowStride,
                            columns);
        }
    }
}

} // namespace graft::host
