#include "world/api/host_api.hpp"

#include "world/api/api_guards.hpp"
#include "world/draw/drawing.hpp"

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
        addBurst(world->bursts,
                 {recipe, scramble(world->levelState.tick, world->bursts.size()), 0});
    }
}

void freeze(float seconds) noexcept {
    if (World* world = withNumbers(changing(), isInRange(seconds))) {
        float& longest = world->cues.freezeSeconds;
        longest = clamp(seconds, longest, Cues::longestFreeze);
    }
}

AudioName callersAudio(const World& world, const char* name) {
    return {world.runtime.plugins[world.runtime.running().plugin],
            std::string{std::string_view{name}.substr(0, AudioName::longest)}};
}

void playSound(const graft_sound* theirs) noexcept {
    constexpr float earshot = 96; // past the view's edges
    constexpr float widestPan = 0.6F;
    const graft_sound sound = received(theirs);
    World* world = withNumbers(withFlags(changing(), sound.flags, GRAFT_SOUND_PLACED),
                               isInRange(Vec2{sound.volume, sound.pitch}) && isInRange(sound.at));
    if (world == nullptr || world->cues.sounds.size() >= Cues::mostSounds) {
        return;
    }
    float volume = clamp(sound.volume, 0, 1);
    float pan = 0;
    if ((sound.flags & GRAFT_SOUND_PLACED) != 0) {
        const Rect view = world->view();
        const Vec2 away = Vec2{sound.at} - view.center();
        const float outside = std::max({abs(away.x) - view.w / 2, abs(away.y) - view.h / 2, 0.F});
        volume *= 1 - outside / earshot;
        pan = clamp(away.x / (view.w / 2), -1, 1) * widestPan;
    }
    if (volume > 0) {
        world->cues.sounds.push_back({callersAudio(*world, sound.name), volume,
                                      clamp(sound.pitch, 0.25F, 4), pan, world->levelState.tick});
    }
}

void playMusic(const char* name) noexcept {
    if (World* world = changing()) {
        world->music = callersAudio(*world, name);
    }
}

void drawInPlace(const graft_draw& command) {
    constexpr std::uint32_t known = GRAFT_DRAW_SCREEN | GRAFT_DRAW_FLIP_X | GRAFT_DRAW_FLIP_Y |
                                    GRAFT_DRAW_CENTER | GRAFT_DRAW_RIGHT | GRAFT_DRAW_ABOVE |
                                    blendFlags;
    if (World* world = withFlags(drawing(), command.flags, known)) {
        addDraw(*world, command);
    }
}

[[gnu::flatten]] void draw(const graft_draw* theirs) noexcept {
    if (theirs->size >= sizeof *theirs) [[likely]] {
        drawInPlace(*theirs);
    } else {
        drawInPlace(received(theirs));
    }
}

void drawSprite(const graft_sprite* theirs) noexcept {
    const graft_sprite sprite = received(theirs);
    if (World* world = withFlags(drawing(), sprite.flags, GRAFT_DRAW_SCREEN | blendFlags)) {
        addSprite(*world, sprite);
    }
}

} // namespace effects
} // namespace

void addEffectCalls(graft_host& table) {
    table.follow = effects::follow;
    table.confine_camera = effects::confineCamera;
    table.shake = effects::shake;
    table.freeze = effects::freeze;
    table.emit = effects::emit;
    table.play_sound = effects::playSound;
    table.play_music = effects::playMusic;
    table.draw = effects::draw;
    table.draw_sprite = effects::drawSprite;
}

} // namespace graft::host
