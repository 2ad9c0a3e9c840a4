#include "world/extensions/players.hpp"

#include "world/api/api_guards.hpp"
#include "world/api/registering.hpp"
#include "world/players/roster.hpp"

namespace graft::host {
namespace {

// A Fault is thrown only when the outermost callback ends, and these run inside one.
// NOLINTBEGIN(bugprone-exception-escape)
namespace party_calls {

void markPerPlayer() noexcept {
    registering([](Registration& registration) { registration.markPerPlayer(); });
}

std::uint32_t present() noexcept {
    const World* world = reading();
    return world != nullptr ? playersOf(*world).bits : 0U;
}

graft_handle hero(std::uint32_t player) noexcept {
    const World* world = reading();
    return world != nullptr ? heroOf(*world, player) : 0;
}

std::uint32_t owner(graft_handle object) noexcept {
    World* world = withHandle(reading(), object);
    return world != nullptr ? ownerOf(*world, object).value_or(GRAFT_NO_PLAYER) : GRAFT_NO_PLAYER;
}

std::uint32_t isDown(graft_handle object) noexcept {
    const World* world = withHandle(reading(), object);
    return world != nullptr && world->party.isDown(object) ? 1 : 0;
}

} // namespace party_calls
// NOLINTEND(bugprone-exception-escape)

} // namespace

const graft_players playerCalls{sizeof(graft_players), party_calls::markPerPlayer,
                                party_calls::present,  party_calls::hero,
                                party_calls::owner,    party_calls::isDown};

} // namespace graft::host
