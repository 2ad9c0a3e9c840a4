// The size of a message without the padding at its end, where a later version may have a member.
#pragma once

#include <graft/detail/compiler.hpp>

#include <type_traits>

namespace graft::detail {

constexpr std::size_t roundedUp(std::size_t size, std::size_t alignment) {
    return (size + alignment - 1) / alignment * alignment;
}

/// Initializes a member of any type, and notes where that member ends.
struct MemberProbe {
    std::size_t* end;

    template <class V> operator V() const {
        *end = roundedUp(*end, alignof(V)) + sizeof(V);
        alignas(V) const unsigned char zeros[sizeof(V)]{}; // NOLINT(*-avoid-c-arrays)
        return *reinterpret_cast<const V*>(zeros);
    }
};

/// By laying out its members one by one. Gives the whole size if that cannot be done.
template <class Message, class... Probes> std::size_t endOfMembers() {
    constexpr std::size_t mostMembers = 64;
    constexpr bool isOpen = std::is_aggregate_v<Message> && sizeof...(Probes) < mostMembers;
    if constexpr (std::is_empty_v<Message>) {
        return 0;
    } else if constexpr (isOpen && requires { Message{Probes{}..., MemberProbe{}}; }) {
        return endOfMembers<Message, Probes..., MemberProbe>();
    } else if constexpr (isOpen && !requires { Message{Probes{}..., {}}; }) {
        std::size_t end = 0;
        static_cast<void>(Message{Probes{&end}...});
        return roundedUp(end, alignof(Message)) == sizeof(Message) ? end : sizeof(Message);
    } else {
        return sizeof(Message);
    }
}

template <class Message> std::uint32_t payloadSize() {
#ifdef _MSC_VER // whose ABI never puts a member in another's padding
    return static_cast<std::uint32_t>(endOfMembers<Message>());
#else
    // A compiler puts `next` in that padding if the message gives a member a default value.
    struct Grown {
        [[no_unique_address]] Message message;
        char next;
    };
    return offsetOf(&Grown::next);
#endif
}

} // namespace graft::detail
