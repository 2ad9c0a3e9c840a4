// The extension "graft.saves".
#pragma once

#include <graft/ext/saves.h>

namespace graft::host {

extern const graft_saves saveCalls;

} // namespace graft::host
