#include "input/local_players.hpp"

#include <algorithm>

namespace graft::host {

std::optional<std::uint8_t> LocalPlayers::handle(const WindowEvent& event, bool mayJoin) {
    using Kind = WindowEvent::Kind;
    if (event.kind != Kind::keyPressed && event.kind != Kind::axisMoved) {
        // A key that is let go may have gone down before its device changed hands.
        for (std::uint8_t player = 0; player < PlayerSet::most; ++player) {
            seats.at(player).controls.handle(event);
            if (event.kind == Kind::padUnplugged && seats.at(player).device == event.device) {
                seats.at(player).device.reset();
            }
        }
        return std::nullopt;
    }
    const std::uint8_t owner = seats.front().controls.isCapturing() ? 0 : ownerOf(event);
    const std::optional<std::uint8_t> seat =
        mayJoin && owner == 0 && event.kind == Kind::keyPressed ? seatFor(event) : std::nullopt;
    if (seat) {
        seats.at(*seat).device = event.device;
    }
    if (seat && !players.has(*seat)) {
        players.set(*seat, true);
        return seat;
    }
    seats.at(seat.value_or(owner)).controls.handle(event);
    return std::nullopt;
}

std::uint8_t LocalPlayers::ownerOf(const WindowEvent& event) const {
    for (std::uint8_t player = 1; player < PlayerSet::most; ++player) {
        const LocalSeat& seat = seats.at(player);
        if (seat.device == event.device &&
            (event.device != WindowEvent::keyboard || seat.controls.hasKey(knownKey(event.key)))) {
            return player;
        }
    }
    return 0;
}

// One who is there already, but has no device, comes before a newcomer and needs no special key.
std::optional<std::uint8_t> LocalPlayers::seatFor(const WindowEvent& press) const {
    const Controls& first = seats.front().controls;
    const std::string key = knownKey(press.key);
    const bool isPad = press.device != WindowEvent::keyboard;
    if (isPad ? first.lastDevice() == Device::pad && first.currentPad() == press.device
              : first.hasKey(key)) {
        return std::nullopt;
    }
    std::optional<std::uint8_t> free;
    for (std::uint8_t player = 1; player < PlayerSet::most; ++player) {
        const LocalSeat& seat = seats.at(player);
        if (players.has(player) && !seat.device && (isPad || seat.controls.hasKey(key))) {
            return player;
        }
        const bool joins =
            isPad ? key == joinButton
                  : std::ranges::count(seat.controls.keysOf("jump", Device::keyboard), key) > 0;
        free = !free && !players.has(player) && joins ? player : free;
    }
    return free;
}

void LocalPlayers::leave(std::uint8_t player) {
    players.set(player, player == 0);
    seats.at(player).device.reset();
    seats.at(player).controls.handle({WindowEvent::Kind::focusLost});
}

Input LocalPlayers::take() {
    Input all;
    for (std::uint8_t player = 0; player < PlayerSet::most; ++player) {
        if (const Input own = seats.at(player).controls.take(); players.has(player)) {
            all.insert(all.end(), own.begin(), own.end());
        }
    }
    return all;
}

void LocalPlayers::dropPresses() {
    for (LocalSeat& seat : seats) {
        seat.controls.dropPresses();
    }
}

} // namespace graft::host
