// One GET, by the system's HTTP library. It verifies TLS, honours the user's proxy, and follows no
// redirect.
#pragma once

#include "os/folders.hpp"

#include <functional>

namespace graft::host {

struct HttpOutcome {
    int status = 0;         ///< 0 if no answer came
    std::string location{}; ///< of a redirect
    std::string failure{};  ///< the library's words, if the exchange broke down
};

/// It is given each piece of the body if the status is 200, and an empty piece many times a second
/// while nothing comes. It returns false to break off, and must not throw.
using HttpReceiver = std::function<bool(std::string_view piece)>;

/// It sets no time limit. Throws an Error if the library cannot be loaded.
[[nodiscard]] HttpOutcome httpGet(const Folders& folders, const std::string& url,
                                  const HttpReceiver& receive);

} // namespace graft::host
