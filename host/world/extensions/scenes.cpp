#include "world/extensions/scenes.hpp"

#include "world/api/api_guards.hpp"
#include "world/scenes/controls.hpp"
#include "world/scenes/shot.hpp"

#include <graft/math.hpp>

#include <fmt/format.h>

namespace graft::host {
namespace {

// A Fault is thrown only when the outermost callback ends, and these run inside one.
// NOLINTBEGIN(bugprone-exception-escape)
namespace scenes {

graft_handle caller() {
    return Runtime::active().running().object;
}

World* directing() {
    return provided(changing(), caller() != 0,
                    "a tile cannot take the controls, pause the world or move the camera");
}

World* withPlayer(World* world, std::uint32_t player) {
    return provided(world, player < GRAFT_PLAYER_LIMIT, "it named a player past the limit of 32");
}

// Any time above 0 is at least a tick.
std::uint32_t ticksIn(float seconds) {
    constexpr float mostTicks = 4e9F;
    const float ticks = clamp(floor(seconds * GRAFT_TICKS_PER_SECOND + 0.5F), 1, mostTicks);
    return seconds > 0 ? static_cast<std::uint32_t>(ticks) : 0;
}

void warnOfOrder(World& world, std::string_view call, std::string_view needed) {
    world.runtime.warn(fmt::format("{}: {} does nothing until the same object has called {}",
                                   world.runtime.running().type->name, call, needed));
}

void takeControls(std::uint32_t player) noexcept {
    const bool isForAll = player == GRAFT_ALL_PLAYERS;
    if (World* world = withPlayer(directing(), isForAll ? 0 : player)) {
        host::takeControls(*world, caller(), isForAll ? ~0U : 1U << player);
    }
}

void releaseControls() noexcept {
    if (World* world = directing()) {
        host::releaseControls(*world, caller());
    }
}

void holdAction(std::uint32_t player, graft_name action, float seconds) noexcept {
    World* world = withNumbers(withPlayer(directing(), player), isInRange(seconds));
    if (world != nullptr &&
        !host::holdAction(*world, caller(), {action.id, player, ticksIn(seconds)}) && seconds > 0) {
        warnOfOrder(*world, "holdAction", "takeControls");
    }
}

void pause() noexcept {
    if (World* world = directing()) {
        pauseWorld(*world, caller());
    }
}

void resume() noexcept {
    if (World* world = directing()) {
        resumeWorld(*world, caller());
    }
}

void keepRunning(graft_handle object) noexcept {
    World* world = withHandle(directing(), object);
    if (world != nullptr && !host::keepRunning(*world, caller(), object)) {
        warnOfOrder(*world, "keepRunning", "pauseWorld");
    }
}

void moveCamera(graft_handle object, graft_vec2 center, float seconds) noexcept {
    if (World* world =
            withNumbers(withHandle(directing(), object), isInRange(center) && isInRange(seconds))) {
        aimShot(*world, caller(), object, center, ticksIn(seconds));
    }
}

void zoomCamera(float zoom, float seconds) noexcept {
    if (World* world = withNumbers(directing(), isInRange(Vec2{zoom, seconds}))) {
        if (zoom < Frame::leastZoom || zoom > Frame::mostZoom) {
            world->runtime.warn(world->runtime.running().type->name +
                                ": zoomCamera takes a zoom from 0.25 to 8");
        }
        zoomShot(*world, caller(), zoom, ticksIn(seconds));
    }
}

void releaseCamera(float seconds) noexcept {
    if (World* world = withNumbers(directing(), isInRange(seconds))) {
        releaseShot(*world, caller(), ticksIn(seconds));
    }
}

void offsetCamera(graft_vec2 offset) noexcept {
    if (World* world = withNumbers(changing(), isInRange(offset))) {
        world->scene.wantedOffset += offset;
    }
}

graft_handle controlsHolder(std::uint32_t player) noexcept {
    const World* world = withPlayer(reading(), player);
    return world != nullptr ? host::controlsHolder(*world, player) : 0;
}

std::uint32_t isPaused() noexcept {
    const World* world = reading();
    return world != nullptr && host::isPaused(*world) ? 1 : 0;
}

std::uint32_t isCameraMoving() noexcept {
    const World* world = reading();
    if (world == nullptr) {
        return 0;
    }
    const std::optional<Shot>& shot = world->scene.shot;
    return shot && shot->ticksDone < shot->ticks ? 1 : 0;
}

void visibleArea(graft_rect* area) noexcept {
    if (const World* world = reading()) {
        *area = world->view();
    }
}

} // namespace scenes
// NOLINTEND(bugprone-exception-escape)

} // namespace

const graft_scenes sceneCalls{
    sizeof(graft_scenes), scenes::takeControls,   scenes::releaseControls, scenes::holdAction,
    scenes::pause,        scenes::resume,         scenes::keepRunning,     scenes::moveCamera,
    scenes::zoomCamera,   scenes::releaseCamera,  scenes::offsetCamera,    scenes::controlsHolder,
    scenes::isPaused,     scenes::isCameraMoving, scenes::visibleArea};

} // namespace graft::host
