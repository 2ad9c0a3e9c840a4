// The extension "graft.lights".
#pragma once

#include <graft/ext/lights.h>

namespace graft::host {

extern const graft_lights lightCalls;

} // namespace graft::host
