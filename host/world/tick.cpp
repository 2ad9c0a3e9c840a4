#include "world/tick.hpp"

#include "world/dialog/dialog.hpp"
#include "world/extensions/settings.hpp"
#include "world/objects/messages.hpp"
#include "world/objects/objects.hpp"
#include "world/physics/overlaps.hpp"
#include "world/players/group_camera.hpp"
#include "world/players/revival.hpp"
#include "world/players/roster.hpp"
#include "world/scenes/controls.hpp"
#include "world/scenes/shot.hpp"

namespace graft::host {
namespace {

constexpr float tickSeconds = 1.F / GRAFT_TICKS_PER_SECOND;

void holdActions(World& world, const Input& input) {
    world.actions.clear();
    for (const Action& action : input) {
        const std::uint32_t pressed = action.pressed ? std::uint32_t{GRAFT_ACTION_PRESSED} : 0U;
        world.actions.push_back({idOf(action.name), action.player, GRAFT_ACTION_HELD | pressed});
    }
}

template <class IsRunning> void runTimers(World& world, const IsRunning& isRunning) {
    std::vector<DueTimer>& due = world.dueTimers;
    due.clear();
    std::erase_if(world.timers,
                  [&](const auto& entry) { return !world.registry.exists(entry.first.first); });
    for (auto& [key, timer] : world.timers) {
        // A placeholder's timers wait for its plugin.
        if (const Slot* owner = world.registry.find(key.first);
            owner != nullptr && isRunning(key.first) && --timer.ticksLeft == 0) {
            due.push_back({owner->identity.id, key.first, key.second});
        }
    }
    std::sort(due.begin(), due.end());
    for (const auto& [id, owner, name] : due) {
        // An earlier timer's callback may have cancelled this one, or started it over.
        const auto found = world.timers.find({owner, name});
        if (found != world.timers.end() && found->second.ticksLeft == 0) {
            const graft_name timer = found->second.name;
            world.timers.erase(found);
            notify(world, owner, Callback::timer, &graft_type::on_timer, timer);
        }
    }
}

void updateRun(World& world, const TypeInfo& type, std::byte* objects, const std::uint8_t* live,
               std::uint32_t count) {
    world.runtime.call(type, Callback::update, 0, [&] {
        const graft_batch batch{
            sizeof(graft_batch), count, objects, live, &world.runtime.running().object,
            tickSeconds,         0};
        type.table.update(&batch);
    });
}

void updateAll(World& world) {
    world.registry.forEachUsedPool([&](const Pool& pool) {
        const TypeInfo& type = pool.type();
        if (type.skin) {
            advanceSheetClocks(world, pool);
        }
        if (type.table.update == nullptr) {
            return;
        }
        pool.forEachRun([&](std::byte* objects, const std::uint8_t* live, std::uint32_t count) {
            updateRun(world, type, objects, live, count);
        });
        world.locator.forget(type);
    });
}

// With nothing to follow, the direction keys look round the level.
void moveCamera(World& world) {
    Camera& camera = world.camera;
    if (seatOf(world, camera.target) && followParty(world)) {
        // It is aimed.
    } else if (const Slot* target = world.registry.find(camera.target)) {
        if (checkBody(world, *target->type, camera.target, target->body())) {
            camera.follow(target->body().position, world.viewSize());
            if (target->type->has(GRAFT_TYPE_TOUCHES_TILES) && target->body().velocity.y == 0) {
                camera.settleOn(target->body().position, world.viewSize());
            }
        }
    } else if (camera.target == 0) {
        const auto pan = [&](std::string_view action) {
            return world.action(0, idOf(action)) != 0 ? 4.F : 0.F;
        };
        camera.aim.x += pan("right") - pan("left");
        camera.aim.y += pan("down") - pan("up");
    }
    camera.keepInside(std::exchange(world.cameraZone, {}).value_or(world.grid.bounds()),
                      world.viewSize());
}

void playTick(World& world) {
    world.cameraZone.reset();
    world.scene.controls.frozenBursts.reset();
    ageBursts(world.bursts);
    runTimers(world, [](graft_handle) { return true; });
    world.floorRuns.makeRoom(world.registry.extent());
    updateAll(world);
    settle(world);
    reportOverlaps(world);
    reportTouchedTiles(world);
    settle(world);
    if (world.party.isSolo()) {
        moveCamera(world);
        return;
    }
    carryFallenHeroes(world);
    moveCamera(world);
    fetchStragglers(world);
    settle(world);
}

// Only the objects that direct the pause run, and nothing collides.
void playPausedTick(World& world) {
    SceneState& scene = world.scene;
    std::optional<std::uint32_t>& frozen = scene.controls.frozenBursts;
    frozen = frozen.value_or(static_cast<std::uint32_t>(world.bursts.size()));
    ageBursts(world.bursts, *frozen);
    listRunning(world);
    runTimers(world,
              [&](graft_handle owner) { return std::ranges::count(scene.running, owner) > 0; });
    for (const graft_handle handle : scene.running) {
        if (const Slot* slot = world.registry.find(handle);
            slot != nullptr && slot->type->table.update != nullptr) {
            const TypeInfo& type = *slot->type;
            const std::uint8_t isLive = world.registry.poolOf(type).isLive(slot->index) ? 1 : 0;
            updateRun(world, type, slot->object, &isLive, 1);
            world.locator.forget(type);
        }
    }
    settle(world);
    ++scene.pausedTicks;
}

} // namespace

void tick(World& world, const Input& input) {
    const bool wasFinished = world.levelState.finished;
    world.scene.isTicking = true;
    world.nextLevel.clear();
    world.camera.shakeTicks -= world.camera.shakeTicks > 0 ? 1 : 0;
    ageScreenEffects(world);
    holdActions(world, input);
    admitPlayers(world);
    routeInput(world);
    const bool isPausedTick = isPaused(world);
    announceSettings(world);
    updateDialog(world);
    isPausedTick ? playPausedTick(world) : playTick(world);
    advanceShot(world);
    advanceOffset(world);
    world.actions.clear();
    ++world.levelState.tick;
    if (world.levelState.finished && !wasFinished) {
        announceFinish(world, world.levelTime());
        settle(world);
    }
    world.scene.isTicking = false;
}

} // namespace graft::host
