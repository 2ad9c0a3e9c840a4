// The extension "graft.scenes".
#pragma once

#include <graft/ext/scenes.h>

namespace graft::host {

extern const graft_scenes sceneCalls;

} // namespace graft::host
