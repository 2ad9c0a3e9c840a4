#include "world/populate.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "world/collision.hpp"
#include "world/messages.hpp"
#include "world/objects.hpp"
#include "world/saved.hpp"
#include "world/tiles.hpp"

#include <fmt/format.h>

namespace graft::host {
namespace {

// Every object has its handle before any is constructed, so that they can refer to each other.
void reservePlaces(World& world) {
    // A map's tiles of a type that is not loaded may be its whole ground, and are drawn anyway.
    constexpr std::size_t mostUnknownCells = 4096;
    const Level& level = world.level;
    std::vector<bool> isObject;
    std::vector<bool> isUnknownCell;
    for (const Stamp& stamp : level.stamps) {
        const TypeInfo* type = world.runtime.catalog.find(idOf(stamp.type));
        isObject.push_back(type != nullptr ? !type->isTile() : !stamp.type.empty());
        isUnknownCell.push_back(level.isTiled && type == nullptr && !stamp.placement);
    }
    std::size_t unknownCells = 0;
    forEachSpot(level, world.grid, isObject, [&](const Spot& spot) {
        if (isUnknownCell[spot.stamp] && ++unknownCells > mostUnknownCells) {
            return;
        }
        if (world.registry.isFull()) {
            throw Error{fmt::format("{}: the level has more than {} objects that are not tiles",
                                    level.stamps[spot.stamp].source, Registry::mostObjects)};
        }
        if (!isInRange(spot.box)) {
            throw Error{level.stamps[spot.stamp].source + ": the object is too far away"};
        }
        const Identity identity{++world.clock.lastId, spot.stableId};
        world.unborn.push_back(
            {world.registry.reserve(identity), identity, spot.box, spot.stamp, spot.isMirrored});
    });
}

using SingletonProperties = std::multimap<const TypeInfo*, StampProperties>;

void makeSingletons(World& world, const SingletonProperties& given) {
    for (const auto& type : world.runtime.catalog.types()) {
        if (type->isSingleton() && world.registry.poolOf(*type).extent() == 0) {
            const graft_handle handle = world.registry.reserve({0, type->id.id});
            std::byte* object = world.registry.attach(handle, *type);
            construct(world, *type, handle, object);
            const auto [first, last] = given.equal_range(type.get());
            for (auto properties = first; properties != last; ++properties) {
                world.registry.find(handle)->givenProperties |= properties->second.applyTo(object);
            }
            loadSavedFields(world, *type, object);
            world.births.push_back(handle);
        }
    }
}

void placeBody(graft_body& body, const UnbornObject& unborn, const Stamp& stamp) {
    Rect place = body.position;
    place.setFeet(Rect{unborn.place}.feet());
    body.position = stamp.placement && stamp.placement->setsSize ? Rect{unborn.place} : place;
    // A map's own art is mirrored to face left; an icon shows the way that the type faces.
    const int facing = stamp.isDrawnByPlugin ? body.facing : 1;
    body.facing = unborn.isMirrored ? -facing : facing;
}

// Gives the properties of the singletons that the level places, which are not born here.
SingletonProperties bearPlaced(World& world, OnMisfit onMisfit) {
    std::map<std::uint32_t, StampProperties> byStamp;
    SingletonProperties forSingletons;
    for (const UnbornObject& unborn : std::exchange(world.unborn, {})) {
        const Stamp& stamp = world.level.stamps.at(unborn.stamp);
        const TypeInfo* type = world.runtime.catalog.find(idOf(stamp.type));
        if (type == nullptr) {
            world.unborn.push_back(unborn);
            continue;
        }
        if (type->isTile()) {
            world.registry.unregister(unborn.handle);
            continue;
        }
        const StampProperties& properties =
            byStamp.try_emplace(unborn.stamp, world, *type, stamp, onMisfit).first->second;
        if (type->isSingleton()) {
            forSingletons.emplace(type, properties);
            world.registry.unregister(unborn.handle);
            continue;
        }
        std::byte* object = world.registry.attach(unborn.handle, *type);
        placeBody(construct(world, *type, unborn.handle, object), unborn, stamp);
        world.registry.find(unborn.handle)->givenProperties = properties.applyTo(object);
        world.births.push_back(unborn.handle);
    }
    return forSingletons;
}

void warnOfUnknownTypes(World& world) {
    const Level& level = world.level;
    std::vector<bool> isPlaced(level.stamps.size(), level.isTiled);
    for (const UnbornObject& unborn : world.unborn) {
        isPlaced[unborn.stamp] = true;
    }
    std::set<std::string_view> told;
    for (std::size_t i = 0; i < level.stamps.size(); ++i) {
        const Stamp& stamp = level.stamps[i];
        if (isPlaced[i] && !stamp.type.empty() &&
            world.runtime.catalog.find(idOf(stamp.type)) == nullptr &&
            (told.insert(stamp.type).second || !level.isTiled)) {
            world.runtime.warn(stamp.source + ": " + world.runtime.catalog.unknownType(stamp.type));
        }
    }
}

void startAt(World& world, const std::string& start) {
    if (start.empty()) {
        return;
    }
    const Level& level = world.level;
    const std::string key = level.isTiled ? keyOfObject(level, start) : start;
    std::vector<std::string> known;
    std::vector<bool> hasKey;
    for (const Stamp& stamp : level.stamps) {
        known.push_back(stamp.placement ? stamp.placement->name : stamp.key);
        hasKey.push_back(!key.empty() && stamp.key == key);
    }
    std::optional<Rect> found;
    forEachSpot(level, world.grid, hasKey,
                [&](const Spot& spot) { found = found.value_or(spot.box); });
    if (!found) {
        throw Error{fmt::format("{}: there is nothing with the id or {} '{}' to start at{}",
                                level.key, level.isTiled ? "name" : "character", start,
                                suggestion(start, known))};
    }
    if (const Slot* player = world.registry.find(world.camera.target)) {
        Rect place = player->body().position;
        place.setFeet(found->feet());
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
    for (const std::string& warning : world.level.warnings) {
        world.runtime.warn(warning);
    }
    reservePlaces(world);
    makeTiles(world, OnMisfit::fail);
    awaken(world, OnMisfit::fail);
    warnOfUnknownTypes(world);
    broadcast(world, {idOf(GRAFT_LEVEL_STARTED)});
    settle(world);
    startAt(world, setup.start.empty() ? world.level.setup.start : setup.start);
    startAtCheckpoint(world, setup.checkpoint);
    world.locator.forgetAll();
    centerCamera(world);
}

void awaken(World& world, OnMisfit onMisfit) {
    makeSingletons(world, bearPlaced(world, onMisfit));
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
        world.locator.forget(*player->type);
        world.camera.follow(body.position, world.viewSize());
        world.camera.keepInside(world.grid.bounds(), world.viewSize());
    }
}

} // namespace graft::host
