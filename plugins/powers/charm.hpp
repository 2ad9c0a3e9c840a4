// The pickup that grants a power.
#pragma once

#include "charm_art.hpp"
#include "common/flag_pickup.hpp"
#include "common/scope.hpp"
#include "common/text.hpp"

namespace orchard {

/// `Power` gives its `flag`, its `title` and the `charmFrame` of its picture.
template <class Power> class Charm final : public FlagPickup {
public:
    static void describe(graft::Type<Charm>& type) {
        type.help("Grants its power, by setting the flag that has this type's name.");
        type.tag(graft::tags::pickup);
        describeScope(type, &Charm::scope);
    }

    Charm() : FlagPickup(Power::flag, charmArt, Power::charmFrame, colors::white) {}

    void onTimer(graft::Name /*timer*/) override { state = "idle"; }

    void render(graft::Canvas& canvas) const override {
        FlagPickup::render(canvas);
        if (state == "announcing") {
            drawOutlinedText(canvas.onLayer(graft::layers::foreground),
                             position.feet() - graft::Vec2{0, 34}, Power::title,
                             graft::Align::center);
        }
    }

private:
    void onTaken() override {
        state = "announcing";
        startTimer("quiet", 1.5F);
        game().shake(2, 0.2F);
    }
};

} // namespace orchard
