#include "world/objects/pool.hpp"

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

void Pool::clear() {
    for (std::uint32_t first = 0; first < extent(); first += mask + 1) {
        std::ranges::fill(chunks[first >> shift].live, 0);
    }
    handles.clear();
    free.clear();
}

void Pool::reshape(std::uint32_t extent, const std::vector<std::uint32_t>& unused) {
    grow(extent);
    free = unused;
}

[[gnu::noinline]] void Pool::grow(std::uint32_t extent) {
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
