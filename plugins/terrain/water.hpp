// A pond.
#pragma once

#include "zone.hpp"

namespace orchard {

class Water final : public Zone {
public:
    static void describe(graft::Type<Water>& type) {
        type.help("A zone in which bodies are slow and sink gently. Jump swims.");
        describeZone(type);
        type.layer(graft::layers::objects + 20);
        type.property("weight", &Water::weight, "Multiplies gravity");
        type.property("sinking", &Water::sinking, "Multiplies the fastest fall");
        type.property("pace", &Water::pace, "Multiplies the running speed");
        type.property("stroke", &Water::stroke, "Upward for each press of jump, in px/s");
        type.on<&Water::onIntent>();
    }

    void render(graft::Canvas& canvas) const override {
        canvas.fill(position, faded(colors::cobalt, 130));
        canvas.fill({position.corner(), {position.w, 1}}, colors::mist);
        drawSpecks(canvas, {0, -10}, {1, 1}, colors::haze);
    }

private:
    void affect(graft::Handle body) const override {
        body.modify(graft::stats::gravity, weight);
        body.modify(graft::stats::maxFall, sinking);
        body.modify(graft::stats::runSpeed, pace);
        if (body.position().y < position.y) {
            game().playSoundAt(body.position().center(), "splash");
            game().emit({body.position().center().x, position.y}, {.color = colors::mist,
                                                                   .speed = 90,
                                                                   .angle = -graft::pi / 2,
                                                                   .spread = 1.5F,
                                                                   .gravity = 400});
        }
    }

    void release(graft::Handle body) const override {
        body.unmodify(graft::stats::gravity);
        body.unmodify(graft::stats::maxFall);
        body.unmodify(graft::stats::runSpeed);
    }

    void onIntent(graft::Intent& intent) const {
        if (intent.jumpPressed && !intent.drop && position.overlaps(intent.who.position())) {
            intent.jumpPressed = false;
            intent.who.send(graft::Impulse{.velocity = {0, -stroke}, .by = handle});
            const graft::Vec2 swimmer = intent.who.position().center();
            game().playSoundAt(swimmer, "splash", {.volume = 0.35F, .pitch = 1.4F});
            game().emit(swimmer, {.color = colors::mist, .count = 4, .speed = 25, .gravity = -90});
        }
    }

    float weight = 0.4F;
    float sinking = 0.15F;
    float pace = 0.6F;
    float stroke = 150;
};

} // namespace orchard
