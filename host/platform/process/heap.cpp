#include "platform/process/heap.hpp"

#include <malloc.h>

namespace graft::host {

void keepFreedMemory() {
    constexpr int largestBlock = 32 << 20; // glibc allows no more
    ::mallopt(M_MMAP_THRESHOLD, largestBlock);
    ::mallopt(M_TRIM_THRESHOLD, 3 * largestBlock);
}

} // namespace graft::host
