#include "world/host_api.hpp"

#include "world/api_guards.hpp"
#include "world/drawing.hpp"

#include <graft/math.hpp>

namespace graft::host {
namespace {

namespace effects {

void follow(graft_handle handle) noexcept {
    if (World* world = withHandle(changing(), handle)) {
        world->camera.target = handle;
    }
}

void confineCamera(graft_rect area) noexcept {
    if (World* world = withNumbers(changing(), isInRange(area))) {
        world->cameraZone = area;
    }
}

void shake(float strength, float seconds) noexcept {
    if (World* world = withNumbers(changing(), isInRange(Vec2{strength, seconds}))) {
        world->camera.shake(strength, seconds);
    }
}

void emit(const graft_particles* theirs) noexcept {
    graft_particles recipe = received(theirs);
    recipe.size = 0; // it would make the hash depend on the plugin's SDK
    if (World* world = withNumbers(changing(), isUsable(recipe))) {
        // Not from the caller's stream: adding an effect must not change how a game goes.
        addBurst(world->bursts, {recipe, scramble(world->clock.tick, world->bursts.size()), 0});
    }
}

void draw(const graft_draw* command) noexcept {
    if (World* world = drawing()) {
        addDraw(*world, received(command));
    }
}

void drawSprite(const graft_sprite* sprite) noexcept {
    if (World* world = drawing()) {
        addSprite(*world, received(sprite));
    }
}

} // namespace effects
} // namespace

void addEffectCalls(graft_host& table) {
    table.follow = effects::follow;
    table.confine_camera = effects::confineCamera;
    table.shake = effects::shake;
    table.emit = effects::emit;
    table.draw = effects::draw;
    table.draw_sprite = effects::drawSprite;
}

} // namespace graft::host
