#include "world/spatial_index.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace graft::host {
namespace {

constexpr float bucketSide = 32;

int bucketCell(float coordinate) {
    const float cells = coordinate / bucketSide;
    const int truncated = static_cast<int>(cells);
    return static_cast<float>(truncated) > cells ? truncated - 1 : truncated;
}

} // namespace

void SpatialIndex::clear() {
    small.clear();
    large.clear();
}

void SpatialIndex::insert(const Rect& box, graft_handle handle) {
    if (box.w >= 0 && box.h >= 0) {
        (box.w <= bucketSide && box.h <= bucketSide ? small : large).push_back({box, handle});
    }
}

const std::vector<SpatialIndex::Pair>& SpatialIndex::findPairs() {
    pairs.clear();
    sortIntoBuckets();
    pairSmall();
    pairLarge();
    return pairs;
}

std::uint32_t SpatialIndex::bucketOf(int column, int row) const {
    return (static_cast<std::uint32_t>(column) + static_cast<std::uint32_t>(row) * rowStride) &
           mask;
}

void SpatialIndex::sortIntoBuckets() {
    const std::uint32_t buckets = std::bit_ceil(static_cast<std::uint32_t>(2 * small.size() + 16));
    mask = buckets - 1;
    // The golden section spreads rows evenly, and gives a cell's nine neighbours distinct buckets.
    rowStride = static_cast<std::uint32_t>(buckets * 0.381966) | 1U;
    const auto home = [&](const Entry& entry) {
        return bucketOf(bucketCell(entry.box.x), bucketCell(entry.box.y));
    };
    starts.assign(buckets + 1, 0);
    for (const Entry& entry : small) {
        ++starts[home(entry)];
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    sorted.resize(small.size());
    for (const Entry& entry : small) {
        sorted[--starts[home(entry)]] = entry;
    }
}

void SpatialIndex::pairWith(const Entry& entry, std::uint32_t from, std::uint32_t to) {
    for (std::uint32_t i = from; i < to; ++i) {
        if (entry.box.overlaps(sorted[i].box)) {
            pairs.push_back({entry.handle, sorted[i].handle});
        }
    }
}

void SpatialIndex::pairSmall() {
    for (std::uint32_t i = 0; i < sorted.size() && pairs.size() <= mostPairs; ++i) {
        const Entry& entry = sorted[i];
        const int column = bucketCell(entry.box.x);
        const int row = bucketCell(entry.box.y);
        pairWith(entry, i + 1, starts[bucketOf(column, row) + 1]);
        // Half of the neighbours: the others find this entry from their side.
        for (const std::uint32_t bucket :
             {bucketOf(column + 1, row), bucketOf(column - 1, row + 1), bucketOf(column, row + 1),
              bucketOf(column + 1, row + 1)}) {
            pairWith(entry, starts[bucket], starts[bucket + 1]);
        }
    }
}

void SpatialIndex::pairWithSmall(const Entry& entry) {
    const int left = bucketCell(entry.box.x) - 1;
    const int top = bucketCell(entry.box.y) - 1;
    const int right = bucketCell(entry.box.right());
    const int bottom = bucketCell(entry.box.bottom());
    if (std::int64_t{right - left + 1} * (bottom - top + 1) > std::ssize(sorted)) {
        pairWith(entry, 0, static_cast<std::uint32_t>(sorted.size()));
        return;
    }
    for (int row = top; row <= bottom; ++row) {
        for (int column = left; column <= right; ++column) {
            const std::uint32_t bucket = bucketOf(column, row);
            for (std::uint32_t i = starts[bucket]; i < starts[bucket + 1]; ++i) {
                // Two cells under a large box may share a bucket.
                if (bucketCell(sorted[i].box.x) == column && bucketCell(sorted[i].box.y) == row) {
                    pairWith(entry, i, i + 1);
                }
            }
        }
    }
}

void SpatialIndex::pairLarge() {
    std::sort(large.begin(), large.end(),
              [](const Entry& a, const Entry& b) { return a.box.x < b.box.x; });
    for (std::size_t i = 0; i < large.size() && pairs.size() <= mostPairs; ++i) {
        pairWithSmall(large[i]);
        for (std::size_t j = i + 1; j < large.size() && large[j].box.x < large[i].box.right();
             ++j) {
            if (large[i].box.overlaps(large[j].box)) {
                pairs.push_back({large[i].handle, large[j].handle});
            }
        }
    }
}

} // namespace graft::host
