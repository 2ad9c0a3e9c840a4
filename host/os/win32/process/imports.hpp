// Stands between a loaded library and the system. Each plugin may bring a C library of its own,
// but all of them reach the system through the same few functions.
#pragma once

#include "os/win32/api.hpp"

#include <initializer_list>
#include <string_view>

namespace graft::host {

struct ImportHook {
    template <class Function>
    ImportHook(std::string_view importName, Function* function)
        : name(importName), replacement(reinterpret_cast<ULONGLONG>(function)) {}

    std::string_view name;
    ULONGLONG replacement;
};

/// From now on the library calls each replacement in place of the function of that name.
void hookImports(HMODULE library, std::initializer_list<ImportHook> hooks);

/// Has the crash handler see what the library prints, and when it exits or aborts.
void watchEndsAndPrints(HMODULE library);

/// Has os/common/heap_accounts.hpp count what the library takes from the system's heap.
void countMemoryOf(HMODULE library);

} // namespace graft::host
