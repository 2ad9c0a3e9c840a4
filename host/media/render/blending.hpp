// The blend modes other than normal, a pixel at a time.
#pragma once

#include "base/blend.hpp"

#include <graft/abi.h>

namespace graft::host {

/// Lays `above` on `below`, either of which may be translucent. `opacity` is from 0 to 255.
[[nodiscard]] graft_color blended(Blend mode, graft_color below, graft_color above,
                                  std::uint32_t opacity);

} // namespace graft::host
