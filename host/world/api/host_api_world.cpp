#include "world/api/host_api.hpp"

#include "world/api/api_guards.hpp"
#include "world/objects/messages.hpp"
#include "world/objects/objects.hpp"
#include "world/physics/queries.hpp"
#include "world/physics/solids.hpp"
#include "world/players/revival.hpp"
#include "world/players/roster.hpp"
#include "world/scenes/controls.hpp"
#include "world/tiles/tiles.hpp"

#include <graft/math.hpp>

#include <fmt/format.h>

namespace graft::host {
namespace {

// A Fault is thrown only when the outermost callback ends, and these run inside one.
// NOLINTBEGIN(bugprone-exception-escape)
// The hottest calls are flattened, and their rare paths are marked `noinline`.
namespace api {

std::uint32_t action(std::uint32_t player, graft_name name) noexcept {
    const World* world = reading();
    if (world == nullptr) {
        return 0;
    }
    // So that a hero, and whatever steers one, needs to know nothing of other players.
    player = player == 0 && !world->party.isSolo() ? playerOfCallback(*world) : player;
    return actionSeenBy(*world, world->runtime.running().object, player, name.id);
}

[[gnu::flatten]] graft_body* body(graft_handle handle) noexcept {
    const Slot* slot = slotOf(handle);
    if (slot == nullptr) {
        return nullptr;
    }
    Runtime::active().world->locator.noteBodyAccess(handle);
    return &slot->body();
}

[[gnu::flatten]] graft_name typeOf(graft_handle handle) noexcept {
    const Slot* slot = slotOf(handle);
    return slot != nullptr ? slot->type->codeId : graft_name{};
}

std::uint32_t hasTag(graft_handle handle, graft_name tag) noexcept {
    const Slot* slot = slotOf(handle);
    return slot != nullptr && slot->type->hasTag(tag.id) ? 1 : 0;
}

void readField(graft_handle handle, graft_property* wanted) noexcept {
    const Slot* slot = slotOf(handle);
    const Field* field = slot != nullptr ? slot->type->findField(wanted->name) : nullptr;
    wanted->kind = 0;
    if (field != nullptr && field->shape.capacity == 0) {
        readProperty(field->shape, slot->object + field->offset, Runtime::active().names, *wanted);
    }
}

std::uint32_t find(const graft_query* theirs, graft_handle* found, std::uint32_t room) noexcept {
    const graft_query query = received(theirs);
    World* world = withNumbers(withHandle(reading(), query.riding),
                               query.area == nullptr || isInRange(*query.area));
    return world != nullptr ? findObjects(*world, query, {found, room}) : 0;
}

void raycast(graft_ray* theirs) noexcept {
    graft_ray ray = received(theirs);
    if (World* world = withNumbers(reading(), isInRange(ray.from) && isInRange(ray.to))) {
        castRay(*world, ray, world->runtime.running().object);
        reply(theirs, ray);
    }
}

[[gnu::flatten]] graft_name tileAt(std::int32_t column, std::int32_t row,
                                   graft_tile_shape* shape) noexcept {
    const World* world = reading();
    if (shape != nullptr && world != nullptr) {
        fillIn(shape,
               [&](graft_tile_shape& ours) { readShapeOfCell(world->grid, column, row, ours); });
    }
    const TypeInfo* type = world != nullptr && world->grid.contains(column, row)
                               ? world->grid.at(column, row).type
                               : nullptr;
    return type != nullptr ? type->codeId : graft_name{};
}

float stat(graft_handle handle, graft_name name, float base) noexcept {
    World* world = withHandle(reading(), handle);
    return world != nullptr ? modifiedStat(*world, handle, name.id, base) : base;
}

[[gnu::flatten]] graft_handle spawn(graft_name type, graft_vec2 center,
                                    const graft_property* properties,
                                    std::uint32_t count) noexcept {
    World* world = withNumbers(changing(), isInRange(center));
    for (const graft_property& property : std::span{properties, count}) {
        if (property.kind == GRAFT_FIELD_HANDLE) {
            world = withHandle(world, property.value.handle);
        }
    }
    return world != nullptr ? host::spawn(*world, type, center, {properties, count}) : 0;
}

[[gnu::flatten]] void remove(graft_handle handle) noexcept {
    if (World* world = withHandle(changing(), handle)) {
        host::remove(*world, handle);
    }
}

void moveInPlace(World* allowed, graft_body* moved, graft_move& request) {
    if (World* world =
            provided(withFlags(allowed, request.flags, GRAFT_MOVE_DROP),
                     isInRange(moved->position, request.by) && isInRange(request.corner_correction),
                     "its position or velocity is NaN or huge")) {
        moveBody(*world, *moved, request);
    }
}

[[gnu::noinline]] void moveForOlderPlugin(World* world, graft_body* moved, graft_move* theirs) {
    graft_move request = received(theirs);
    moveInPlace(world, moved, request);
    reply(theirs, request);
}

[[gnu::noinline, gnu::flatten]] void moveOffRun(World* world, graft_body* moved,
                                                graft_move* theirs) {
    // Copying what the plugin has only just written would stall the processor.
    if (theirs->size >= sizeof *theirs) [[likely]] {
        moveInPlace(world, moved, *theirs);
    } else {
        moveForOlderPlugin(world, moved, theirs);
    }
}

[[gnu::flatten]] void move(graft_body* moved, graft_move* theirs) noexcept {
    World* world = changing();
    if (world == nullptr || theirs->size < sizeof *theirs ||
        !world->registry.solidTypes().empty() || !world->floorRuns.tryMove(*moved, *theirs)) {
        moveOffRun(world, moved, theirs);
    }
}

void carry(graft_vec2 from) noexcept {
    const graft_handle caller = Runtime::active().running().object;
    const Slot* slot = slotOf(caller);
    if (World* world = provided(
            changing(), slot == nullptr || (isInRange(from) && isInRange(slot->body().position)),
            "its position or velocity is NaN or huge")) {
        host::carry(*world, caller, from);
    }
}

std::uint32_t send(const graft_handle* target, graft_name name, void* payload,
                   std::uint32_t size) noexcept {
    World* world = withHandle(changing(), target != nullptr ? *target : 0);
    if (world == nullptr) {
        return 0;
    }
    if (target == nullptr) {
        return broadcast(*world, {name.id, payload, size});
    }
    return host::send(*world, *target, {name.id, payload, size}) ? 1 : 0;
}

std::uint32_t random() noexcept {
    World* world = worldFor(Callback::spawn, "drawing a random number");
    if (world == nullptr) {
        return 0;
    }
    Identity& caller = callerIdentity(*world);
    return static_cast<std::uint32_t>(
        scramble(scramble(world->levelState.seed, caller.stableId), caller.draws++));
}

void setTimer(graft_name name, float delay) noexcept {
    constexpr float mostTicks = 4e9F;
    if (World* world = withNumbers(withCaller(changing()), isInRange(delay))) {
        const std::pair key{world->runtime.running().object, name.id};
        const float ticks = clamp(floor(delay * GRAFT_TICKS_PER_SECOND + 0.5F), 1, mostTicks);
        if (delay < 0) {
            world->timers.erase(key);
        } else {
            world->timers[key] = {kept(*world, name), static_cast<std::uint32_t>(ticks)};
        }
    }
}

void modify(graft_handle handle, graft_name name, float multiply, float add) noexcept {
    if (World* world = withNumbers(withCaller(withHandle(changing(), handle)),
                                   Modifier{name, add, multiply}.isInRange())) {
        if (const Slot* target = world->registry.find(handle)) {
            noteModifier(*world, *target->type, add, multiply);
        }
        setModifier(*world, handle, world->runtime.running().object,
                    {kept(*world, name), add, multiply});
    }
}

void setTile(std::int32_t column, std::int32_t row, graft_name name) noexcept {
    World* world = changing();
    if (world == nullptr || !world->grid.contains(column, row)) {
        return;
    }
    Runtime& runtime = world->runtime;
    const TypeInfo* type = runtime.catalog.find(name.id);
    if (name.id != 0 && type == nullptr) {
        runtime.warn(fmt::format("{}: setTile: {}", runtime.running().type->name,
                                 runtime.catalog.unknownType(textOf(name))));
    } else if (type != nullptr && !type->isTile()) {
        runtime.blame(fmt::format("it put '{}' in a cell, but that is no tile", type->name));
    } else {
        host::setTile(*world, column, row, std::string{textOf(name)});
    }
}

void startLife() noexcept {
    if (World* world = changing()) {
        endLife(*world, world->runtime.running().object);
    }
}

void reachCheckpoint() noexcept {
    if (World* world = changing()) {
        world->levelState.checkpoint = callerIdentity(*world).stableId;
    }
}

void finishLevel() noexcept {
    if (World* world = changing()) {
        // A tick announces it at its end, when all that the tick brought has been counted.
        if (!std::exchange(world->levelState.finished, true) && !world->scene.isTicking) {
            announceFinish(*world, world->levelTime());
        }
    }
}

void goToLevel(const char* name) noexcept {
    if (World* world = provided(changing(), name[0] != '\0', "it went to a level with no name")) {
        world->nextLevel = name;
    }
}

} // namespace api
// NOLINTEND(bugprone-exception-escape)

} // namespace

void addWorldCalls(graft_host& table) {
    table.action = api::action;
    table.body = api::body;
    table.type_of = api::typeOf;
    table.raycast = api::raycast;
    table.carry = api::carry;
    table.has_tag = api::hasTag;
    table.read_field = api::readField;
    table.find = api::find;
    table.tile_at = api::tileAt;
    table.stat = api::stat;
    table.spawn = api::spawn;
    table.remove = api::remove;
    table.move = api::move;
    table.send = api::send;
    table.random = api::random;
    table.set_timer = api::setTimer;
    table.modify = api::modify;
    table.set_tile = api::setTile;
    table.start_life = api::startLife;
    table.reach_checkpoint = api::reachCheckpoint;
    table.finish_level = api::finishLevel;
    table.go_to_level = api::goToLevel;
}

} // namespace graft::host
