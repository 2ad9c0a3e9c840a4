// The window's side of a game with other computers, which itself runs on the session's thread.
#pragma once

#include "app/game_services.hpp"
#include "app/navigator.hpp"
#include "net/invitation.hpp"

namespace graft::host {

class Online {
public:
    explicit Online(const GameServices& shared) : services(shared) {}

    void host();
    void join(const Invitation& invitation);
    /// With `isVisit`, the world will not run on this player's own progress.
    void start(NetGameMaker make, bool isVisit);
    void leave();
    void agree(bool keeps);

    /// From `start` until `leave`, even if it has failed.
    [[nodiscard]] bool isOn() const { return isStarted; }
    [[nodiscard]] bool isGuest() const { return isStarted && !latest.isHost; }
    [[nodiscard]] const NetStatus& status() const { return latest; }
    /// Whether the session has a level that was shared, and so can be played on alone.
    [[nodiscard]] bool hasPlayed() const { return wasPlaying; }

    /// True once, when a game that was hosted from the menus has its invitation.
    [[nodiscard]] bool takeInvitationToCopy() {
        return !latest.invitation.empty() && std::exchange(owesCopy, false);
    }

    /// The ticks that are due in this frame.
    void play(std::vector<Input> ticks, PlayerSet localPlayers);
    /// Call it once a frame, after the screen's turn. `screens` are those that are open, or none in
    /// a transition. It pauses for all when a menu opens, and moves a guest where the host is.
    void update(const std::vector<StateId>& screens, PlayerSet localPlayers, Navigator& navigator,
                const LaunchOptions& launch);

private:
    void post(NetFrame frame);
    void tell(std::function<void(NetGame& game)> task);
    void followPause(StateId top, Navigator& navigator);
    void followEnding(const std::vector<StateId>& screens, Navigator& navigator,
                      const LaunchOptions& launch);

    GameServices services;
    bool isStarted = false;
    /// Why it could not start. The session's thread fills it in.
    std::shared_ptr<std::string> failure;
    NetStatus latest;
    bool hasPosted = false; ///< in this frame
    bool owesCopy = false;
    bool wasPlaying = false;
    bool wasPaused = false;
    bool hasShownEnding = false;
};

} // namespace graft::host
