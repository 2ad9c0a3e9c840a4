// Whether a level can still be played: plain data. The player is what the camera follows.
#pragma once

#include <string>

namespace graft::host {

struct World;

struct PlayerStatus {
    /// The essential type whose last object was the player, if nothing has taken its place.
    std::string lostType;
    /// The plugin that removed it, if that happened since this world began.
    std::string remover;
    /// It is so far outside the level, or so fast, that it will not soon be back.
    bool isAstray = false;
};

[[nodiscard]] PlayerStatus playerStatusOf(World& world);

} // namespace graft::host
