// The memory of one type's objects. They never move, so a pool can grow while it is being updated.
#pragma once

#include "world/catalog.hpp"

#include <boost/align/aligned_delete.hpp>

namespace graft::host {

inline constexpr std::size_t cacheLine = 64;

class Pool {
public:
    explicit Pool(const TypeInfo& type);

    [[nodiscard]] const TypeInfo& type() const { return *info; }

    /// Gives an index to `claim`.
    std::uint32_t allocate();
    /// Gives zeroed memory, which is not yet live.
    std::byte* claim(std::uint32_t index, graft_handle handle);
    void release(std::uint32_t index);
    /// Updates and listings reach only live objects.
    void makeLive(std::uint32_t index) { chunks[index >> shift].live[index & mask] = 1; }

    /// Lays an empty pool out as a snapshot found it. Then `claim` each index in use.
    void reshape(std::uint32_t extent, std::vector<std::uint32_t> unused);

    /// Every index in use is below this.
    [[nodiscard]] std::uint32_t extent() const {
        return static_cast<std::uint32_t>(handles.size());
    }
    [[nodiscard]] const std::vector<std::uint32_t>& freeIndexes() const { return free; }
    [[nodiscard]] std::byte* at(std::uint32_t index) const {
        return chunks[index >> shift].memory.get() +
               std::size_t{index & mask} * info->table.object_size;
    }

    [[nodiscard]] bool isLive(std::uint32_t index) const {
        return chunks[index >> shift].live[index & mask] != 0;
    }
    [[nodiscard]] graft_handle handleAt(std::uint32_t index) const { return handles[index]; }

    /// Calls `visit(handle, object)` for each live object.
    template <class Visit> void forEach(const Visit& visit) const {
        std::uint32_t index = 0;
        const std::size_t size = info->table.object_size;
        forEachRun([&](std::byte* objects, const std::uint8_t* live, std::uint32_t count) {
            for (std::uint32_t i = 0; i < count; ++i, ++index) {
                if (live[i] != 0) {
                    visit(handleAt(index), objects + i * size);
                }
            }
        });
    }

    /// Calls `visit(objects, live, count)` for each stretch that lies together in memory.
    template <class Visit> void forEachRun(const Visit& visit) const {
        for (std::uint32_t first = 0, end = extent(); first < end; first += mask + 1) {
            visit(at(first), chunks[first >> shift].live.data(), std::min(end - first, mask + 1));
        }
    }

private:
    struct Chunk {
        std::unique_ptr<std::byte, boost::alignment::aligned_delete> memory;
        std::vector<std::uint8_t> live;
    };

    void grow(std::uint32_t extent);

    const TypeInfo* info;
    std::uint32_t shift; ///< a chunk holds 2^shift objects
    std::uint32_t mask;
    std::vector<Chunk> chunks;
    std::vector<graft_handle> handles;
    std::vector<std::uint32_t> free;
};

} // namespace graft::host
