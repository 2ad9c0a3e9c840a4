// A stack of hay.
#pragma once

#include "bale_art.hpp"
#include "blows.hpp"
#include "common/ticks.hpp"

namespace orchard {

class Bale final : public graft::Gameobject, public graft::Solid {
public:
    static void describe(graft::Type<Bale>& type) {
        type.help("A solid stack of hay. A dash bursts it, and goes on through.");
        type.layer(graft::layers::objects - 20);
        // So that it hears a player's intent after the dash has, and sees one that starts beside
        // it.
        type.phase(graft::phases::late);
        type.property("rows", &Bale::rows, "Its height in bales, up from its own cell");
        type.on<&Bale::onIntent>();
        type.on<&Bale::onLifeStarted>();
    }

    void onSpawn() override {
        const graft::Vec2 feet = position.feet();
        position.h = graft::clamp(static_cast<float>(rows), 1, 64) * baleArt.frameSize.y;
        position.setFeet(feet);
    }

    void render(graft::Canvas& canvas) const override {
        for (int row = 0; state != "burst" && row < stacked(); ++row) {
            canvas.draw(texture, baleArt.frame(0), baleAt(row), {.flipX = row % 2 != 0});
        }
    }

private:
    [[nodiscard]] int stacked() const { return static_cast<int>(position.h / baleArt.frameSize.y); }
    [[nodiscard]] graft::Rect baleAt(int row) const {
        return baleArt.frame(0, row) + position.corner();
    }

    // It gives way before the player moves, or the dash would end against it.
    void onIntent(const graft::Intent& intent) {
        if (state == "burst" || !isRamming(intent.who)) {
            return;
        }
        const float step = intent.who.velocity().x * secondsIn(1);
        if ((intent.who.position() + graft::Vec2{step, 0}).grown(-0.01F).overlaps(position)) {
            burst(step > 0 ? -0.5F : 0.5F - graft::pi);
        }
    }

    void burst(float angle) {
        state = "burst";
        solid.sides = graft::sides::none;
        for (int row = 0; row < stacked(); ++row) {
            for (const graft::Color straw : {colors::gold, colors::cream}) {
                game().emit(baleAt(row).center(), {.color = straw,
                                                   .count = 9,
                                                   .speed = 150,
                                                   .angle = angle,
                                                   .spread = 2.6F,
                                                   .gravity = 240,
                                                   .seconds = 0.7F,
                                                   .size = 4});
            }
        }
        game().playSoundAt(position.center(), "break", {.pitch = 1.3F});
        game().freeze(0.04F);
        game().shake(2, 0.12F);
    }

    void onLifeStarted(const graft::LifeStarted& /*message*/) {
        state = "idle";
        solid.sides = graft::sides::all;
    }

    int rows = 1;
    graft::Texture texture = baleArt.texture();
};

} // namespace orchard
