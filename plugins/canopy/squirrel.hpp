#pragma once

#include "acorn.hpp"
#include "enemies/enemy.hpp"

namespace orchard {

class Squirrel final : public Enemy {
public:
    static void describe(graft::Type<Squirrel>& type) {
        type.help("Lobs acorns, over any cover, at where a player is. A stomp ends it.");
        describeEnemy(type);
        type.property("range", &Squirrel::range, "How far it throws, in px");
        type.property("reload", &Squirrel::reload, "Seconds of rest after a throw");
        type.state("ticks", &Squirrel::ticks);

        const Sheet& art = squirrelArt;
        const graft::Texture texture = art.texture();
        type.animation("idleRight", texture, {art.frame(0), art.frame(1)}, 0.25F);
        type.animation("aimRight", texture, {art.frame(2)});
        type.animation("throwRight", texture, {art.frame(3), art.frame(0), art.frame(1)}, 0.3F,
                       graft::Repeat::once);
        type.animation("stompedRight", texture, {art.frame(4)});
        type.animation("idleLeft", "reverseIdleRight");
        type.animation("aimLeft", "reverseAimRight");
        type.animation("throwLeft", "reverseThrowRight");
        type.animation("stompedLeft", "reverseStompedRight");
    }

    Squirrel() { position = {0, 0, 12, 13}; }

    void update(float dt) override {
        if (!survives()) {
            return;
        }
        ticks = tickLater(ticks);
        const float squash = graft::approach(sprite.scale.x, state == "aim" ? 1.15F : 1, dt);
        sprite.scale = {squash, 2 - squash};
        const graft::Handle player = playerInRange();
        if (state == "throw" ? ticks >= ticksIn(reload) : !player) {
            become("idle");
        } else if (state == "idle") {
            face(player.position().x - position.x);
            become("aim");
            game().playSoundAt(position.center(), "alert", {.volume = 0.5F, .pitch = 1.8F});
        } else if (state == "aim" && ticks >= ticksIn(windUp)) {
            lobAt(player.position().center());
        }
    }

private:
    static constexpr float windUp = 0.5F; ///< seconds
    static constexpr float flight = 1.1F; ///< seconds

    void restart() override {
        facing = graft::Facing::left;
        become("idle");
    }

    void become(graft::Name next) {
        state = next;
        ticks = 0;
    }

    [[nodiscard]] graft::Handle playerInRange() const {
        const graft::Rect watched{position.x - range, position.y - 48, position.w + 2 * range, 144};
        return game().view().overlaps(position) ? game().nearestHero(position.center(), watched)
                                                : graft::Handle{};
    }

    void lobAt(graft::Vec2 place) {
        const graft::Vec2 paw{position.center().x, position.y};
        const graft::Vec2 toss = (place - paw) / flight - graft::Vec2{0, Acorn::pull * flight / 2};
        game().spawn("canopy.acorn", paw, {{"toss", toss}});
        game().playSoundAt(paw, "throw");
        face(toss.x);
        sprite.scale = {0.8F, 1.2F};
        become("throw");
    }

    float range = 128;
    float reload = 1.3F;
    int ticks = 0; ///< in this state
};

} // namespace orchard
