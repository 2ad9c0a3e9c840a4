// Variants and changed types: what mods say about types in their mod.toml.
#pragma once

#include "model/protocol.hpp"
#include "world/runtime.hpp"

namespace graft::host {

/// Once every library has registered. Notes each mod's refusal and clashes in its summary. After a
/// refusal the catalog is of no use, and the plugins must be loaded again without that mod.
void applyTypeRules(Runtime& runtime, const std::vector<Library>& libraries, LoadReply& reply);

} // namespace graft::host
