#include "world/players/group_camera.hpp"

#include "world/players/revival.hpp"
#include "world/tiles/pieces.hpp"

#include <graft/math.hpp>

namespace graft::host {
namespace {

bool isIdle(const Seat& seat) {
    return seat.idleTicks > 2 * GRAFT_TICKS_PER_SECOND;
}

// How fast it draws away from the others. A fall counts against it, so that one player's slip does
// not take the others' climb from them.
float pullOf(const graft_body& body, Vec2 middle) {
    const Vec2 side = Rect{body.position}.center() - middle;
    const float across = side.x < 0 ? -body.velocity.x : body.velocity.x;
    return across - (side.y * body.velocity.y > 0 ? body.velocity.y : 0);
}

// While the heroes are far apart the leader stays, or the camera would swing between them.
void chooseLeader(World& world, const Rect& group, bool isClose) {
    Party& party = world.party;
    const auto rankOf = [&](const Seat& seat) {
        const graft_body* body = standingBody(world, seat);
        return std::tuple{body != nullptr, !isIdle(seat),
                          body != nullptr && isClose ? pullOf(*body, group.center()) : 0.F};
    };
    for (std::uint32_t player = 0; player < party.seats.size(); ++player) {
        if (rankOf(party.seats[player]) > rankOf(party.seats[party.leader])) {
            party.leader = player;
        }
    }
}

// Moves the aim no further than it must to show the area, along each axis in which that fits.
void bringIntoView(Camera& camera, const Rect& area, Vec2 view) {
    const auto along = [](float aim, float start, float length, float viewLength) {
        return length < viewLength ? floor(clamp(aim, start + length - viewLength, start)) : aim;
    };
    camera.aim = {along(camera.aim.x, area.x, area.w, view.x),
                  along(camera.aim.y, area.y, area.h, view.y)};
}

} // namespace

bool followParty(World& world) {
    std::optional<Rect> group;
    bool areAllLevel = true;
    int standing = 0;
    int inZone = 0;
    for (const Seat& seat : world.party.seats) {
        if (const graft_body* body = standingBody(world, seat)) {
            const Rect box = body->position;
            group = united(group.value_or(box), box);
            areAllLevel = areAllLevel && body->velocity.y == 0;
            ++standing;
            inZone += world.cameraZone && world.cameraZone->contains(box.center()) ? 1 : 0;
        }
    }
    if (!group) {
        return false;
    }
    if (inZone > 0 && inZone < standing) {
        world.cameraZone.reset();
    }
    Camera& camera = world.camera;
    const Vec2 view = world.viewSize();
    const Vec2 sight = view / 5; // that the leader always has on each side
    chooseLeader(world, *group, group->w < view.x / 2 && group->h < view.y / 2);
    const Rect leader = world.registry.slotOf(standingHero(world)).body().position;
    Rect middle = leader;
    middle.setCenter(group->center());
    const Vec2 before = camera.aim;
    camera.follow(middle, view);
    if (areAllLevel) {
        camera.settleOn(middle, view);
    }
    bringIntoView(camera, group->grown(4), view);
    bringIntoView(camera, {leader.corner() - sight, leader.size() + sight * 2}, view);
    // As when a hero goes down, or comes back.
    constexpr float longestStep = 12;
    camera.isGliding = camera.isGliding || (Vec2{camera.aim} - before).length() > longestStep;
    return true;
}

} // namespace graft::host
