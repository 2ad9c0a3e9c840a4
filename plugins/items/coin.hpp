#pragma once

#include "coin_art.hpp"
#include "common/burst.hpp"

#include <array>
#include <cstddef>

namespace orchard {

class Coin final : public graft::Gameobject, public graft::Sprite {
public:
    static void describe(graft::Type<Coin>& type) {
        type.help("Adds one to the coins flag when a player touches it.");
        type.tag(graft::tags::pickup);
        const Sheet& art = coinArt;
        type.animation("idle", art.texture(),
                       {art.frame(0), art.frame(0), art.frame(1), art.frame(2), art.frame(3)});
        type.animation("taken", art.texture(), {art.frame(4), art.frame(5)}, sparkle.duration / 2,
                       graft::Repeat::once);
    }

    Coin() { position = {0, 0, 12, 14}; }

    // Each starts its spin a little after its neighbour, so that a row of them ripples.
    void onSpawn() override {
        sprite.playing = state;
        sprite.time = graft::abs(position.x + position.y) / 160;
    }

    void onEnter(graft::Handle other) override {
        if (state == "idle" && other.hasTag(graft::tags::player)) {
            state = "taken";
            game().setFlag(graft::flags::coins, game().flag(graft::flags::coins) + 1);
            game().playSoundAt(position.center(), "coin", {.pitch = nextNote()});
            startTimer("vanish", sparkle.duration);
        }
    }

    void onTimer(graft::Name /*timer*/) override { remove(); }

    void render(graft::Canvas& canvas) const override {
        if (sprite.playing == "taken") {
            sparkle.draw(canvas, position.center(), sprite.time);
        }
    }

private:
    /// Up a pentatonic scale and round again, so that a row of coins plays a tune.
    [[nodiscard]] float nextNote() const {
        constexpr std::array<float, 5> scale{1, 9.F / 8, 5.F / 4, 3.F / 2, 5.F / 3};
        const float taken =
            graft::clamp(static_cast<float>(game().flag(graft::flags::coins)), 1, 1e6F);
        return scale[(static_cast<std::size_t>(taken) - 1) % scale.size()];
    }

    static constexpr Burst sparkle{colors::gold, {11, 11}, 0.2F, 6};
};

} // namespace orchard
