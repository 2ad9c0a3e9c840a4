#include "world/objects/populate.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "world/objects/messages.hpp"
#include "world/objects/objects.hpp"
#include "world/physics/collision.hpp"
#include "world/snapshot/saved.hpp"
#include "world/tiles/tiles.hpp"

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
    for (const Prefab& prefab : level.prefabs) {
        const TypeInfo* type = world.runtime.catalog.find(idOf(prefab.type));
        isObject.push_back(type != nullptr ? !type->isTile() : !prefab.type.empty());
        isUnknownCell.push_back(level.isTiled && type == nullptr && !prefab.placement);
    }
    std::size_t unknownCells = 0;
    forEachSpawnPoint(level, world.grid, isObject, [&](const SpawnPoint& spawnPoint) {
        if (isUnknownCell[spawnPoint.prefab] && ++unknownCells > mostUnknownCells) {
            return;
        }
        if (world.registry.isFull()) {
            throw Error{fmt::format("{}: the level has more than {} objects that are not tiles",
                                    level.prefabs[spawnPoint.prefab].source,
                                    Registry::mostObjects)};
        }
        if (!isInRange(spawnPoint.box)) {
            throw Error{level.prefabs[spawnPoint.prefab].source + ": the object is too far away"};
        }
        const Identity identity{++world.levelState.lastId, spawnPoint.stableId};
        world.pendingSpawns.push_back({world.registry.reserve(identity), identity, spawnPoint.box,
                                       spawnPoint.prefab, spawnPoint.isMirrored});
    });
}

using SingletonProperties = std::multimap<const TypeInfo*, PrefabProperties>;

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
            world.newObjects.push_back(handle);
        }
    }
}

void placeBody(graft_body& body, const PendingSpawn& pending, const Prefab& prefab) {
    Rect place = body.position;
    place.setFeet(Rect{pending.place}.feet());
    body.position = prefab.placement && prefab.placement->setsSize ? Rect{pending.place} : place;
    // A map's own art is mirrored to face left; an icon shows the way that the type faces.
    const int facing = prefab.isDrawnByPlugin ? body.facing : 1;
    body.facing = pending.isMirrored ? -facing : facing;
}

// Gives the properties of the singletons that the level places, which are not constructed here.
SingletonProperties spawnPlaced(World& world, OnMismatch onMismatch) {
    std::map<std::uint32_t, PrefabProperties> byPrefab;
    SingletonProperties forSingletons;
    for (const PendingSpawn& pending : std::exchange(world.pendingSpawns, {})) {
        const Prefab& prefab = world.level.prefabs.at(pending.prefab);
        const TypeInfo* type = world.runtime.catalog.find(idOf(prefab.type));
        if (type == nullptr) {
            world.pendingSpawns.push_back(pending);
            continue;
        }
        if (type->isTile()) {
            world.registry.unregister(pending.handle);
            continue;
        }
        const PrefabProperties& properties =
            byPrefab.try_emplace(pending.prefab, world, *type, prefab, onMismatch).first->second;
        if (type->isSingleton()) {
            forSingletons.emplace(type, properties);
            world.registry.unregister(pending.handle);
            continue;
        }
        std::byte* object = world.registry.attach(pending.handle, *type);
        placeBody(construct(world, *type, pending.handle, object), pending, prefab);
        world.registry.find(pending.handle)->givenProperties = properties.applyTo(object);
        world.newObjects.push_back(pending.handle);
    }
    return forSingletons;
}

void warnOfUnknownTypes(World& world) {
    const Level& level = world.level;
    std::vector<bool> isPlaced(level.prefabs.size(), level.isTiled);
    for (const PendingSpawn& pending : world.pendingSpawns) {
        isPlaced[pending.prefab] = true;
    }
    std::set<std::string_view> told;
    for (std::size_t i = 0; i < level.prefabs.size(); ++i) {
        const Prefab& prefab = level.prefabs[i];
        if (isPlaced[i] && !prefab.type.empty() &&
            world.runtime.catalog.find(idOf(prefab.type)) == nullptr &&
            (told.insert(prefab.type).second || !level.isTiled)) {
            world.runtime.warn(prefab.source + ": " +
                               world.runtime.catalog.unknownType(prefab.type));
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
    for (const Prefab& prefab : level.prefabs) {
        known.push_back(prefab.placement ? prefab.placement->name : prefab.key);
        hasKey.push_back(!key.empty() && prefab.key == key);
    }
    std::optional<Rect> found;
    forEachSpawnPoint(level, world.grid, hasKey, [&](const SpawnPoint& spawnPoint) {
        found = found.value_or(spawnPoint.box);
    });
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
            world.levelState.checkpoint = stableId;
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
    const OnMismatch onMismatch = world.level.isDraft ? OnMismatch::warn : OnMismatch::fail;
    makeTiles(world, onMismatch);
    spawnPending(world, onMismatch);
    warnOfUnknownTypes(world);
    broadcast(world, {idOf(GRAFT_LEVEL_STARTED)});
    settle(world);
    startAt(world, setup.start.empty() ? world.level.setup.start : setup.start);
    startAtCheckpoint(world, setup.checkpoint);
    world.locator.forgetAll();
    centerCamera(world);
}

void spawnPending(World& world, OnMismatch onMismatch) {
    makeSingletons(world, spawnPlaced(world, onMismatch));
    for (const graft_handle handle : world.newObjects) {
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
