#include "world/populate.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "world/collision.hpp"
#include "world/messages.hpp"
#include "world/objects.hpp"
#include "world/saved.hpp"
#include "world/tiles.hpp"

#include <fmt/core.h>

namespace graft::host {
namespace {

// Every object has its handle before any is constructed, so that they can refer to each other.
void reservePlaces(World& world) {
    const Level& level = world.level;
    std::vector<std::uint32_t> placed(level.stamps.size());
    std::vector<bool> isTile;
    for (const Stamp& stamp : level.stamps) {
        const TypeInfo* type = world.runtime.catalog.find(idOf(stamp.type));
        isTile.push_back(type != nullptr && type->isTile());
    }
    for (std::uint32_t cell = 0; cell < level.cells.size(); ++cell) {
        if (level.cells[cell] == 0 || isTile[level.cells[cell] - 1U]) {
            continue;
        }
        const std::uint32_t stamp = level.cells[cell] - 1U;
        if (world.registry.isFull()) {
            throw Error{fmt::format("{}: the level has more than {} objects that are not tiles",
                                    level.stamps[stamp].source, Registry::mostObjects)};
        }
        const Identity identity{++world.clock.lastId,
                                placedId(level.stamps[stamp].key, placed[stamp]++)};
        world.unborn.push_back({world.registry.reserve(identity), identity, cell, stamp});
    }
}

void makeSingletons(World& world) {
    for (const auto& type : world.runtime.catalog.types()) {
        if (type->isSingleton() && world.registry.poolOf(*type).extent() == 0) {
            const graft_handle handle = world.registry.reserve({0, type->id.id});
            std::byte* object = world.registry.attach(handle, *type);
            construct(world, *type, handle, object);
            loadSavedFields(world, *type, object);
            world.births.push_back(handle);
        }
    }
}

void bearPlaced(World& world, OnMisfit onMisfit) {
    std::map<std::uint32_t, StampProperties> byStamp;
    for (const UnbornObject& unborn : std::exchange(world.unborn, {})) {
        const Stamp& stamp = world.level.stamps.at(unborn.stamp);
        const TypeInfo* type = world.runtime.catalog.find(idOf(stamp.type));
        if (type == nullptr) {
            world.unborn.push_back(unborn);
            continue;
        }
        if (type->table.kind != GRAFT_KIND_OBJECT) {
            if (type->isSingleton()) {
                world.runtime.warn(fmt::format("{}: {} is in every level without being placed",
                                               stamp.source, type->name));
            }
            world.registry.unregister(unborn.handle);
            continue;
        }
        const StampProperties& properties =
            byStamp.try_emplace(unborn.stamp, world, *type, stamp, onMisfit).first->second;
        std::byte* object = world.registry.attach(unborn.handle, *type);
        graft_body& body = construct(world, *type, unborn.handle, object);
        Rect place = body.position;
        place.setFeet(world.grid.areaOf(unborn.cell).feet());
        body.position = place;
        world.registry.find(unborn.handle)->givenProperties = properties.applyTo(object);
        world.births.push_back(unborn.handle);
    }
}

void warnOfUnknownTypes(World& world) {
    std::set<std::uint32_t> unknown;
    for (const UnbornObject& unborn : world.unborn) {
        if (unknown.insert(unborn.stamp).second) {
            const Stamp& stamp = world.level.stamps[unborn.stamp];
            world.runtime.warn(stamp.source + ": " + world.runtime.catalog.unknownType(stamp.type));
        }
    }
}

void startAt(World& world, const std::string& key) {
    if (key.empty()) {
        return;
    }
    const Level& level = world.level;
    std::vector<std::string> keys;
    for (const Stamp& stamp : level.stamps) {
        keys.push_back(stamp.key);
    }
    const auto stamp = std::find(keys.begin(), keys.end(), key) - keys.begin();
    const auto cell = std::find(level.cells.begin(), level.cells.end(), stamp + 1);
    if (cell == level.cells.end()) {
        throw Error{fmt::format("{}: there is nothing with the id or character '{}' to start at{}",
                                level.key, key, suggestion(key, keys))};
    }
    if (const Slot* player = world.registry.find(world.camera.target)) {
        Rect place = player->body().position;
        place.setFeet(
            world.grid.areaOf(static_cast<std::uint32_t>(cell - level.cells.begin())).feet());
        player->body().position = nearestFreePlace(world.grid, place);
    }
}

void startAtCheckpoint(World& world, std::uint64_t stableId) {
    const Slot* player = world.registry.find(world.camera.target);
    world.registry.forEachSlot([&](graft_handle, const Slot& slot) {
        if (player != nullptr && slot.object != nullptr && stableId != 0 &&
            slot.identity.stableId == stableId) {
            Rect place = player->body().position;
            place.setFeet(Rect{slot.body().position}.feet());
            player->body().position = nearestFreePlace(world.grid, place);
            world.clock.checkpoint = stableId;
        }
    });
}

void centerCamera(World& world) {
    if (const Slot* target = world.registry.find(world.camera.target)) {
        world.camera.centerOn(target->body().position, world.viewSize());
    }
    world.camera.keepInside(world.grid.bounds(), world.viewSize());
}

} // namespace

void populate(World& world, const Setup& setup) {
    for (const Setup* given : {&world.level.setup, &setup}) {
        for (const SavedFlag& flag : given->flags) {
            setFlag(world, {world.runtime.names.intern(flag.name), flag.value, GRAFT_SCOPE_LEVEL});
        }
    }
    reservePlaces(world);
    makeTileKinds(world, OnMisfit::fail);
    awaken(world, OnMisfit::fail);
    warnOfUnknownTypes(world);
    broadcast(world, {idOf(GRAFT_LEVEL_STARTED)});
    settle(world);
    startAt(world, setup.start.empty() ? world.level.setup.start : setup.start);
    startAtCheckpoint(world, setup.checkpoint);
    centerCamera(world);
}

void awaken(World& world, OnMisfit onMisfit) {
    bearPlaced(world, onMisfit);
    makeSingletons(world);
    for (const graft_handle handle : world.births) {
        notify(world, handle, Callback::load, &graft_type::on_load);
    }
    settle(world);
}

void keepPlayerAt(World& world, const graft_body& before) {
    if (const Slot* player = world.registry.find(world.camera.target)) {
        graft_body& body = player->body();
        Rect place = body.position;
        place.setFeet(Rect{before.position}.feet());
        body.position = nearestFreePlace(world.grid, place);
        body.velocity = before.velocity;
        body.facing = before.facing;
        world.camera.follow(body.position, world.viewSize());
        world.camera.keepInside(world.grid.bounds(), world.viewSize());
    }
}

} // namespace graft::host
