// The memory of one type's objects. They never move, so a pool can grow while it is being updated.
#pragma once

#include "world/objects/catalog.hpp"

#include <cstddef>

#include <boost/align/aligned_delete.hpp>

namespace graft::host {

inline constexpr std::size_t cacheLine = 64;

/// Any address is safe.
inline void fetchEarly(const void* memory) {
    __builtin_prefetch(memory);
    // Without an effect, g++ drops each call of a function that does nothing else.
    asm volatile(""); // NOLINT(hicpp-no-assembler)
}

class Pool {
public:
    explicit Pool(const TypeInfo& type);

    [[nodiscard]] const TypeInfo& type() const { return *info; }

    /// Gives an index to `claim`.
    std::uint32_t allocate() {
        if (free.empty()) {
            grow(extent() + 1);
            return extent() - 1;
        }
        const std::uint32_t index = free.back();
        free.pop_back();
        if (!free.empty()) {
            fetchEarly(at(free.back()));
        }
        return index;
    }
    /// Gives zeroed memory, which is not yet live.
    std::byte* claim(std::uint32_t index, graft_handle handle) {
        handles[index] = handle;
        // A member that its constructor forgets then starts the same in every run.
        return static_cast<std::byte*>(std::memset(at(index), 0, info->table.object_size));
    }
    void release(std::uint32_t index) {
        chunks[index >> shift].live[index & mask] = 0;
        free.push_back(index);
    }
    /// Updates and listings reach only live objects.
    void makeLive(std::uint32_t index) { chunks[index >> shift].live[index & mask] = 1; }

    /// It keeps its memory.
    void clear();
    /// Lays an empty pool out as a snapshot found it. Then `claim` each index in use.
    void reshape(std::uint32_t extent, const std::vector<std::uint32_t>& unused);

    /// Every index in use is below this.
    [[nodiscard]] std::uint32_t extent() const {
        return static_cast<std::uint32_t>(handles.size());
    }
    /// The number of indexes in use.
    [[nodiscard]] std::uint32_t size() const {
        return extent() - static_cast<std::uint32_t>(free.size());
    }
    [[nodiscard]] const std::vector<std::uint32_t>& freeIndexes() const { return free; }
    [[nodiscard]] std::byte* at(std::uint32_t index) const {
        return chunks[index >> shift].memory.get() +
               std::size_t{index & mask} * info->table.object_size;
    }

    [[nodiscard]] bool isLive(std::uint32_t index) const {
        return chunks[index >> shift].live[index & mask] != 0;
    }
    /// The index must be in use.
    [[nodiscard]] graft_handle handleAt(std::uint32_t index) const { return handles[index]; }

    /// Calls `visit(handle, object)` for each live object.
    template <class Visit> void forEach(const Visit& visit) const {
        std::uint32_t index = 0;
        const std::size_t stride = info->table.object_size;
        forEachRun([&](std::byte* objects, const std::uint8_t* live, std::uint32_t count) {
            for (std::uint32_t i = 0; i < count; ++i, ++index) {
                fetchEarly(objects + std::min(i + 16, count - 1) * stride);
                if (live[i] != 0) {
                    visit(handleAt(index), objects + i * stride);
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
