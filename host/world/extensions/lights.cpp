#include "world/extensions/lights.hpp"

#include "world/api/api_guards.hpp"
#include "world/draw/lighting.hpp"

namespace graft::host {
namespace {

namespace lights {

void darkness(graft_color ambient) noexcept {
    if (World* world = drawing()) {
        addDarkness(*world, ambient);
    }
}

void light(const graft_light* theirs) noexcept {
    const graft_light ours = received(theirs);
    if (World* world =
            withNumbers(withFlags(drawing(), ours.flags, GRAFT_DRAW_SCREEN),
                        isInRange(ours.center) && isInRange(Vec2{ours.radius, ours.softness}))) {
        addLight(*world, ours);
    }
}

void flash(graft_color color, float seconds) noexcept {
    if (World* world = withNumbers(changing(), isInRange(seconds))) {
        world->screenEffects.startFlash(color, seconds);
    }
}

void fade(graft_color color, float seconds) noexcept {
    const graft_handle caller = Runtime::active().running().object;
    if (World* world = provided(withNumbers(changing(), isInRange(seconds)), caller != 0,
                                "a tile cannot fade the view")) {
        world->screenEffects.startFade(color, seconds, caller);
    }
}

} // namespace lights
} // namespace

const graft_lights lightCalls{sizeof(graft_lights), lights::darkness, lights::light, lights::flash,
                              lights::fade};

} // namespace graft::host
