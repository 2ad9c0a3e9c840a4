// Moving air.
#pragma once

#include "zone.hpp"

namespace orchard {

class Wind final : public Zone {
public:
    static void describe(graft::Type<Wind>& type) {
        type.help("A zone that blows what walks in it sideways, and lifts what falls.");
        describeZone(type);
        type.layer(graft::layers::objects - 30);
        type.property("speed", &Wind::speed, "To the right, in px/s");
        type.property("lift", &Wind::lift, "Upward, in px/s²; more than 800 outdoes gravity");
    }

    void render(graft::Canvas& canvas) const override {
        const graft::Vec2 drift{2 * speed, -lift / 10};
        const bool isLevel = graft::abs(drift.x) >= graft::abs(drift.y);
        drawSpecks(canvas, drift, isLevel ? graft::Vec2{7, 1} : graft::Vec2{1, 7},
                   faded(colors::white, 190));
    }

private:
    void affect(graft::Handle body) const override {
        body.modify(graft::stats::wind, 1, speed);
        body.modify(graft::stats::gravity, 1, -lift);
        if (body.hasTag(graft::tags::player)) {
            game().playSoundAt(body.position().center(), "wind", {.volume = 0.5F});
            game().emit(body.position().center(), {.color = colors::white,
                                                   .count = 5,
                                                   .speed = 90,
                                                   .angle = graft::atan2(-lift / 10, 2 * speed),
                                                   .spread = 0.6F});
        }
    }

    void release(graft::Handle body) const override {
        body.unmodify(graft::stats::wind);
        body.unmodify(graft::stats::gravity);
    }

    float speed = -50;
    float lift = 0;
};

} // namespace orchard
