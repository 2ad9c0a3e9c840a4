// Where things are light.
#pragma once

#include "zone.hpp"

namespace orchard {

class LowGravity final : public Zone {
public:
    static void describe(graft::Type<LowGravity>& type) {
        type.help("A zone in which bodies weigh less.");
        describeZone(type);
        type.layer(graft::layers::tiles - 10);
        type.property("weight", &LowGravity::weight, "Multiplies gravity");
    }

    void render(graft::Canvas& canvas) const override {
        // In layers that breathe, so that it thins out towards its edges.
        const float breath = graft::floor(1.5F * graft::sin(2 * game().time()) + 1.5F);
        for (const float inset : {0.F, 3 + breath, 7 + breath, 12 + 2 * breath}) {
            if (2 * inset < position.w && 2 * inset < position.h) {
                canvas.fill(position.grown(-inset), faded(colors::mauve, 18));
            }
        }
        drawSpecks(canvas, {0, -6}, {2, 2}, faded(colors::cream, 200));
    }

private:
    void affect(graft::Handle body) const override {
        body.modify(graft::stats::gravity, weight);
        game().playSoundAt(body.position().center(), "sparkle", {.volume = 0.4F, .pitch = 0.7F});
        game().emit(body.position().center(),
                    {.color = colors::cream, .speed = 30, .gravity = -40, .seconds = 0.7F});
    }

    void release(graft::Handle body) const override { body.unmodify(graft::stats::gravity); }

    float weight = 0.4F;
};

} // namespace orchard
