// Every player's keys as far as they are known. Past that, each is guessed to go on holding them.
#pragma once

#include "net/messages.hpp"

#include <array>
#include <map>

namespace graft::host {

class InputLog {
public:
    explicit InputLog(std::vector<std::string> actions = {}) : names(std::move(actions)) {}

    // Each throws wire::Malformed for what no game would send.
    void add(const messages::Keys& change);
    void add(const messages::Seating& seating);
    void add(const messages::LogContents& contents);

    /// The world that runs this tick has these players, whoever was seated before it.
    void startAt(std::uint64_t tick, PlayerSet inWorld) { start = {tick, inWorld}; }
    void forgetBefore(std::uint64_t tick);

    [[nodiscard]] Input at(std::uint64_t tick) const;
    [[nodiscard]] PlayerSet seatedAt(std::uint64_t tick) const;
    [[nodiscard]] messages::LogContents contents() const;
    [[nodiscard]] const std::vector<std::string>& actions() const { return names; }

    /// What must be added for `player` to have the actions of `input` that are `local`'s, if
    /// anything.
    [[nodiscard]] std::optional<messages::Keys> changeFor(std::uint8_t player, std::uint64_t tick,
                                                          const Input& input,
                                                          std::uint8_t local) const;

private:
    using Actions = std::vector<std::uint16_t>;

    [[nodiscard]] Actions actionsAt(std::uint8_t player, std::uint64_t tick) const;

    std::vector<std::string> names;
    std::array<std::map<std::uint64_t, Actions>, PlayerSet::most> keys;
    std::map<std::uint64_t, PlayerSet> seatings;
    std::pair<std::uint64_t, PlayerSet> start;
};

} // namespace graft::host
