// Input actions that have a label.
#pragma once

#include <graft/ext/actions.h>

namespace graft::host {

extern const graft_actions actionCalls;

} // namespace graft::host
