// The art that a type's plugin gives it, for `graft art`.
#pragma once

#include "world/runtime.hpp"

namespace graft::host {

/// Its textures are those that it has asked for so far. Empty if there is no such type.
[[nodiscard]] TypeArt artOf(const Runtime& runtime, std::string_view typeName);

} // namespace graft::host
