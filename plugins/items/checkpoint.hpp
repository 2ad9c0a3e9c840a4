// A lantern.
#pragma once

#include "checkpoint_art.hpp"
#include "common/burst.hpp"

#include <cstdint>

namespace orchard {

class Checkpoint final : public graft::Gameobject, public graft::Sprite {
public:
    static void describe(graft::Type<Checkpoint>& type) {
        type.help("A player respawns at the last one that it passed.");
        type.layer(graft::layers::objects - 10);
        const Sheet& art = checkpointArt;
        type.animation("idle", art.texture(), {art.frame(0)});
        type.animation("lit", art.texture(), {art.frame(1), art.frame(2)}, 0.2F);
    }

    // Taller than it looks, and than a jump, so that nobody hops over it by accident.
    Checkpoint() { position = {0, 0, 16, 56}; }

    void onEnter(graft::Handle other) override {
        if (other.hasTag(graft::tags::player) &&
            other.send(graft::Checkpoint{.feet = position.feet()})) {
            if (state != "lit") {
                game().playSoundAt(flame(), "checkpoint");
                game().emit(flame(), {.color = colors::gold,
                                      .count = 10,
                                      .speed = 25,
                                      .gravity = -50,
                                      .seconds = 1});
            }
            state = "lit";
            game().reachCheckpoint();
        }
    }

    void render(graft::Canvas& canvas) const override {
        constexpr Burst sparks{colors::cream, {20, 20}, 0.5F, 10};
        if (sprite.playing == "lit") {
            sparks.draw(canvas, flame(), sprite.time);
            const auto glow = static_cast<std::uint8_t>(46 + 8 * graft::sin(5 * sprite.time));
            canvas.onLayer(graft::layers::objects - 11)
                .draw(halo, haloArt.frame(0), flame() - haloArt.frameSize / 2,
                      {.tint = faded(colors::white, glow)});
        }
    }

private:
    [[nodiscard]] graft::Vec2 flame() const { return position.feet() + graft::Vec2{3, -17}; }

    graft::Texture halo = haloArt.texture();
};

} // namespace orchard
