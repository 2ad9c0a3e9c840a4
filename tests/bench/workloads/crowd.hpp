// The workload `crowd`, on the SDK's Gravity, TileCollision and overlaps.
#pragma once

#include "workload.hpp"

namespace bench {

class Wall final : public graft::Tile {
public:
    [[nodiscard]] graft::TileShape shape() const override { return {.solid = graft::sides::all}; }
    void renderCell(graft::Canvas& canvas, graft::Cell cell) const override {
        canvas.fill(cell.area, graft::rgb(0x6e6a86));
    }
};

/// It stops flush with a wall before it turns, where the peers' walkers turn short of it.
class Walker final : public graft::Gameobject, public graft::Gravity, public graft::TileCollision {
public:
    static void describe(graft::Type<Walker>& type) {
        type.state("speed", &Walker::speed);
        type.state("meetings", &Walker::meetings);
    }

    Walker() {
        position = {0, 0, 12, 14};
        gravity = {.acceleration = 900, .maxFall = 480};
    }

    void update(float /*dt*/) override {
        speed = onWall() ? -speed : speed;
        velocity.x = speed;
    }

    void onOverlap(graft::Handle /*other*/) override { ++meetings; }

    float speed = 0;
    int meetings = 0;
};

class Crowd final : public Workload {
public:
    void onSpawn() override {
        const graft::Rect map = game().bounds();
        for (int i = 0; i < count; ++i) {
            const float left = 512 * pixelsBelow(static_cast<int>(map.w) / 512);
            float top = 128 * pixelsBelow(static_cast<int>(map.h) / 128);
            top += 64 * pixelsBelow(2);
            const float x = left + 16 + pixelsBelow(485);
            const float y = top + 16 + pixelsBelow(35);
            const float pace = (8 + pixelsBelow(17)) / 16 * GRAFT_TICKS_PER_SECOND;
            game().spawn(walker, {x + 6, y + 7}).as<Walker>()->speed =
                pace * (2 * pixelsBelow(2) - 1);
        }
    }

private:
    static constexpr graft::Name walker = "bench.walker";

    [[nodiscard]] long long check() const override {
        long long meetings = 0;
        for (const graft::Handle each : game().objectsOfType(walker)) {
            meetings += each.as<Walker>()->meetings;
        }
        return meetings / 2;
    }
};

} // namespace bench
