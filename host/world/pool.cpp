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

std::uint32_t Pool::allocate(graft_handle handle) {
    std::uint32_t index = extent();
    if (free.empty()) {
        grow(index + 1);
    } else {
        index = free.back();
        free.pop_back();
    }
    handles[index] = handle;
    // A member that its constructor forgets then starts the same in every run.
    std::memset(at(index), 0, info->table.object_size);
    return index;
}

void Pool::release(std::uint32_t index) {
    chunks[index >> shift].live[index & mask] = 0;
    handles[index] = 0;
    free.push_back(index);
}

void Pool::reshape(std::uint32_t extent, std::vector<std::uint32_t> unused) {
    grow(extent);
    free = std::move(unused);
    forEachRun([&](std::byte* objects, const std::uint8_t*, std::size_t count) {
        std::memset(objects, 0, count * info->table.object_size);
    });
}

void Pool::grow(std::uint32_t extent) {
    while (chunks.size() << shift < extent) {
        void* memory = boost::alignment::aligned_alloc(
            info->table.object_alignment, std::size_t{info->table.object_size} << shift);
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
