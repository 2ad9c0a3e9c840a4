// The players at this computer, and which keys and pads are whose.
#pragma once

#include "input/controls.hpp"

#include <array>

namespace graft::host {

/// The first player has every device that no other has taken.
class LocalPlayers {
public:
    /// On a pad that the first player is not using. On the keyboard, a player joins with their
    /// jump.
    static constexpr const char* joinButton = "PadRightShoulder";

    /// Those after the first are there at once, and take the next keys or pad that are used.
    explicit LocalPlayers(PlayerSet first = {}) : players(first) {}

    [[nodiscard]] Controls& controlsOf(std::size_t player) { return seats.at(player).controls; }
    [[nodiscard]] PlayerSet present() const { return players; }

    /// Gives the event to whoever has its device. Returns the player who has joined with it, if
    /// any.
    std::optional<std::uint8_t> handle(const WindowEvent& event, bool mayJoin);
    void leave(std::uint8_t player);

    /// As those of `Controls`, for all.
    [[nodiscard]] Input take();
    void dropPresses();

private:
    struct LocalSeat {
        Controls controls;
        std::optional<int> device{}; ///< a pad's number, or the keyboard's
    };

    [[nodiscard]] std::uint8_t ownerOf(const WindowEvent& event) const;
    [[nodiscard]] std::optional<std::uint8_t> seatFor(const WindowEvent& press) const;

    std::array<LocalSeat, PlayerSet::most> seats{
        {{Controls{0}}, {Controls{1}}, {Controls{2}}, {Controls{3}}}};
    PlayerSet players;
};

} // namespace graft::host
