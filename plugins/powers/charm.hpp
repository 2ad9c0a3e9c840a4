// The pickup that grants a power.
#pragma once

#include "charm_art.hpp"
#include "common/burst.hpp"
#include "common/flag_pickup.hpp"
#include "common/scope.hpp"
#include "common/ticks.hpp"

namespace orchard {

/// `Power` gives its `flag`, its `lesson` and the `charmFrame` of its picture.
template <class Power> class Charm final : public FlagPickup {
public:
    static void describe(graft::Type<Charm>& type) {
        type.help("Grants its power, by setting the flag that has this type's name.");
        type.tag(graft::tags::pickup);
        type.alwaysDrawn(); // its lesson stays on the screen as the player runs on
        describeScope(type, &Charm::scope);
        type.state("sinceTaken", &Charm::sinceTaken);
    }

    Charm() : FlagPickup(Power::flag, charmArt, Power::charmFrame, colors::white) {}

    void update(float /*dt*/) override { sinceTaken = tickLater(sinceTaken); }

    void render(graft::Canvas& canvas) const override {
        if (!isTaken()) {
            drawHalo(canvas);
        }
        FlagPickup::render(canvas);
        if (const float age = secondsIn(sinceTaken); age < lessonSeconds) {
            Burst{colors::cream, {56, 56}, 0.8F, 20}.draw(canvas, position.center(), age);
            Burst{colors::white, {32, 32}, 0.6F, 12}.draw(canvas, position.center(), age);
            drawLesson(canvas.onScreen().onLayer(graft::layers::hud), age);
        }
    }

private:
    static constexpr float lessonSeconds = 5;

    void onTaken() override {
        sinceTaken = 0;
        game().playSound("power");
        game().freeze(0.3F);
        game().shake(2, 0.3F);
    }

    void drawHalo(const graft::Canvas& canvas) const {
        for (int spark = 0; spark < 6; ++spark) {
            const float angle = 2 * game().time() + static_cast<float>(spark) * graft::pi / 3;
            const graft::Vec2 way{graft::cos(angle), graft::sin(angle)};
            canvas.fill({position.center() + way * 13 - graft::Vec2{1, 3}, {2, 2}},
                        spark % 2 == 0 ? colors::white : colors::gold);
        }
    }

    /// It drops in from the top of the view, and leaves the same way.
    void drawLesson(const graft::Canvas& screen, float age) const {
        const float away = 1 - graft::clamp(4 * (age < 1 ? age : lessonSeconds - age), 0, 1);
        const graft::Vec2 feet{graft::floor(game().view().w / 2),
                               graft::floor(40 - 60 * away * away)};
        screen.panel(feet, Power::lesson, {.text = colors::cream, .wrapAt = 0});
        screen.draw(texture, picture, feet - graft::Vec2{picture.w / 2, 2});
    }

    int sinceTaken = longAgo;
};

} // namespace orchard
