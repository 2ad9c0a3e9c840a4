// Finds the overlapping pairs among many rectangles.
#pragma once

#include <graft/geometry.hpp>

#include <cstdint>
#include <vector>

namespace graft::host {

/// A hashed grid, filled anew each tick. It keeps its memory, so a steady tick allocates nothing.
class SpatialIndex {
public:
    static constexpr std::size_t mostPairs = 1U << 21U;

    struct Pair {
        graft_handle a;
        graft_handle b;
    };

    void clear();
    /// `box` must be in range.
    void insert(const Rect& box, graft_handle handle);
    /// Each pair once, in no particular order. It stops soon after `mostPairs`.
    const std::vector<Pair>& findPairs();

private:
    struct Entry {
        Rect box;
        graft_handle handle;
    };

    [[nodiscard]] std::uint32_t bucketOf(int column, int row) const;
    void sortIntoBuckets();
    void pairWith(const Entry& entry, std::uint32_t from, std::uint32_t to);
    void pairSmall();
    void pairLarge();
    void pairWithSmall(const Entry& entry);

    std::vector<Entry> small; ///< no larger than a cell
    std::vector<Entry> large;
    std::vector<Entry> sorted;
    std::vector<std::uint32_t> starts; ///< of each bucket in `sorted`
    std::uint32_t mask = 0;
    std::uint32_t rowStride = 0;
    std::vector<Pair> pairs;
};

} // namespace graft::host
