// Stands in front of the C library's allocator, to keep os/common/heap_accounts.hpp. It therefore
// belongs in the world's program and in no library.
#include "os/common/heap_accounts.hpp"

#include <malloc.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>
#include <cstdint>

// NOLINTBEGIN(readability-identifier-naming, readability-inconsistent-declaration-parameter-name)
extern "C" {
void* __libc_malloc(std::size_t size);
void* __libc_calloc(std::size_t count, std::size_t size);
void* __libc_realloc(void* block, std::size_t size);
void* __libc_memalign(std::size_t alignment, std::size_t size);
void __libc_free(void* block);
}

namespace graft::host {
namespace {

void* charged(void* block, std::size_t wanted) {
    return accounts::charged(block, ::malloc_usable_size(block), wanted);
}

void refund(void* block) {
    accounts::refund(block, ::malloc_usable_size(block));
}

} // namespace
} // namespace graft::host

using graft::host::charged;
using graft::host::refund;
using graft::host::accounts::blameLargestHolder;
using graft::host::accounts::bytesHeld;
using graft::host::accounts::runningAccount;
using graft::host::accounts::withTag;

extern "C" {

void* malloc(std::size_t size) noexcept {
    return charged(__libc_malloc(withTag(size)), size);
}

void* calloc(std::size_t count, std::size_t size) noexcept {
    std::size_t total = 0;
    total = __builtin_mul_overflow(count, size, &total) ? SIZE_MAX : total;
    return charged(__libc_calloc(1, withTag(total)), total);
}

void free(void* block) noexcept {
    refund(block);
    __libc_free(block);
}

void* realloc(void* block, std::size_t size) noexcept {
    refund(block);
    void* moved = __libc_realloc(block, withTag(size));
    if (moved == nullptr && block != nullptr) {
        charged(block, 0); // it is still there
    }
    return charged(moved, size);
}

void* memalign(std::size_t alignment, std::size_t size) noexcept {
    return charged(__libc_memalign(alignment, withTag(size)), size);
}

void* aligned_alloc(std::size_t alignment, std::size_t size) noexcept {
    return memalign(alignment, size);
}

int posix_memalign(void** block, std::size_t alignment, std::size_t size) noexcept {
    void* made = memalign(alignment, size);
    *block = made != nullptr ? made : *block;
    return made != nullptr ? 0 : ENOMEM;
}

// The allocator and the loader map their memory without these. A mapping has no room for a tag, so
// it is refunded to whoever unmaps it.
void* mmap(void* place, std::size_t size, int protection, int flags, int file,
           off_t offset) noexcept {
    const long mapped = ::syscall(SYS_mmap, place, size, protection, flags, file, offset);
    if (mapped != -1) {
        bytesHeld[runningAccount()] += static_cast<std::int64_t>(size);
    } else if (errno == ENOMEM) {
        blameLargestHolder(size);
    }
    return reinterpret_cast<void*>(mapped); // NOLINT(performance-no-int-to-ptr)
}

int munmap(void* place, std::size_t size) noexcept {
    const long result = ::syscall(SYS_munmap, place, size);
    bytesHeld[runningAccount()] -= result == 0 ? static_cast<std::int64_t>(size) : 0;
    return static_cast<int>(result);
}
}
// NOLINTEND(readability-identifier-naming, readability-inconsistent-declaration-parameter-name)
