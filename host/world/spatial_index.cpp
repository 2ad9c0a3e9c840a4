#include "world/spatial_index.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace graft::host {
namespace {

std::uint32_t floorOf(float cells) {
    const int truncated = static_cast<int>(cells);
    return static_cast<std::uint32_t>(truncated - (static_cast<float>(truncated) > cells ? 1 : 0));
}

} // namespace

SpatialIndex::SpatialIndex() {
    // Few classes, since each box looks in all the larger ones that are in use.
    constexpr float growth = 4;
    grids.push_back({32, 1.F / 32});
    while (grids.back().cellSide < GRAFT_COORDINATE_LIMIT) {
        const float side = grids.back().cellSide * growth;
        grids.push_back({side, 1 / side});
    }
}

void SpatialIndex::clear() {
    for (Grid& grid : grids) {
        grid.entries.clear();
    }
}

const std::vector<SpatialIndex::Pair>& SpatialIndex::findPairs() {
    pairs.clear();
    for (auto grid = grids.begin(); grid != grids.end(); ++grid) {
        if (!grid->entries.empty()) {
            grid->sortIntoBuckets();
            pairWithin(*grid);
            for (auto smaller = grids.begin(); smaller != grid; ++smaller) {
                pairAcross(*smaller, *grid);
            }
        }
    }
    return pairs;
}

std::uint32_t SpatialIndex::Grid::bucketOf(const Entry& entry) const {
    return (floorOf(entry.left * cellsPerPixel) + floorOf(entry.top * cellsPerPixel) * rowStride) &
           mask;
}

void SpatialIndex::Grid::sortIntoBuckets() {
    const std::uint32_t buckets =
        std::bit_ceil(static_cast<std::uint32_t>(2 * entries.size() + 16));
    mask = buckets - 1;
    // The golden section spreads rows evenly, and gives a cell's nine neighbours distinct buckets.
    rowStride = static_cast<std::uint32_t>(buckets * 0.381966) | 1U;
    starts.assign(buckets + 1, 0);
    homes.resize(entries.size());
    for (std::size_t i = 0; i < entries.size(); ++i) {
        homes[i] = bucketOf(entries[i]);
    }
    for (const std::uint32_t home : homes) {
        ++starts[home];
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    sorted.resize(entries.size());
    for (std::size_t i = 0; i < entries.size(); ++i) {
        sorted[--starts[homes[i]]] = entries[i];
    }
}

inline void SpatialIndex::pairWith(const Entry& entry, const Grid& grid, std::uint32_t from,
                                   std::uint32_t to) {
    for (std::uint32_t i = from; i < to; ++i) {
        const Entry& other = grid.sorted[i];
        // One branch, which is seldom taken, in place of four that cannot be foreseen.
        if (std::min(std::min(other.right - entry.left, entry.right - other.left),
                     std::min(other.bottom - entry.top, entry.bottom - other.top)) > 0) {
            pairs.push_back({entry.handle, other.handle});
        }
    }
}

// The cells of a row have neighbouring buckets, which may wrap round.
inline void SpatialIndex::pairWithBuckets(const Entry& entry, const Grid& grid, std::uint32_t first,
                                          std::uint32_t count) {
    const std::uint32_t from = first & grid.mask;
    const std::uint32_t to = std::min(from + count, grid.mask + 1);
    pairWith(entry, grid, grid.starts[from], grid.starts[to]);
    if (to - from < count) [[unlikely]] {
        pairWith(entry, grid, 0, grid.starts[count - (to - from)]);
    }
}

// With half of the neighbours: the others find this entry from their side.
void SpatialIndex::pairWithin(const Grid& grid) {
    for (std::uint32_t i = 0; i < grid.sorted.size() && pairs.size() <= mostPairs; ++i) {
        const Entry& entry = grid.sorted[i];
        const std::uint32_t home = grid.bucketOf(entry);
        pairWith(entry, grid, i + 1, grid.starts[std::min(home + 2, grid.mask + 1)]);
        if (home == grid.mask) [[unlikely]] {
            pairWithBuckets(entry, grid, 0, 1);
        }
        pairWithBuckets(entry, grid, home + grid.rowStride - 1, 3);
    }
}

void SpatialIndex::pairAcross(const Grid& smaller, const Grid& larger) {
    constexpr std::size_t handful = 8;
    for (std::size_t i = 0; i < smaller.entries.size() && pairs.size() <= mostPairs; ++i) {
        const Entry& entry = smaller.entries[i];
        if (larger.sorted.size() <= handful) {
            pairWith(entry, larger, 0, static_cast<std::uint32_t>(larger.sorted.size()));
            continue;
        }
        const std::uint32_t left = larger.bucketOf(entry) - 1;
        for (const std::uint32_t row : {left - larger.rowStride, left, left + larger.rowStride}) {
            pairWithBuckets(entry, larger, row, 3);
        }
    }
}

} // namespace graft::host
