#include "platform/process/heap.hpp"

#include <malloc.h>
#include <sys/mman.h>

#include <memory>

namespace graft::host {

void keepFreedMemory() {
    constexpr int largestBlock = 32 << 20; // glibc allows no more
    ::mallopt(M_MMAP_THRESHOLD, largestBlock);
    ::mallopt(M_TRIM_THRESHOLD, 3 * largestBlock);
}

std::string hugePagesSetting() {
    return "GLIBC_TUNABLES=glibc.malloc.hugetlb=1";
}

std::string copyOfLarge(std::string_view bytes) {
    constexpr std::size_t hugePage = std::size_t{2} << 20U;
    std::string copy;
    copy.reserve(bytes.size());
    void* start = copy.data();
    std::size_t room = bytes.size();
    if (std::align(hugePage, hugePage, start, room) != nullptr) {
        ::madvise(start, room - room % hugePage, MADV_HUGEPAGE);
    }
    copy.append(bytes);
    return copy;
}

} // namespace graft::host
