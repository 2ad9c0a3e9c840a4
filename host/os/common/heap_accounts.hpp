// Counts the memory that each plugin holds, so that when it runs out the one that leaked is blamed,
// and not the next one to ask for some. Each system's allocator calls these.
#pragma once

#include "os/crash_handler.hpp"
#include "os/sandbox.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>

namespace graft::host::accounts {

/// At the end of each block. An account is a plugin's place in the load order.
struct OwnerTag {
    std::uint16_t account;
    std::uint16_t inverse; ///< tells a tag from bytes that a plugin wrote over it
};

inline constexpr std::uint16_t hostAccount = 1023;
inline std::array<std::int64_t, hostAccount + 1> bytesHeld{};

inline std::uint16_t runningAccount() {
    const CallStack* calls = notedCalls();
    if (calls == nullptr || calls->depth == 0 || calls->depth > CallStack::deepest) {
        return hostAccount;
    }
    const CallFrame& frame = calls->frames[calls->depth - 1];
    return frame.callback == Callback::hostCheck || frame.plugin >= hostAccount
               ? hostAccount
               : static_cast<std::uint16_t>(frame.plugin);
}

/// It returns, and the request fails, unless another plugin has taken the memory.
inline void blameLargestHolder(std::size_t wanted) {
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

inline std::size_t withTag(std::size_t size) {
    return std::max(size, size + sizeof(OwnerTag)); // one that would wrap fails as it is
}

/// Takes the allocator's answer to a request for `wanted` bytes: a block of `size` bytes, or null.
inline void* charged(void* block, std::size_t size, std::size_t wanted) {
    if (block == nullptr) {
        blameLargestHolder(wanted);
        return nullptr;
    }
    const std::uint16_t account = runningAccount();
    const OwnerTag tag{account, static_cast<std::uint16_t>(~account)};
    std::memcpy(static_cast<char*>(block) + size - sizeof tag, &tag, sizeof tag);
    bytesHeld[account] += static_cast<std::int64_t>(size);
    return block;
}

/// False if the block has no tag.
inline bool refund(const void* block, std::size_t size) {
    OwnerTag tag{};
    if (size >= sizeof tag && size <= worldMemoryLimit) {
        std::memcpy(&tag, static_cast<const char*>(block) + size - sizeof tag, sizeof tag);
    }
    if (tag.account > hostAccount || tag.inverse != static_cast<std::uint16_t>(~tag.account)) {
        return false;
    }
    bytesHeld[tag.account] -= static_cast<std::int64_t>(size);
    return true;
}

} // namespace graft::host::accounts
