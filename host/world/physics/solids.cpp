#include "world/physics/solids.hpp"

#include "world/objects/messages.hpp"
#include "world/objects/objects.hpp"
#include "world/physics/collision.hpp"
#include "world/physics/short_move.hpp"

namespace graft::host {
namespace {

graft_solid& solidOf(const TypeInfo& type, std::byte* object) {
    return *reinterpret_cast<graft_solid*>(object + type.table.solid_offset);
}

// A solid's move along one axis.
struct Shift {
    Rect before;
    Vec2 by;
    std::uint32_t sides;

    // How far it must push `box` to be clear of it; nothing if `box` is not in its way.
    [[nodiscard]] Vec2 pushFor(const Rect& box, float skin) const {
        const Rect after = before + by;
        const Rect inner = box.grown(-skin);
        const bool isBeside = inner.y < before.bottom() && inner.bottom() > before.y;
        const bool isAbove = inner.x < before.right() && inner.right() > before.x;
        const auto leads = [&](std::uint32_t side) { return (sides & side) != 0; };
        if (by.x > 0 && isBeside && leads(GRAFT_SIDE_RIGHT) && inner.x >= before.right()) {
            return {std::max(after.right() - box.x, 0.F), 0};
        }
        if (by.x < 0 && isBeside && leads(GRAFT_SIDE_LEFT) && inner.right() <= before.x) {
            return {std::min(after.x - box.right(), 0.F), 0};
        }
        if (by.y > 0 && isAbove && leads(GRAFT_SIDE_BOTTOM) && inner.y >= before.bottom()) {
            return {0, std::max(after.bottom() - box.y, 0.F)};
        }
        if (by.y < 0 && isAbove && leads(GRAFT_SIDE_TOP) && inner.bottom() <= before.y) {
            return {0, std::min(after.y - box.bottom(), 0.F)};
        }
        return {};
    }
};

void addPassengers(World& world, graft_handle solid, const Shift& shift) {
    std::vector<Passenger>& passengers = world.passengers;
    const Rect swept = shift.before.grown(std::abs(shift.by.x) + std::abs(shift.by.y) + 1);
    world.registry.forEachUsedPool([&](const Pool& pool) {
        const TypeInfo& type = pool.type();
        if (!type.has(GRAFT_TYPE_TOUCHES_TILES)) {
            return;
        }
        world.locator.forEachNear(pool, swept, [&](graft_handle handle, std::byte* object) {
            const graft_body& body = type.bodyOf(object);
            if (handle == solid || !checkBody(world, type, handle, body)) {
                return;
            }
            if (const Vec2 push = shift.pushFor(body.position, world.grid.skin()); push != Vec2{}) {
                passengers.push_back({handle, push, true});
            } else if ((shift.sides & GRAFT_SIDE_TOP) != 0 && isRiding(world, body, shift.before)) {
                passengers.push_back({handle, shift.by, false});
            }
        });
    });
}

void carryStack(World& world, graft_handle solid, Vec2 from, int height);

// False if something stopped it short.
bool pushPassenger(World& world, const Passenger& passenger, int height) {
    const Slot& slot = *world.registry.find(passenger.handle);
    graft_body& body = slot.body();
    const Vec2 start = Rect{body.position}.corner();
    graft_move move{};
    move.by = passenger.by;
    moveBody(world, body, move);
    world.locator.noteChange(*slot.type, passenger.handle);
    carryStack(world, passenger.handle, start, height + 1);
    const Vec2 missed = start + passenger.by - Rect{body.position}.corner();
    return std::abs(passenger.by.x != 0 ? missed.x : missed.y) <= world.grid.skin();
}

// A passenger may be solid too, with passengers of its own.
void carryStack(World& world, graft_handle solid, Vec2 from, int height) {
    constexpr int tallestStack = 16;
    const Slot* slot = world.registry.find(solid);
    if (slot == nullptr || !slot->type->has(GRAFT_TYPE_SOLID) || height > tallestStack) {
        return;
    }
    const Rect now = slot->body().position;
    graft_solid& shape = solidOf(*slot->type, slot->object);
    // It is already where it is going, so for now it must not be in its passengers' way.
    const std::uint32_t sides = std::exchange(shape.sides, 0);
    std::vector<graft_handle> crushed;
    for (const Shift& shift : {Shift{{from, now.size()}, {now.x - from.x, 0}, sides},
                               Shift{{{now.x, from.y}, now.size()}, {0, now.y - from.y}, sides}}) {
        if (shift.by == Vec2{}) {
            continue;
        }
        const std::size_t first = world.passengers.size();
        addPassengers(world, solid, shift);
        for (std::size_t i = first, end = world.passengers.size(); i < end; ++i) {
            const Passenger passenger = world.passengers[i];
            if (!pushPassenger(world, passenger, height) && passenger.isPushed &&
                sides == allSides) {
                crushed.push_back(passenger.handle);
            }
        }
        world.passengers.resize(first);
    }
    shape.sides = sides;
    for (const graft_handle victim : crushed) {
        graft_crushed message{solid};
        send(world, victim, {idOf(GRAFT_CRUSHED), &message, sizeof message});
    }
}

} // namespace

[[gnu::noinline]] std::span<const SolidObject> solidsIn(World& world, const Rect& area,
                                                        graft_handle except) {
    world.nearSolids.clear();
    for (const TypeInfo* type : world.registry.solidTypes()) {
        const Pool& pool = world.registry.poolOf(*type);
        world.locator.forEachNear(pool, area, [&](graft_handle handle, std::byte* object) {
            const graft_solid& solid = solidOf(*type, object);
            const Rect box = type->bodyOf(object).position;
            if (solid.sides == 0 || handle == except || !area.overlaps(box)) {
                return;
            }
            if (isUsable(solid.surface) && isInRange(solid.velocity)) {
                world.nearSolids.push_back({handle, box, solid});
            } else {
                world.runtime.blame(*type, handle, "its surface's grip or speed is NaN or huge");
            }
        });
    }
    return world.nearSolids;
}

void moveBody(World& world, graft_body& body, graft_move& move) {
    const TileGrid& grid = world.grid;
    std::span<const SolidObject> solids;
    if (!world.registry.solidTypes().empty()) {
        const float reach = std::abs(move.by.x) * (1 + grid.steepestSlope) + std::abs(move.by.y) +
                            std::abs(move.corner_correction) + 1;
        solids = solidsIn(world, Rect{body.position}.grown(reach), body.handle);
    }
    if (!solids.empty() || grid.hasPieces || grid.steepestSlope != 0) {
        moveThrough({grid, solids}, body.position, move);
    } else if (!world.floorRuns.tryMove(body, move)) {
        if (!tryShortMove(grid, body.position, move)) {
            moveThrough({grid, solids}, body.position, move);
        }
        if (move.blocked == GRAFT_SIDE_BOTTOM) {
            world.floorRuns.note(grid, body, move.by.x);
        }
    }
}

bool isRiding(const World& world, const graft_body& rider, const Rect& solid) {
    const float skin = world.grid.skin();
    const Rect box = rider.position;
    return rider.velocity.y >= 0 && std::abs(box.bottom() - solid.y) <= skin &&
           box.x + skin < solid.right() && box.right() - skin > solid.x;
}

void carry(World& world, graft_handle solid, Vec2 from) {
    carryStack(world, solid, from, 0);
}

} // namespace graft::host
