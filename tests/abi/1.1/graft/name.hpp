// Text that is compared as a number: states, tags, messages, flags, actions and types.
#pragma once

#include <graft/detail/host.hpp>

#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace graft {

/// The id of a name. It depends on the text alone, so it is the same in every plugin and run.
[[nodiscard]] constexpr std::uint64_t nameId(const char* text, std::size_t length) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (std::size_t i = 0; i < length; ++i) {
        hash = (hash ^ static_cast<unsigned char>(text[i])) * 0x100000001b3;
    }
    return length == 0 ? 0 : hash;
}

struct Name : graft_name {
    constexpr Name() : graft_name{0, ""} {}
    constexpr Name(graft_name plain) : graft_name{plain.id, plain.id == 0 ? "" : plain.text} {}

    /// From a literal, at no cost.
    template <std::size_t Size>
    constexpr Name(const char (&literal)[Size]) // NOLINT(*-avoid-c-arrays)
        : graft_name{nameId(literal, detail::lengthOf(literal)), literal} {}

    /// From text made at run time, which the host copies and keeps.
    template <class Text>
    requires std::is_same_v < std::remove_cvref_t<Text>,
    const char* > ||
        std::is_same_v<std::decay_t<Text>, char*>
        Name(Text&& chars) // NOLINT(bugprone-forwarding-reference-overload): it is constrained
        : Name(detail::host().intern(chars, static_cast<std::uint32_t>(detail::lengthOf(chars)))) {}

    template <class String>
    requires requires(const String& string) { string.substr(0).data(); }
    Name(const String& string)
        : Name(detail::host().intern(string.data(), static_cast<std::uint32_t>(string.size()))) {}

    [[nodiscard]] constexpr bool empty() const { return id == 0; }
    friend constexpr bool operator==(Name a, Name b) { return a.id == b.id; }
};

} // namespace graft
