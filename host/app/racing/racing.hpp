// Keeps a Race going for whichever level is in play.
#pragma once

#include "app/game_services.hpp"
#include "app/racing/race.hpp"

namespace graft::host {

/// For the window's thread, which it never holds up.
class Racing {
public:
    Racing(const GameServices& gameServices, const LaunchOptions& launch);

    /// Call it for each frame. `isInPlay` is false if the world is only scenery for a menu.
    void draw(DisplayList& list, const SessionView& view, bool isInPlay, double lead);

    /// Whether all the ghosts that there will be are ready for the whole level.
    [[nodiscard]] bool isReady() const { return !race || race->isIdle(); }

private:
    [[nodiscard]] RacePlan planFor(const SessionView& view) const;

    GameServices services;
    std::vector<fs::path> named;
    bool isUnattended;
    GhostFileNotes notes;
    std::unique_ptr<Race> race;
    std::vector<std::unique_ptr<Race>> stopping;
    std::uint64_t lastTick = 0;
    std::uint64_t lastTime = 0;
    bool isClockRunning = false;
};

} // namespace graft::host
