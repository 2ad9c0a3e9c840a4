// Parts of the game that are libraries of their own in `lib/graft`, so that a command which does
// not use one does not wait for it, and for all that it links, to load.
#pragma once

#include "os/folders.hpp"

namespace graft::host {

[[nodiscard]] const void* loadModuleSymbol(const Folders& folders, const char* name,
                                           const char* symbol);

/// `Module` is a table of functions that names its library and its symbol. The library stays
/// loaded. Throws an Error.
template <class Module> [[nodiscard]] const Module& loadModule(const Folders& folders) {
    return *static_cast<const Module*>(loadModuleSymbol(folders, Module::library, Module::symbol));
}

} // namespace graft::host
