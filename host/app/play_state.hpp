// The state in which the world runs.
#pragma once

#include "app/screen_context.hpp"

namespace graft::host {

class PlayState final : public GameState {
public:
    using GameState::GameState;

    void enter() override;
    void idle(Seconds dt) override;
    void draw(Overlay& overlay) const override;

private:
    /// False if play cannot go on in this frame.
    bool checkWorld(const SessionView& view);
    /// The most ticks that the world can be given without the picture freezing.
    [[nodiscard]] std::uint64_t affordableTicks() const;
    [[nodiscard]] Input takeInput();
    void runUnpaced();
    void runTicks(std::uint64_t count);

    FixedStep clock;
    std::uint64_t lastBatch = 1; ///< ticks
    Seconds busyFor{};           ///< with that batch
    bool isRewindingNow = false;
    std::shared_ptr<std::atomic<bool>> hasInputSourceEnded = std::make_shared<std::atomic<bool>>();
};

} // namespace graft::host
