#include "os/heap.hpp"

#include <malloc.h>
#include <sys/mman.h>

#include <algorithm>
#include <memory>
#include <utility>

namespace graft::host {

void keepFreedMemory() {
    constexpr int largestBlock = 32 << 20; // glibc allows no more
    ::mallopt(M_MMAP_THRESHOLD, largestBlock);
    ::mallopt(M_TRIM_THRESHOLD, 3 * largestBlock);
}

void LargeCopier::prepare(bool isDue) {
    constexpr std::size_t hugePage = std::size_t{2} << 20U;
    if (expected < hugePage) {
        return;
    }
    spare.reserve(expected + expected / 64);
    void* start = spare.data();
    std::size_t room = expected;
    if (std::align(hugePage, hugePage, start, room) == nullptr) {
        return;
    }
    const std::size_t whole = room - room % hugePage;
    if (mapped == 0) {
        ::madvise(start, whole, MADV_HUGEPAGE);
    }
    if (const std::size_t more = isDue ? whole - mapped : std::min(whole - mapped, hugePage)) {
        // A kernel before 5.14 refuses, and then the copy maps them.
        ::madvise(static_cast<char*>(start) + mapped, more, MADV_POPULATE_WRITE);
        mapped += more;
    }
}

std::string LargeCopier::copy(std::string_view bytes) {
    // Whoever keeps the copy counts its size, and so it must not have much more room.
    if (bytes.size() > spare.capacity() || bytes.size() < expected - expected / 16) {
        std::string{}.swap(spare);
        expected = bytes.size();
        mapped = 0;
        prepare(true);
    }
    expected = bytes.size();
    mapped = 0;
    spare.assign(bytes);
    return std::exchange(spare, {});
}

} // namespace graft::host
