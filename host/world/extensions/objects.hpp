// The extension "graft.objects".
#pragma once

#include <graft/ext/objects.h>

namespace graft::host {

extern const graft_objects objectCalls;

} // namespace graft::host
