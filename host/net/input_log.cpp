#include "net/input_log.hpp"

#include "base/wire.hpp"

namespace graft::host {
namespace {

constexpr std::size_t mostHeldActions = 64;
constexpr std::size_t mostLoggedChanges = 4096;

// The entry that holds at that tick, or else the end.
template <class Changes> auto changeInForce(Changes& changes, std::uint64_t tick) {
    const auto after = changes.upper_bound(tick);
    return after == changes.begin() ? changes.end() : std::prev(after);
}

template <class Changes> void eraseOutdated(Changes& changes, std::uint64_t tick) {
    if (const auto kept = changeInForce(changes, tick); kept != changes.end()) {
        changes.erase(changes.begin(), kept);
    }
}

} // namespace

void InputLog::add(const messages::Keys& change) {
    const Actions& actions = change.actions;
    const auto isOutOfOrder = [](unsigned one, unsigned next) { return one / 2 >= next / 2; };
    wire::Reader::require(change.player < PlayerSet::most && actions.size() <= mostHeldActions &&
                          std::ranges::adjacent_find(actions, isOutOfOrder) == actions.end() &&
                          (actions.empty() || actions.back() / 2U < names.size()) &&
                          keys.at(change.player).size() < mostLoggedChanges);
    keys.at(change.player)[change.tick] = actions;
}

void InputLog::add(const messages::Seating& seating) {
    wire::Reader::require(seating.seated.has(0) && seatings.size() < mostLoggedChanges);
    seatings[seating.tick] = seating.seated;
    for (std::uint8_t player = 0; player < PlayerSet::most; ++player) {
        if (auto& changes = keys.at(player); seating.cleared.has(player)) {
            changes.erase(changes.lower_bound(seating.tick), changes.end());
            add(messages::Keys{player, seating.tick});
        }
    }
}

void InputLog::add(const messages::LogContents& contents) {
    for (const messages::Seating& seating : contents.seatings) {
        add(seating);
    }
    for (const messages::Keys& change : contents.keys) {
        add(change);
    }
}

void InputLog::forgetBefore(std::uint64_t tick) {
    // Who joins in a tick depends on who was there in the one before.
    eraseOutdated(seatings, tick - std::min<std::uint64_t>(tick, 1));
    for (auto& changes : keys) {
        eraseOutdated(changes, tick);
    }
}

Input InputLog::at(std::uint64_t tick) const {
    const PlayerSet seated = seatedAt(tick);
    Input input;
    addJoins(input, tick == start.first ? start.second : seatedAt(tick - 1), seated);
    for (std::uint8_t player = 0; player < PlayerSet::most; ++player) {
        for (const unsigned action : seated.has(player) ? actionsAt(player, tick) : Actions{}) {
            input.push_back({names[action / 2], player, action % 2 == 1});
        }
    }
    sortActions(input);
    return input;
}

PlayerSet InputLog::seatedAt(std::uint64_t tick) const {
    const auto found = changeInForce(seatings, tick);
    return found != seatings.end() ? found->second : PlayerSet{};
}

messages::LogContents InputLog::contents() const {
    messages::LogContents all;
    for (const auto& [tick, seated] : seatings) {
        all.seatings.push_back({tick, seated});
    }
    for (std::uint8_t player = 0; player < PlayerSet::most; ++player) {
        for (const auto& [tick, actions] : keys.at(player)) {
            all.keys.push_back({player, tick, actions});
        }
    }
    return all;
}

std::optional<messages::Keys> InputLog::changeFor(std::uint8_t player, std::uint64_t tick,
                                                  const Input& input, std::uint8_t local) const {
    messages::Keys change{player, tick};
    for (std::size_t i = 0; i < names.size() && change.actions.size() < mostHeldActions; ++i) {
        const auto held = std::ranges::find_if(input, [&](const Action& action) {
            return action.player == local && action.name == names[i];
        });
        if (held != input.end()) {
            change.actions.push_back(static_cast<std::uint16_t>(2 * i + (held->pressed ? 1 : 0)));
        }
    }
    return change.actions != actionsAt(player, tick) ? std::optional{change} : std::nullopt;
}

InputLog::Actions InputLog::actionsAt(std::uint8_t player, std::uint64_t tick) const {
    const auto& changes = keys.at(player);
    const auto found = changeInForce(changes, tick);
    if (found == changes.end()) {
        return {};
    }
    Actions actions = found->second;
    for (std::uint16_t& action : actions) {
        action = found->first == tick ? action : static_cast<std::uint16_t>(action & ~1U);
    }
    return actions;
}

} // namespace graft::host
