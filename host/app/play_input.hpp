// Turns what the players at this computer hold into a tick's input for the world.
#pragma once

#include "app/game_state.hpp"

namespace graft::host {

class PlayInput {
public:
    /// How long the key must be held to restart the level, and not only retry.
    static constexpr int restartTicks = 48;

    /// Online, nobody rewinds, and it is the host who lets players in.
    [[nodiscard]] Input take(ScreenContext& context, bool isOnline);
    /// In ticks, by whoever has held it longest.
    [[nodiscard]] int restartHeldFor() const { return std::ranges::max(heldTicks); }

private:
    void splitRestart(Input& input, std::uint8_t player);

    std::array<int, PlayerSet::most> heldTicks{};
};

} // namespace graft::host
