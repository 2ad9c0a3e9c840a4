// Where one pool's objects are, so that those near a place can be found without looking at all.
#pragma once

#include "world/objects/pool.hpp"

namespace graft::host {

/// A hashed grid that has each object in the cell of its top left corner. It keeps its memory.
class PlaceGrid {
public:
    void fill(const Pool& pool);
    /// For an object that may have moved, come or gone.
    void refresh(const Pool& pool, std::uint32_t index);
    /// Whether the pool has grown so much that it should be filled again.
    [[nodiscard]] bool isOutgrown() const { return links.size() > oversized; }
    /// Appends, in order, the index of each object that reaches `area` and of some that do not.
    /// False if the area is so large that looking at every object is quicker.
    [[nodiscard]] bool collect(const Rect& area, std::vector<std::uint32_t>& found) const;

private:
    static constexpr std::uint32_t none = ~0U;

    struct Link {
        std::uint32_t bucket = none;
        std::uint32_t previous = none;
        std::uint32_t next = none;
    };

    [[nodiscard]] int cellAt(float coordinate) const;
    [[nodiscard]] std::uint32_t bucketAt(int column, int row) const;
    [[nodiscard]] std::uint32_t bucketOf(const Rect& box) const;
    void collectBucket(std::uint32_t bucket, std::vector<std::uint32_t>& found) const;

    float cellSide = 0; ///< a power of two
    float cellsPerPixel = 0;
    std::uint32_t oversized = 0; ///< the last bucket, of what fits in no cell
    std::uint32_t rowStride = 0;
    std::vector<std::uint32_t> heads; ///< of each bucket's list
    std::vector<Link> links;          ///< by index in the pool
};

} // namespace graft::host
