#include "world/players/revival.hpp"

#include "world/objects/messages.hpp"
#include "world/physics/solids.hpp"
#include "world/players/roster.hpp"

namespace graft::host {
namespace {

constexpr std::uint32_t shortestDownTicks = GRAFT_TICKS_PER_SECOND;
/// For a hero to land, so that nobody is brought into a pit. It may be swimming, or on a rope.
constexpr std::uint32_t longestWaitForGround = 2 * GRAFT_TICKS_PER_SECOND;

// Gives the sides that were stopped.
std::uint32_t probe(World& world, graft_body& body, Vec2 by) {
    graft_move move{};
    move.size = sizeof move;
    move.by = by;
    moveBody(world, body, move);
    return move.blocked;
}

bool hasFloor(World& world, graft_body body) {
    return isInRange(body.position) && body.velocity.y >= 0 &&
           (probe(world, body, {0, 1}) & GRAFT_SIDE_BOTTOM) != 0;
}

// The host cannot tell thorns from any other tile that minds being touched.
bool touchesTile(const World& world, const Rect& box) {
    bool touches = false;
    world.grid.forEachIn(box.grown(1), [&](const TileKind& kind, const graft_cell&) {
        touches = touches || (kind.type != nullptr && kind.type->table.touch_cell != nullptr);
    });
    return touches;
}

Rect placeBeside(World& world, const graft_body& other, float distance) {
    const float behind = other.facing < 0 ? distance : -distance;
    for (const float step : {behind, -behind}) {
        if (graft_body body = other;
            hasFloor(world, other) &&
            (probe(world, body, {step, 0}) & (GRAFT_SIDE_LEFT | GRAFT_SIDE_RIGHT)) == 0 &&
            hasFloor(world, body) && !touchesTile(world, body.position)) {
            return body.position;
        }
    }
    return other.position;
}

void moveHero(World& world, graft_handle hero, Vec2 feet, Vec2 velocity) {
    if (const Slot* slot = world.registry.find(hero)) {
        Rect place = slot->body().position;
        place.setFeet(feet);
        slot->body().position = place;
        slot->body().velocity = velocity;
        world.locator.forget(*slot->type);
    }
}

void announceReset(World& world, graft_handle hero) {
    broadcast(world, {idOf(GRAFT_HERO_RESET), &hero, sizeof hero});
}

} // namespace

const graft_body* standingBody(World& world, const Seat& seat) {
    const Slot* slot = seat.downTicks == 0 ? world.registry.find(seat.hero) : nullptr;
    return slot != nullptr && isInRange(slot->body().position, slot->body().velocity)
               ? &slot->body()
               : nullptr;
}

graft_handle standingHero(World& world) {
    const std::vector<Seat>& seats = world.party.seats;
    if (standingBody(world, seats[world.party.leader]) != nullptr) {
        return seats[world.party.leader].hero;
    }
    const auto found = std::ranges::find_if(
        seats, [&](const Seat& seat) { return standingBody(world, seat) != nullptr; });
    return found != seats.end() ? found->hero : 0;
}

void putBeside(World& world, Seat& seat, graft_handle other) {
    const Slot* slot = world.registry.find(other);
    seat.downTicks = 0;
    seat.ticksOutOfView = 0;
    if (slot == nullptr) {
        return;
    }
    // Each player has a distance of their own, so that those who come at once can be told apart.
    const graft_body body = slot->body();
    const auto player = static_cast<float>(&seat - world.party.seats.data());
    const Rect place = placeBeside(world, body, body.position.w * std::max(player, 0.8F));
    moveHero(world, seat.hero, place.feet(), hasFloor(world, body) ? Vec2{} : Vec2{body.velocity});
    announceReset(world, seat.hero);
}

void endLife(World& world, graft_handle caller) {
    const std::optional<std::uint32_t> player = seatOf(world, caller);
    std::vector<Seat>& seats = world.party.seats;
    if (!player || seats[*player].hero != caller) {
        startLife(world);
        return;
    }
    if (std::exchange(seats[*player].downTicks, 1) > 0) {
        return;
    }
    if (standingHero(world) != 0) {
        announceReset(world, caller);
        return;
    }
    seats[*player].downTicks = 0;
    world.party.leader = *player;
    startLife(world);
    for (Seat& seat : seats) {
        if (seat.downTicks > 0) {
            putBeside(world, seat, caller);
        }
    }
}

void carryFallenHeroes(World& world) {
    const graft_handle carrier = standingHero(world);
    for (Seat& seat : world.party.seats) {
        if (seat.downTicks == 0) {
            continue;
        }
        const Slot* slot = world.registry.find(carrier);
        const bool isDue = ++seat.downTicks > shortestDownTicks;
        if (slot == nullptr || seat.downTicks > shortestDownTicks + longestWaitForGround ||
            (isDue && hasFloor(world, slot->body()))) {
            putBeside(world, seat, carrier);
        } else {
            moveHero(world, seat.hero, Rect{slot->body().position}.feet(), {});
        }
    }
}

void fetchStragglers(World& world) {
    // A spring may throw a hero over the top of the view for a moment.
    constexpr std::uint32_t longestFlight = GRAFT_TICKS_PER_SECOND / 2;
    const Rect view{world.camera.aim, world.viewSize()};
    for (Seat& seat : world.party.seats) {
        const graft_body* leader = standingBody(world, world.party.seats[world.party.leader]);
        const graft_body* body = standingBody(world, seat);
        if (body == nullptr || leader == nullptr || view.overlaps(body->position) ||
            !view.overlaps(leader->position)) {
            seat.ticksOutOfView = 0;
            continue;
        }
        const bool isDue = ++seat.ticksOutOfView > longestFlight || hasFloor(world, *body);
        if (seat.ticksOutOfView > longestWaitForGround || (isDue && hasFloor(world, *leader))) {
            putBeside(world, seat, leader->handle);
        }
    }
}

} // namespace graft::host
