#include "world/pool.hpp"

#include <boost/align/aligned_alloc.hpp>

#include <bit>

namespace graft::host {
namespace {

constexpr std::uint32_t chunkBytes = 1U << 15U;

} // namespace

Pool::Pool(const TypeInfo& type)
    : info(&type), shift(static_cast<std::uint32_t>(
                       std::bit_width(std::max(chunkBytes / type.table.object_size, 1U)) - 1)),
      mask((1U << shift) - 1) {}

std::uint32_t Pool::allocate() {
    std::uint32_t index = extent();
    if (free.empty()) {
        grow(index + 1);
    } else {
        index = free.back();
        free.pop_back();
    }
    return index;
}

std::byte* Pool::claim(std::uint32_t index, graft_handle handle) {
    handles[index] = handle;
    // A member that its constructor forgets then starts the same in every run.
    return static_cast<std::byte*>(std::memset(at(index), 0, info->table.object_size));
}

void Pool::release(std::uint32_t index) {
    chunks[index >> shift].live[index & mask] = 0;
    handles[index] = 0;
    free.push_back(index);
}

void Pool::reshape(std::uint32_t extent, std::vector<std::uint32_t> unused) {
    grow(extent);
    free = std::move(unused);
}

void Pool::grow(std::uint32_t extent) {
    while (chunks.size() << shift < extent) {
        void* memory = boost::alignment::aligned_alloc(
            std::max<std::size_t>(info->table.object_alignment, cacheLine),
            std::size_t{info->table.object_size} << shift);
        if (memory == nullptr) {
            throw std::bad_alloc{};
        }
        Chunk& chunk = chunks.emplace_back();
        chunk.memory.reset(static_cast<std::byte*>(memory));
        chunk.live.resize(mask + 1);
    }
    handles.resize(extent);
}

} // namespace graft::host
