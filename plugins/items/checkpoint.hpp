// A lantern.
#pragma once

#include "checkpoint_art.hpp"
#include "common/burst.hpp"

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
            state = "lit";
            game().reachCheckpoint();
        }
    }

    void render(graft::Canvas& canvas) const override {
        constexpr Burst sparks{colors::cream, {20, 20}, 0.5F, 10};
        if (sprite.playing == "lit") {
            sparks.draw(canvas, position.feet() + graft::Vec2{3, -17}, sprite.time);
        }
    }
};

} // namespace orchard
