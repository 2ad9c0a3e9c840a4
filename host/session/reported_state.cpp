#include "session/reported_state.hpp"

#include <algorithm>

namespace graft::host {

void ReportedState::update(Reply& reply, const Level& level) {
    WorldStatus& status = reply.status;
    music = std::move(status.music);
    checkpoint = status.checkpoint;
    isFinished = status.finished;
    progress = std::move(status.progress);
    player.note(status.player, status.tick);
    if (auto* started = reply.find<requests::Start>()) {
        missingTypes = std::move(started->missingTypes);
    }
    auto drawn = std::make_shared<Frame>(reply.take<requests::Draw>());
    // The menus are laid out by these, so they are not the world's to say.
    drawn->viewWidth = level.viewWidth;
    drawn->viewHeight = level.viewHeight;
    frame = std::move(drawn);
}

void ReportedState::addCues(const Cues& more) {
    for (const SoundCue& sound : more.sounds) {
        if (cues.sounds.size() < Cues::mostSounds) {
            cues.sounds.push_back(sound);
        }
    }
    if (more.freezeSeconds > cues.freezeSeconds) {
        cues.freezeSeconds = std::min(more.freezeSeconds, Cues::longestFreeze);
    }
}

void ReportedState::forgetLevel() {
    missingTypes.clear();
    player = {};
    isFinished = false;
    frame = std::make_shared<const Frame>();
    music = {};
}

} // namespace graft::host
