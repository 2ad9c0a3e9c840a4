// This plugin's way into the host.
#pragma once

#include <graft/abi.h>
#include <graft/detail/compiler.hpp>

#include <cstdio>
#include <cstdlib>

namespace graft::detail {

GRAFT_HIDDEN inline const graft_host* hostTable = nullptr;

inline const graft_host& host() {
    if (hostTable == nullptr) [[unlikely]] {
        static_cast<void>(std::fputs(
            "the SDK was used in a static initializer: move that into describe()\n", stderr));
        std::abort();
    }
    return *hostTable;
}

} // namespace graft::detail
