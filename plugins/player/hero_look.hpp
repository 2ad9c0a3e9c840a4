// How the hero looks and sounds: its poses, squash and stretch, and dust. None of it affects play.
#pragma once

#include "common/dust.hpp"
#include "common/hat_art.hpp"
#include "common/ticks.hpp"
#include "hero_art.hpp"

#include <cstdint>

namespace orchard {

class HeroLook : public graft::Sprite {
protected:
    template <class T> static void describeLook(graft::Type<T>& type) {
        type.state("stride", &HeroLook::stride);
        type.state("fallSpeed", &HeroLook::fallSpeed);
        type.state("diedAt", &HeroLook::diedAt);
        type.state("deathShownAt", &HeroLook::deathShownAt);

        // Each frame lasts a second, so that `animate` can pick one by its number.
        const Sheet& art = heroArt;
        const graft::Texture texture = art.texture();
        type.animation("idleRight", texture,
                       {art.frame(0), art.frame(1), art.frame(0), art.frame(1), art.frame(2),
                        art.frame(2, 2), art.frame(3, 2)},
                       1);
        type.animation("walkRight", texture,
                       {art.frame(0, 1), art.frame(1, 1), art.frame(2, 1), art.frame(3, 1),
                        art.frame(4, 1), art.frame(5, 1), art.frame(1, 2)},
                       1);
        type.animation("jumpRight", texture,
                       {art.frame(3), art.frame(4), art.frame(5), art.frame(0, 2), art.frame(5, 2)},
                       1);
        type.animation("dead", texture, {art.frame(4, 2)});
        type.animation("idleLeft", "reverseIdleRight");
        type.animation("walkLeft", "reverseWalkRight");
        type.animation("jumpLeft", "reverseJumpRight");
    }

    void showJump(graft::Vec2 feet) {
        sprite.scale = {0.75F, 1.25F};
        raiseDust(feet, 4, 30);
        graft::game().playSoundAt(feet, "jump");
    }

    void showStomp(graft::Vec2 feet) {
        sprite.scale = {1.35F, 0.7F};
        const graft::Game game = graft::game();
        game.emit(feet, {.color = colors::white, .speed = 90, .seconds = 0.2F, .size = 3});
        game.playSoundAt(feet, "stomp");
        game.freeze(0.05F);
        game.shake(1, 0.1F);
    }

    void showLanding(graft::Vec2 feet) {
        const float force = graft::clamp(fallSpeed / 400, 0, 1);
        if (force > 0.2F) {
            sprite.scale = {1 + 0.45F * force, 1 - 0.4F * force};
            raiseDust(feet, 2 + static_cast<int>(8 * force), 60 * force);
            graft::game().playSoundAt(feet, "land", {.volume = force});
        }
    }

    /// The last hero respawns in this same tick, so the picture is held where it was hit.
    void showDeath(graft::Vec2 place, bool isLast) {
        const graft::Game game = graft::game();
        const float lowestSeen = game.bounds().bottom() - 8;
        diedAt = {place.x, place.y < lowestSeen ? place.y : lowestSeen};
        deathShownAt = game.tick() + 1;
        if (isLast) {
            game.confineCamera(game.view());
            game.freeze(0.15F);
        }
        game.shake(3, 0.2F);
        game.playSound("hurt");
        for (const graft::Color color : {colors::grass, colors::white}) {
            game.emit(diedAt, {.color = color,
                               .count = 12,
                               .speed = 130,
                               .gravity = 260,
                               .seconds = 0.7F,
                               .size = 4,
                               .layer = graft::layers::objects});
        }
        sprite.scale = {0.6F, 0.3F};
        fallSpeed = 0;
    }

    static void showSprouting(graft::Vec2 feet) {
        graft::game().playSound("respawn", {.volume = 0.7F});
        graft::game().emit(feet, {.color = colors::shoot,
                                  .count = 10,
                                  .speed = 70,
                                  .angle = -graft::pi / 2,
                                  .spread = 1.6F,
                                  .gravity = 90,
                                  .seconds = 0.8F,
                                  .size = 3});
    }

