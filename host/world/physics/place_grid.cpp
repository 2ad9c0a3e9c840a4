#include "world/physics/place_grid.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <utility>

namespace graft::host {
namespace {

// The least that holds all but a few, since every search looks at those few.
float cellSideFor(const Pool& pool) {
    constexpr std::size_t smallest = 5;
    constexpr std::uint32_t few = 16;
    std::array<std::uint32_t, 32> byBits{};
    pool.forEach([&](graft_handle, std::byte* object) {
        if (const Rect box = pool.type().bodyOf(object).position; isInRange(box)) {
            ++byBits[std::bit_width(static_cast<std::uint32_t>(std::max({box.w, box.h, 0.F})))];
        }
    });
    std::size_t bits = byBits.size() - 1;
    for (std::uint32_t larger = 0; bits > smallest && larger + byBits[bits] <= few; --bits) {
        larger += byBits[bits];
    }
    return static_cast<float>(1U << bits);
}

} // namespace

void PlaceGrid::fill(const Pool& pool) {
    cellSide = cellSideFor(pool);
    cellsPerPixel = 1 / cellSide;
    oversized = std::bit_ceil(2 * pool.extent());
    rowStride = static_cast<std::uint32_t>(oversized * 0.381966) | 1U; // the golden section
    heads.assign(oversized + 1, none);
    links.assign(pool.extent(), {});
    for (std::uint32_t index = 0; index < pool.extent(); ++index) {
        refresh(pool, index);
    }
}

void PlaceGrid::refresh(const Pool& pool, std::uint32_t index) {
    if (index >= links.size()) {
        links.resize(index + 1);
    }
    Link& link = links[index];
    const std::uint32_t bucket =
        pool.isLive(index) ? bucketOf(pool.type().bodyOf(pool.at(index)).position) : none;
    if (bucket == link.bucket) {
        return;
    }
    if (link.bucket != none) {
        (link.previous != none ? links[link.previous].next : heads[link.bucket]) = link.next;
    }
    if (link.next != none) {
        links[link.next].previous = link.previous;
    }
    link = {bucket, none, bucket != none ? std::exchange(heads[bucket], index) : none};
    if (link.next != none) {
        links[link.next].previous = index;
    }
}

bool PlaceGrid::collect(const Rect& area, std::vector<std::uint32_t>& found) const {
    const float cells =
        (std::abs(area.w) * cellsPerPixel + 2) * (std::abs(area.h) * cellsPerPixel + 2);
    if (!isInRange(area) || cells > static_cast<float>(links.size())) {
        return false;
    }
    const auto start = static_cast<std::ptrdiff_t>(found.size());
    collectBucket(oversized, found);
    const int firstColumn = cellAt(area.x) - 1;
    const int lastColumn = cellAt(area.right());
    for (int row = cellAt(area.y) - 1, lastRow = cellAt(area.bottom()); row <= lastRow; ++row) {
        for (int column = firstColumn; column <= lastColumn; ++column) {
            collectBucket(bucketAt(column, row), found);
        }
    }
    // Two cells may share a bucket.
    std::sort(found.begin() + start, found.end());
    found.erase(std::unique(found.begin() + start, found.end()), found.end());
    return true;
}

int PlaceGrid::cellAt(float coordinate) const {
    const float cells = coordinate * cellsPerPixel;
    const int towardZero = static_cast<int>(cells);
    return towardZero - (static_cast<float>(towardZero) > cells ? 1 : 0);
}

std::uint32_t PlaceGrid::bucketAt(int column, int row) const {
    return (static_cast<std::uint32_t>(column) + static_cast<std::uint32_t>(row) * rowStride) &
           (oversized - 1);
}

std::uint32_t PlaceGrid::bucketOf(const Rect& box) const {
    const bool fits = isInRange(box) && box.w <= cellSide && box.h <= cellSide;
    return fits ? bucketAt(cellAt(box.x), cellAt(box.y)) : oversized;
}

void PlaceGrid::collectBucket(std::uint32_t bucket, std::vector<std::uint32_t>& found) const {
    for (std::uint32_t index = heads[bucket]; index != none; index = links[index].next) {
        found.push_back(index);
    }
}

} // namespace graft::host
