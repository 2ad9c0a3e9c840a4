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

/// One of the host's further tables of calls. A plugin that needs one which the game lacks, or has
/// only an older form of, is stopped with that as the cause.
template <class Table> GRAFT_HIDDEN const Table& extension(const char* name) {
    static const Table* table = nullptr;
    if (table == nullptr) [[unlikely]] {
        table = static_cast<const Table*>(host().extension(name));
        if (table == nullptr || table->size < sizeof(Table)) {
            host().fail("it needs a newer Graft");
            std::abort();
        }
    }
    return *table;
}

} // namespace graft::detail