    void animate(const graft::Body& body, float dt) {
        if (isShowingDeath()) {
            showSprouting(body.position.feet());
        }
        const float plunge = graft::clamp((body.velocity.y - 200) / 1000, 0, 0.2F);
        const float stretch = isDarting(body) ? -0.2F : plunge;
        sprite.scale = {graft::approach(sprite.scale.x, 1 - stretch, 2.5F * dt),
                        graft::approach(sprite.scale.y, 1 + stretch, 2.5F * dt)};
        fallSpeed = body.velocity.y;

        int frame = idleFrame();
        if (body.state == "jump") {
            frame = airFrame(body);
        } else if (body.state == "walk") {
            frame = takeStep(body, dt);
        }
        sprite.playing = body.state;
        sprite.time = static_cast<float>(frame) + 0.5F;
    }

    /// On a layer of its own, so that a mod's sheet leaves it on.
    void drawHat(const graft::Canvas& canvas, const graft::Body& body) const {
        const double look = graft::game().flag(graft::flags::look);
        if (look < 1 || look > hatCount || !sprite.visible) {
            return;
        }
        graft::Rect area{
            {}, {hatArt.frameSize.x * sprite.scale.x, hatArt.frameSize.y * sprite.scale.y}};
        area.setFeet(body.position.feet() - graft::Vec2{0, 8 * sprite.scale.y});
        canvas.onLayer(graft::layers::objects + 11)
            .draw(hatArt.texture(), hatArt.frame(static_cast<int>(look) - 1), area,
                  {.flipX = body.facing == graft::Facing::left});
    }

    void drawDeath(const graft::Canvas& canvas) const {
        if (isShowingDeath()) {
            const graft::Canvas front = canvas.onLayer(graft::layers::foreground);
            front.draw(flash, flashArt.frame(0), diedAt - flashArt.frameSize / 2);
            // As an animation, so that a mod's sheet replaces it too.
            front.animation("player.hero", "dead",
                            diedAt + graft::Vec2{0, heroArt.frameSize.y / 2});
        }
    }

private:
    static constexpr int runFrames = 6;
    static constexpr float pixelsPerFrame = 7.5F;

    [[nodiscard]] static int beat(std::uint64_t ticksEach, std::uint64_t beats) {
        return static_cast<int>(graft::game().tick() / ticksEach % beats);
    }

    [[nodiscard]] static bool isDarting(const graft::Body& body) {
        return graft::abs(body.velocity.x) > 250;
    }

    [[nodiscard]] static int idleFrame() {
        constexpr int blink = 4;
        constexpr int cheer = 5;
        if (graft::game().isFinished()) {
            return cheer + beat(12, 2);
        }
        return beat(6, 32) == 31 ? blink : beat(24, 4);
    }

    [[nodiscard]] static int airFrame(const graft::Body& body) {
        constexpr int rising = 0;
        constexpr int floating = 1;
        constexpr int falling = 2;
        constexpr int darting = 4;
        if (isDarting(body)) {
            return darting;
        }
        if (body.velocity.y > 60) {
            return falling + beat(4, 2);
        }
        return body.velocity.y < -60 ? rising : floating;
    }

    /// Distance picks the frame, so that its feet keep pace with the ground at any speed.
    int takeStep(const graft::Body& body, float dt) {
        constexpr int skidding = runFrames;
        const graft::Vec2 feet = body.position.feet();
        if (body.velocity.x * static_cast<float>(body.facing) < 0) {
            if (beat(1, 3) == 0) {
                raiseDust(feet, 2, 35);
            }
            return skidding;
        }
        stride += graft::abs(body.velocity.x) * dt / pixelsPerFrame;
        if (stride >= runFrames) {
            stride = 0;
            raiseDust(feet, 2, 14);
        }
        return static_cast<int>(stride);
    }

    /// True from the end of the tick of a death until the end of the next.
    [[nodiscard]] bool isShowingDeath() const {
        return deathShownAt != 0 && deathShownAt == graft::game().tick();
    }

    float stride = 0;    ///< in frames of the run
    float fallSpeed = 0; ///< before this tick's move
    graft::Vec2 diedAt;
    std::uint64_t deathShownAt = 0; ///< a tick
    graft::Texture flash = flashArt.texture();
};

} // namespace orchard
