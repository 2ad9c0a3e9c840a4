// Stands in front of the system's heap, to keep os/common/heap_accounts.hpp. It applies the world's
// limit as well, since Wine ignores a job's.
#include "os/common/heap_accounts.hpp"

#include "os/common/crash_writer.hpp"
#include "os/win32/process/imports.hpp"

namespace graft::host {
namespace {

std::size_t bytesInAll = 0;

bool fits(std::size_t size) {
    return size <= worldMemoryLimit && bytesInAll + size <= worldMemoryLimit;
}

void* chargedBlock(void* block, std::size_t wanted) {
    bytesInAll += block != nullptr ? accounts::withTag(wanted) : 0;
    return accounts::charged(block, accounts::withTag(wanted), wanted);
}

// Gives the size that it was asked for with; 0 if it is older than the accounts.
std::size_t refundBlock(HANDLE heap, void* block) {
    const std::size_t size = block != nullptr ? ::HeapSize(heap, 0, block) : 0;
    if (!accounts::refund(block, size)) {
        return 0;
    }
    bytesInAll -= std::min(size, bytesInAll);
    return size - sizeof(accounts::OwnerTag);
}

void* WINAPI allocate(HANDLE heap, DWORD flags, SIZE_T size) {
    return chargedBlock(fits(size) ? ::HeapAlloc(heap, flags, accounts::withTag(size)) : nullptr,
                        size);
}

void* WINAPI reallocate(HANDLE heap, DWORD flags, void* block, SIZE_T size) {
    const std::size_t before = refundBlock(heap, block);
    void* moved = fits(size) ? ::HeapReAlloc(heap, flags, block, accounts::withTag(size)) : nullptr;
    if (moved == nullptr && before > 0) {
        chargedBlock(block, before); // it is still there
    }
    return chargedBlock(moved, size);
}

BOOL WINAPI release(HANDLE heap, DWORD flags, void* block) {
    refundBlock(heap, block);
    // Windows raises an exception for a block that is not the heap's, and Wine only refuses it.
    if (block != nullptr && ::HeapFree(heap, flags, block) == 0) {
        crash::die(Fault::Kind::corruption, {"it damaged the heap"});
    }
    return TRUE;
}

// The C library lets a block's owner use all of this.
SIZE_T WINAPI sizeOfBlock(HANDLE heap, DWORD flags, void* block) {
    const std::size_t size = refundBlock(heap, block);
    if (size == 0) {
        return ::HeapSize(heap, flags, block);
    }
    chargedBlock(block, size);
    return size;
}

// Pages have no room for a tag, so they are refunded to whoever frees them.
void* WINAPI allocatePages(void* place, SIZE_T size, DWORD kind, DWORD protection) {
    const std::size_t taken = (kind & MEM_COMMIT) != 0 ? size : 0;
    void* pages = fits(taken) ? ::VirtualAlloc(place, size, kind, protection) : nullptr;
    if (pages == nullptr) {
        accounts::blameLargestHolder(size);
        return nullptr;
    }
    bytesInAll += taken;
    accounts::bytesHeld[accounts::runningAccount()] += static_cast<std::int64_t>(taken);
    return pages;
}

BOOL WINAPI releasePages(void* place, SIZE_T size, DWORD kind) {
    MEMORY_BASIC_INFORMATION region{};
    ::VirtualQuery(place, &region, sizeof region);
    const BOOL result = ::VirtualFree(place, size, kind);
    if (result != 0 && region.State == MEM_COMMIT) {
        const std::size_t freed = std::min(size != 0 ? size : region.RegionSize, bytesInAll);
        bytesInAll -= freed;
        accounts::bytesHeld[accounts::runningAccount()] -= static_cast<std::int64_t>(freed);
    }
    return result;
}

} // namespace

void countMemoryOf(HMODULE library) {
    hookImports(library, {{"HeapAlloc", allocate},
                          {"HeapReAlloc", reallocate},
                          {"HeapFree", release},
                          {"HeapSize", sizeOfBlock},
                          {"VirtualAlloc", allocatePages},
                          {"VirtualFree", releasePages}});
}

} // namespace graft::host
