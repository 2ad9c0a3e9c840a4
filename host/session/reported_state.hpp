// What the world last said of itself, kept so that nobody has to ask it again.
#pragma once

#include "model/protocol.hpp"
#include "session/recovery/player_watch.hpp"

#include <memory>

namespace graft::host {

struct ReportedState {
    /// Takes the status and the frame out of a reply. `level` is the one in play.
    void update(Reply& reply, const Level& level);
    /// For ticks that are run for the first time, and not again in a recovery.
    void addCues(const Cues& more);
    /// The level has ended. The progress and the checkpoint stay, for the save.
    void forgetLevel();

    bool isFinished = false;
    Progress progress;
    /// Never null. It is shared with the window's thread, and so is never changed.
    std::shared_ptr<const Frame> frame = std::make_shared<const Frame>();
    Cues cues;
    AudioName music;
    std::uint64_t checkpoint = 0;
    std::vector<std::string> missingTypes;
    PlayerWatch player;
};

} // namespace graft::host
