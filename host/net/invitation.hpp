// The line that a host gives its friends: where to knock, and the secret that lets them in.
#pragma once

#include "net/transport/cipher.hpp"

namespace graft::host {

inline constexpr std::uint16_t defaultPort = 47800;

struct Invitation {
    /// As in `graft://192.168.1.5:47800/0123456789abcdef0123456789abcdef`.
    [[nodiscard]] std::string text() const;

    std::string address; ///< of the host or of its relay, as `resolve` reads it
    Secret secret{};
};

/// It may be among other words, as in a chat message. Throws an Error, which never quotes the text.
[[nodiscard]] Invitation parseInvitation(std::string_view pasted);

} // namespace graft::host
