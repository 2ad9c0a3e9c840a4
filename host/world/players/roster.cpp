#include "world/players/roster.hpp"

#include "world/objects/objects.hpp"
#include "world/players/revival.hpp"

#include <graft/vocabulary.hpp>

namespace graft::host {
namespace {

template <class IsWanted> graft_handle firstHero(const World& world, const IsWanted& isWanted) {
    graft_handle found = 0;
    for (const Pool& pool : world.registry.pools()) {
        if (found == 0 && pool.type().hasTag(tags::player.id) && !pool.type().isSingleton()) {
            pool.forEach([&](graft_handle hero, std::byte*) {
                found = found == 0 && isWanted(hero) ? hero : found;
            });
        }
    }
    return found;
}

// A handle is left out, since the two must not share what the original holds or has spawned.
void copyFields(World& world, graft_handle original, graft_handle copy, bool onlyProperties) {
    const Slot* from = world.registry.find(original);
    Slot* to = world.registry.find(copy);
    if (from == nullptr || to == nullptr) {
        return;
    }
    for (const Field& field : from->type->fields) {
        if (field.shape.kind != GRAFT_FIELD_HANDLE && (field.propertyBit != 0 || !onlyProperties)) {
            std::memcpy(to->object + field.offset, from->object + field.offset,
                        byteSize(field.shape));
        }
    }
    to->givenProperties = from->givenProperties;
    to->body().position = from->body().position;
    to->body().facing = from->body().facing;
    notify(world, copy, Callback::load, &graft_type::on_load);
}

graft_handle addLike(World& world, graft_handle original, std::uint32_t player) {
    const TypeInfo& type = *world.registry.slotOf(original).type;
    const std::uint64_t id = type.isSingleton() ? 0 : ++world.levelState.lastId;
    const graft_handle handle = world.registry.reserve({id, scramble(type.id.id, player)});
    construct(world, type, handle, world.registry.attach(handle, type));
    world.newObjects.push_back(handle);
    copyFields(world, original, handle, true);
    return handle;
}

// A level's second hero, or one that a mod has put in place of this player's, comes before a copy.
void giveHero(World& world, std::uint32_t player) {
    Seat& seat = world.party.seats[player];
    if (world.registry.exists(seat.hero)) {
        return;
    }
    seat.downTicks = 0;
    seat.hero = firstHero(world, [&](graft_handle hero) { return !seatOf(world, hero); });
    const graft_handle model = standingHero(world);
    if (seat.hero != 0 || model == 0 || player == 0 || world.registry.isFull()) {
        return;
    }
    seat.hero = addLike(world, model, player);
    settle(world);
    // After its `onSpawn`, which would make this the place that it respawns at.
    copyFields(world, model, seat.hero, false);
    putBeside(world, seat, model);
}

void giveSingletons(World& world, std::uint32_t player) {
    std::vector<graft_handle>& own = world.party.seats[player].singletons;
    for (const Pool& pool : world.registry.pools()) {
        const auto isOfPool = [&](graft_handle handle) {
            const Slot* slot = world.registry.find(handle);
            return slot != nullptr && slot->type == &pool.type();
        };
        if (pool.type().isPerPlayer && pool.extent() > 0 && isOfPool(pool.handleAt(0)) &&
            std::ranges::none_of(own, isOfPool) && !world.registry.isFull()) {
            own.push_back(addLike(world, pool.handleAt(0), player));
        }
    }
}

void vacate(World& world, Seat& seat) {
    std::vector<graft_handle> owned = seat.singletons;
    owned.push_back(seat.hero);
    for (const graft_handle handle : owned) {
        if (world.registry.presenceOf(handle) >= Presence::staying) {
            world.registry.markLeaving(handle);
            world.removals.push_back(handle);
        }
    }
    settle(world);
    seat = {};
}

// Each hero asks to be followed, and the first player's stands for them all.
void followFirstPlayer(World& world) {
    if (const graft_handle first = world.party.seats.front().hero;
        first != 0 && seatOf(world, world.camera.target)) {
        world.camera.target = first;
    }
}

bool isKeyHeldBy(const World& world, std::uint32_t player) {
    return std::ranges::any_of(world.actions, [&](const HeldAction& held) {
        return held.player == player && held.id != actions::invincible.id;
    });
}

} // namespace

PlayerSet playersOf(const World& world) {
    PlayerSet players;
    for (std::size_t player = 1; player < world.party.seats.size(); ++player) {
        players.set(player, world.party.seats[player].isTaken);
    }
    return players;
}

graft_handle heroOf(const World& world, std::uint32_t player) {
    if (world.party.isSolo()) {
        return player == 0 ? firstHero(world, [](graft_handle) { return true; }) : 0;
    }
    return player < PlayerSet::most ? world.party.seats[player].hero : 0;
}

std::optional<std::uint32_t> seatOf(const World& world, graft_handle object) {
    for (std::uint32_t player = 0; player < world.party.seats.size() && object != 0; ++player) {
        const Seat& seat = world.party.seats[player];
        if (seat.hero == object || std::ranges::count(seat.singletons, object) > 0) {
            return player;
        }
    }
    return std::nullopt;
}

std::optional<std::uint32_t> ownerOf(World& world, graft_handle object) {
    const Slot* slot = world.registry.find(object);
    if (slot == nullptr || !(slot->type->isPerPlayer || slot->type->hasTag(tags::player.id))) {
        return std::nullopt;
    }
    return seatOf(world, object).value_or(0);
}

std::uint32_t playerOfCallback(const World& world) {
    const CallStack& calls = world.runtime.callStack();
    for (std::uint32_t depth = calls.depth; depth-- > 0;) {
        const CallFrame& frame = calls.frames[depth];
        if (const auto player = seatOf(world, frame.object);
            player || (frame.type != nullptr && frame.type->isPerPlayer)) {
            return player.value_or(0);
        }
    }
    return 0;
}

void seatPlayers(World& world, PlayerSet players) {
    Party& party = world.party;
    if (party.isSolo() && players.size() <= 1) {
        return;
    }
    party.seats.resize(PlayerSet::most);
    players.set(0, true);
    for (std::uint32_t player = 0; player < PlayerSet::most; ++player) {
        Seat& seat = party.seats[player];
        if (players.has(player)) {
            seat.isTaken = true;
            giveHero(world, player);
        } else if (seat.isTaken) {
            followFirstPlayer(world);
            vacate(world, seat);
        }
        if (seat.isTaken && player > 0) {
            giveSingletons(world, player);
        }
    }
    settle(world);
    followFirstPlayer(world);
    if (players.size() == 1) {
        party = {};
    }
}

void admitPlayers(World& world) {
    constexpr std::uint32_t longestIdle = 10 * GRAFT_TICKS_PER_SECOND;
    static const std::uint64_t joins = idOf(joinAction);
    static const std::uint64_t leaves = idOf(leaveAction);
    PlayerSet players = playersOf(world);
    std::erase_if(world.actions, [&](const HeldAction& held) {
        const bool isSeating = held.player > 0 && held.player < PlayerSet::most &&
                               (held.id == joins || held.id == leaves);
        if (isSeating) {
            players.set(held.player, held.id == joins);
        }
        return isSeating;
    });
    seatPlayers(world, players);
    for (std::uint32_t player = 0; player < world.party.seats.size(); ++player) {
        Seat& seat = world.party.seats[player];
        seat.idleTicks = isKeyHeldBy(world, player) ? 0 : std::min(seat.idleTicks + 1, longestIdle);
        if (seat.downTicks > 0) {
            std::erase_if(world.actions,
                          [&](const HeldAction& held) { return held.player == player; });
        }
    }
}

std::string captureParty(const World& world) {
    return world.party.isSolo() ? std::string{} : wire::encode(world.party);
}

void restoreParty(World& world, std::string_view bytes) {
    world.party = wire::decode<Party>(bytes);
    const Party& party = world.party;
    wire::Reader::require(party.seats.size() == PlayerSet::most && party.leader < PlayerSet::most &&
                          party.seats.front().isTaken);
    for (const Seat& seat : party.seats) {
        wire::Reader::require(!world.registry.isForged(seat.hero));
    }
}

} // namespace graft::host
