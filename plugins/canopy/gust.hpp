// Wind that comes and goes.
#pragma once

#include "area.hpp"
#include "common/ticks.hpp"
#include "flurry.hpp"

namespace orchard {

class Gust final : public Area {
public:
    static void describe(graft::Type<Gust>& type) {
        type.help("Blows a player that is in the air, by turns with a lull. Leaves fly first.");
        describeArea(type);
        type.layer(graft::layers::objects - 30);
        type.property("speed", &Gust::speed, "To the right, in px/s");
        type.property("lull", &Gust::lull, "Seconds of calm");
        type.property("blow", &Gust::blow, "Seconds of wind");
        type.property("grounded", &Gust::grounded, "The part of it that one standing feels");
        type.state("ticks", &Gust::ticks);
        type.on<&Gust::onLifeStarted>();
    }

    void update(float /*dt*/) override {
        ticks = ticks + 1 < ticksIn(lull) + ticksIn(blow) ? ticks + 1 : 0;
        state = ticks < ticksIn(lull) ? graft::Name{"calm"} : graft::Name{"blowing"};
        if (ticks == ticksIn(lull - warning / 2) && lull > 0 && playerInside()) {
            game().playSound("wind");
        }
    }

    void onOverlap(graft::Handle other) override {
        if (other.hasTag(graft::tags::player)) {
            const float felt = other.field<bool>("collision.ground") ? grounded : 1;
            other.modify(graft::stats::wind, 1, state == "blowing" ? speed * felt : 0);
        }
    }

    void onLeave(graft::Handle other) override { other.unmodify(graft::stats::wind); }

    void render(graft::Canvas& canvas) const override {
        const float sinceStart = secondsIn(ticks) - lull;
        const float dying = graft::clamp((blow - sinceStart) / warning, 0, 1);
        const float leaves = graft::clamp(2 * (sinceStart + warning) / warning, 0, dying);
        const auto streaks =
            static_cast<std::uint8_t>(220 * graft::clamp(8 * sinceStart, 0, dying));
        for (int index = 20; leaves > 0 && index < 60; ++index) {
            const graft::Vec2 at = blownTo(index, {speed * (index % 2 == 0 ? 2.5F : 4), 0});
            if (!position.contains(at)) {
                continue;
            }
            if (index % 2 == 0) {
                drawBlownLeaf(canvas, blown, index, at,
                              graft::rgb(0xffffff, static_cast<std::uint8_t>(255 * leaves)));
            } else {
                canvas.draw(streak, streakArt.frame(0, index % 3 / 2), at,
                            {.tint = graft::rgb(0xffffff, streaks), .flipX = speed < 0});
            }
        }
    }

private:
    static constexpr float warning = 0.6F; ///< seconds
    static constexpr Sheet streakArt{"streak", {30, 5}, R"(
        ..............................
        ..............................
        ..............................
        ..............................
        m..m.mm.mmmmmmwwwwwwwwwwwwww..
        .........................www..
        ........................w...w.
        .........................w...w
        .............................w
        m.m..mmm.mmmmmwwwwwwwwwwwwwww.
    )"};

    void onLifeStarted(const graft::LifeStarted& /*message*/) { ticks = 0; }

    float speed = 90;
    float lull = 1.6F;
    float blow = 2.4F;
    float grounded = 0.15F;
    int ticks = 0; ///< since the lull began
    graft::Texture blown = blownArt.texture();
    graft::Texture streak = streakArt.texture();
};

} // namespace orchard
