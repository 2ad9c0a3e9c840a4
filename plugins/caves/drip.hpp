// Water from the roof.
#pragma once

#include "common/painting.hpp"
#include "common/ticks.hpp"

namespace orchard::caves {

class Drip final : public graft::Gameobject {
public:
    static void describe(graft::Type<Drip>& type) {
        type.help("A harmless drop that swells at the top of its cell, falls and splashes.");
        type.layer(graft::layers::tiles - 5);
        type.drawMargin(longestFall);
        type.state("splashAt", &Drip::splashAt);
    }

    void onSpawn() override {
        splashAt = game().raycast(spout(), spout() + graft::Vec2{0, longestFall}).point;
    }

    void update(float /*dt*/) override {
        if (heightAfter(age() - 1) < splashAt.y && heightAfter(age()) >= splashAt.y &&
            game().view().contains(splashAt)) {
            game().playSoundAt(splashAt, "drip", {.volume = 0.4F, .pitch = 0.8F + chance() / 2});
            game().emit(splashAt, {.color = colors::haze,
                                   .count = 4,
                                   .angle = -graft::pi / 2,
                                   .spread = 2,
                                   .gravity = 300,
                                   .size = 1});
        }
    }

    void render(graft::Canvas& canvas) const override {
        const float y = heightAfter(age());
        if (y < splashAt.y) {
            const float length = age() < swellTicks / 2 ? 1 : 3;
            canvas.fill({spout().x - 1, y, 2, length}, colors::azure);
            canvas.fill({spout().x - 1, y + length - 1, 1, 1}, colors::mist);
        }
    }

private:
    static constexpr float longestFall = 240;
    static constexpr int swellTicks = 90;

    [[nodiscard]] graft::Vec2 spout() const { return {position.center().x, position.y + 1}; }
    [[nodiscard]] float chance() const { return noise(static_cast<int>(position.x), 13); }

    /// In ticks. Each has its own period, so that several never keep time.
    [[nodiscard]] int age() const {
        return static_cast<int>(game().tick() % ticksIn(2.6F + 1.5F * chance()));
    }

    [[nodiscard]] float heightAfter(int ticks) const {
        const float seconds = ticks > swellTicks ? secondsIn(ticks - swellTicks) : 0;
        return spout().y - 1 + 250 * seconds * seconds;
    }

    graft::Vec2 splashAt;
};

} // namespace orchard::caves
