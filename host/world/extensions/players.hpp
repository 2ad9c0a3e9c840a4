// The extension "graft.players".
#pragma once

#include <graft/ext/players.h>

namespace graft::host {

extern const graft_players playerCalls;

} // namespace graft::host
