// One stroke of lightning.
#pragma once

#include "common/ticks.hpp"
#include "mark.hpp"

namespace orchard {

class Bolt final : public graft::Gameobject {
public:
    static void describe(graft::Type<Bolt>& type) {
        type.help("Marks a line down to the first floor, and then strikes along it, once.");
        type.layer(graft::layers::objects + 20);
        type.property("windUp", &Bolt::windUp, "Seconds that it shows its line");
        type.state("ticks", &Bolt::ticks);
        type.on<&Bolt::onLifeStarted>();
    }

    void onSpawn() override {
        const graft::Vec2 top = position.center();
        const graft::Vec2 foot = game().raycast(top, top + graft::Vec2{0, reach}).point;
        position = {top.x - width / 2, top.y, width, foot.y - top.y};
        game().playSoundAt(foot, "charge", {.volume = 0.6F, .pitch = 1.5F});
    }

    void update(float /*dt*/) override {
        ticks = tickLater(ticks);
        if (state == "idle" && ticks >= ticksIn(windUp)) {
            strike();
        } else if (state == "idle" && ticks % 4 == 0) {
            game().emit(position.feet(),
                        {.color = colors::cream, .count = 2, .angle = -graft::pi / 2, .spread = 2});
        } else if (state == "striking" && ticks >= fadeTicks) {
            remove();
        }
    }

    void onOverlap(graft::Handle other) override {
        if (state == "striking" && ticks < hotTicks && other.hasTag(graft::tags::player)) {
            other.send(graft::Hurt{.by = handle});
        }
    }

    void render(graft::Canvas& canvas) const override {
        if (state == "idle") {
            canvas.fill(position, faded(colors::cream, 40));
            drawMark(canvas, {position.center().x, position.y}, position.feet());
            return;
        }
        const float left = 1 - secondsIn(ticks) / secondsIn(fadeTicks);
        // Faint, and behind the ground: a full flash is hard on the eyes.
        canvas.onScreen()
            .onLayer(graft::layers::background + 1)
            .fill({{}, game().view().size()},
                  faded(colors::haze, static_cast<std::uint8_t>(50 * left)));
        drawZigzag(canvas, 3 + 5 * left, colors::gold);
        drawZigzag(canvas, 1 + 3 * left, colors::white);
    }

private:
    static constexpr float reach = 480;
    static constexpr float width = 10;
    static constexpr int hotTicks = 8;
    static constexpr int fadeTicks = 18;

    void strike() {
        state = "striking";
        ticks = 0;
        game().playSoundAt(position.feet(), "break", {.pitch = 0.6F});
        game().shake(2, 0.2F);
        game().emit(position.feet(),
                    {.color = colors::gold, .count = 16, .speed = 130, .gravity = 300});
    }

    void drawZigzag(const graft::Canvas& canvas, float thickness, graft::Color color) const {
        constexpr int step = 6;
        for (int piece = 0; piece * step < rounded(position.h); ++piece) {
            const int lean = 2 * (piece % 4) - 3 + pick(piece / 4, rounded(position.x), 5) - 2;
            const graft::Vec2 foot = position.feet() + pointAt(lean, -piece * step);
            canvas.fill({foot.x - thickness / 2, foot.y - step - 1, thickness, step + 1}, color);
        }
    }

    void onLifeStarted(const graft::LifeStarted& /*message*/) const { remove(); }

    float windUp = 0.9F;
    int ticks = 0; ///< in this state
};

} // namespace orchard
