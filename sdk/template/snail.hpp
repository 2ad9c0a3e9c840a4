#pragma once

#include <graft/graft.hpp>

// An entity is a Gameobject. It takes on an ability by deriving from that too: Gravity pulls it
// down, and TileCollision moves it by its velocity and stops it at solid tiles.
class Snail final : public graft::Gameobject, public graft::Gravity, public graft::TileCollision {
public:
    // What is listed here outlasts a rebuild, a rewind and a crash. Other members may be reset.
    static void describe(graft::Type<Snail>& type) {
        type.help("Crawls from wall to wall.");
        type.property("speed", &Snail::speed, "px/s"); // a level may set a property
        type.state("turns", &Snail::turns);
    }

    // Its size in pixels. The level says where it stands.
    Snail() { position = {0, 0, 16, 12}; }

    // Runs 60 times a second. While `graft dev` runs, uncomment the last line and save.
    void update(float /*dt*/) override {
        if (onWall(facing)) {
            face(-direction());
            ++turns;
        }
        velocity.x = direction() * speed;
        // velocity.y = onGround() ? -200 : velocity.y;
    }

    // Only draws: the game may skip it or repeat it.
    void render(graft::Canvas& canvas) const override {
        canvas.draw(picture, {}, position, {.flipX = facing == graft::Facing::left});
    }

private:
    graft::Texture picture = graft::Texture::fromPng("art/snail.png");
    float speed = 20;
    int turns = 0;
};
