// The level that a Supervisor keeps going, with its past and its present.
#pragma once

#include "model/protocol.hpp"
#include "session/history/saved_state.hpp"
#include "session/history/timeline.hpp"
#include "session/link/link.hpp"
#include "session/recovery/player_watch.hpp"

#include <algorithm>
#include <memory>

namespace graft::host {

/// The menus are laid out by a frame's size, so that is not the world's to say.
[[nodiscard]] inline std::shared_ptr<const Frame> checkedFrame(Frame frame, const Level& level) {
    frame.viewWidth = level.viewWidth;
    frame.viewHeight = level.viewHeight;
    if (!(frame.zoom >= Frame::leastZoom && frame.zoom <= Frame::mostZoom)) {
        frame.zoom = 1;
    }
    return std::make_shared<const Frame>(std::move(frame));
}

/// What the world last said of itself, kept so that nobody has to ask it again.
struct ReportedState {
    /// Takes the status and the frame out of a reply. `level` is the one in play.
    void update(Reply& reply, const Level& level) {
        WorldStatus& status = reply.status;
        music = std::move(status.music);
        checkpoint = status.checkpoint;
        isFinished = status.finished;
        progress = std::move(status.progress);
        savedStateAtStart = std::move(status.savedStateAtStart);
        isAtDoor = status.isAtDoor;
        savedTicks = std::move(status.savedTicks);
        playerCenter = status.player.center;
        players = status.players;
        pausedTicks = std::min(status.pausedTicks, status.tick);
        player.note(status.player, status.tick - pausedTicks, status.areControlsTaken);
        if (auto* started = reply.find<requests::Start>()) {
            missingTypes = std::move(started->missingTypes);
            hasOtherSettings = started->hasOtherSettings;
        }
        frame = checkedFrame(reply.take<requests::Draw>(), level);
    }

    /// What is left of the progress once all that rewinds has been undone.
    [[nodiscard]] Progress lastingProgress() const { return reverted(progress, savedStateAtStart); }
    /// For a world that has been taken back, or forward again.
    [[nodiscard]] requests::SetProgress progressToKeep() const { return {lastingProgress(), true}; }

    /// For ticks that are run for the first time, and not again in a recovery.
    void addCues(const Cues& more) {
        for (const SoundCue& sound : more.sounds) {
            if (cues.sounds.size() < Cues::mostSounds) {
                cues.sounds.push_back(sound);
            }
        }
        if (more.freezeSeconds > cues.freezeSeconds) {
            cues.freezeSeconds = std::min(more.freezeSeconds, Cues::longestFreeze);
        }
    }

    /// The level has ended. The progress and the checkpoint stay, for the save.
    void forgetLevel() {
        missingTypes.clear();
        player = {};
        isFinished = false;
        frame = std::make_shared<const Frame>();
        music = {};
    }

    bool isFinished = false;
    bool isAtDoor = false;
    std::uint64_t pausedTicks = 0;
    Progress progress;
    Progress savedStateAtStart;
    /// Never null. It is shared with the window's thread, and so is never changed.
    std::shared_ptr<const Frame> frame = std::make_shared<const Frame>();
    Cues cues;
    AudioName music;
    std::uint64_t checkpoint = 0;
    std::vector<std::string> missingTypes;
    bool hasOtherSettings = false; ///< than the player's, as after a rewind across a change
    std::vector<std::uint64_t> savedTicks;
    PlayerWatch player;
    std::optional<graft_vec2> playerCenter;
    PlayerSet players;
};

struct SupervisorOptions {
    LinkOptions link;
    bool keepsHistory = false; ///< for rewinding
    bool renders = true;       ///< after every tick
    bool wantsFrames = false;
    bool wantsHashes = false; ///< after every tick
};

struct LevelInPlay {
    explicit LevelInPlay(SupervisorOptions chosen)
        : options(std::move(chosen)), timeline(options.keepsHistory) {}

    /// Drawn as the level is in play, so that a fault in `render` comes again.
    [[nodiscard]] Scenario scenarioOf(Route route) const {
        if (!route.start.snapshot.empty()) {
            route.start.settings = settings;
        }
        return {file, std::move(route), drawing(), options.renders};
    }

    [[nodiscard]] RequestList drawing() const {
        return options.wantsFrames ? RequestList{requests::Draw{}} : RequestList{};
    }

    SupervisorOptions options;
    LevelPtr file;          ///< null if no level is in play
    StartState start;       ///< with no snapshot
    SettingValues settings; ///< the player's, which outlast the level
    Timeline timeline;
    ReportedState reported;
};

} // namespace graft::host
