// Counts the memory that each plugin holds, so that when it runs out the one that leaked is blamed,
// and not the next one to ask for some. It stands in front of the C library's allocator, and so it
// belongs in the world's program and in no library.
#include "os/crash_handler.hpp"
#include "os/sandbox.hpp"

#include <malloc.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <cstring>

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

/// At the end of each block. An account is a plugin's place in the load order.
struct OwnerTag {
    std::uint16_t account;
    std::uint16_t inverse; ///< tells a tag from bytes that a plugin wrote over it
};

constexpr std::uint16_t hostAccount = 1023;
std::array<std::int64_t, hostAccount + 1> bytesHeld{};

std::uint16_t runningAccount() {
    const CallStack* calls = notedCalls();
    if (calls == nullptr || calls->depth == 0 || calls->depth > CallStack::deepest) {
        return hostAccount;
    }
    const CallFrame& frame = calls->frames[calls->depth - 1];
    return frame.callback == Callback::hostCheck || frame.plugin >= hostAccount
               ? hostAccount
               : static_cast<std::uint16_t>(frame.plugin);
}

// It returns, and the request fails, unless another plugin has taken the memory.
void blameLargestHolder(std::size_t wanted) {
    constexpr std::size_t quarter = worldMemoryLimit / 4;
    const auto holder =
        static_cast<std::uint16_t>(std::ranges::max_element(bytesHeld) - bytesHeld.begin());
    if (wanted < 3 * quarter && holder != hostAccount && holder != runningAccount() &&
        bytesHeld[holder] > std::int64_t{quarter}) {
        CallStack& calls = *notedCalls();
        calls.frames[0] = {holder, Callback::hostCheck};
        calls.depth = 1;
        dieOf("it ran the world out of memory");
    }
}

std::size_t withTag(std::size_t size) {
    return std::max(size, size + sizeof(OwnerTag)); // one that would wrap fails as it is
}

void* charged(void* block, std::size_t wanted) {
    if (block == nullptr) {
        blameLargestHolder(wanted);
        return nullptr;
    }
    const std::size_t size = ::malloc_usable_size(block);
    const std::uint16_t account = runningAccount();
    const OwnerTag tag{account, static_cast<std::uint16_t>(~account)};
    std::memcpy(static_cast<char*>(block) + size - sizeof tag, &tag, sizeof tag);
    bytesHeld[account] += static_cast<std::int64_t>(size);
    return block;
}

void refund(void* block) {
    OwnerTag tag{};
    const std::size_t size = ::malloc_usable_size(block);
    if (size >= sizeof tag && size <= worldMemoryLimit) {
        std::memcpy(&tag, static_cast<char*>(block) + size - sizeof tag, sizeof tag);
    }
    if (tag.account <= hostAccount && tag.inverse == static_cast<std::uint16_t>(~tag.account)) {
        bytesHeld[tag.account] -= static_cast<std::int64_t>(size);
    }
}

} // namespace
} // namespace graft::host

using graft::host::blameLargestHolder;
using graft::host::bytesHeld;
using graft::host::charged;
using graft::host::refund;
using graft::host::runningAccount;
using graft::host::withTag;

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
