// The state in which the world runs.
#pragma once

#include "app/game_state.hpp"
#include "app/inspector/inspector.hpp"

#include <atomic>
#include <memory>

namespace graft::host {

class PlayState final : public GameState {
public:
    PlayState(ScreenContext& shared, SessionThread& thread, Autosaver& saver, Inspector& panels)
        : GameState(shared), sessionThread(thread), autosaver(saver), inspector(panels) {}

    void enter() override;
    void idle(Seconds dt, const MenuInput& input) override;
    void draw(Overlay& overlay) const override;

private:
    /// False if play cannot go on in this frame.
    bool checkWorld(const SessionView& latest);
    /// The most ticks that the world can be given without the picture freezing.
    [[nodiscard]] std::uint64_t affordableTicks() const;
    [[nodiscard]] Input takeInput();
    void runUnpaced();
    void runTicks(std::uint64_t count);

    SessionThread& sessionThread;
    Autosaver& autosaver;
    Inspector& inspector;
    FixedStep clock;
    std::uint64_t lastBatch = 1; ///< ticks
    Seconds busyFor{};           ///< with that batch
    bool isRewindingNow = false;
    /// Set on the session's thread when the script or recording has run out.
    std::shared_ptr<std::atomic<bool>> isPlaybackOver = std::make_shared<std::atomic<bool>>();
};

} // namespace graft::host
