// A winter moth.
#pragma once

#include "enemies/enemy.hpp"
#include "moth_art.hpp"

namespace orchard::frost {

class Moth final : public Enemy {
public:
    static void describe(graft::Type<Moth>& type) {
        type.help("Circles a spark of light, which is at its place. A stomp only dazes it.");
        describeEnemy(type);
        type.drawMargin(128);
        type.property("radius", &Moth::radius, "px");
        type.property("period", &Moth::period,
                      "Seconds for one turn, clockwise; less than 0 goes the other way");
        type.property("start", &Moth::start, "Where it starts, in turns from the top");
        type.state("ticks", &Moth::ticks);
        const Sheet& art = mothArt;
        type.animation("idle", art.texture(),
                       {art.frame(0), art.frame(1), art.frame(2), art.frame(1)}, 0.08F);
        type.animation("stomped", art.texture(), {art.frame(3)});
    }

    Moth() { position = {0, 0, 14, 10}; }

    void update(float dt) override {
        if (isStomped() && waitStomped(0.4F) &&
            game().objectsIn(position.grown(4), graft::tags::player).empty()) {
            state = "idle";
        }
        ++ticks;
        const graft::Vec2 before = position.center();
        position.setCenter(placeAt(turn()));
        velocity = (position.center() - before) / dt;
    }

    void render(graft::Canvas& canvas) const override {
        Enemy::render(canvas);
        // Its path, so that it can be foreseen.
        const graft::Canvas behind = canvas.onLayer(graft::layers::objects - 15);
        for (int dot = 0; dot < 12; ++dot) {
            behind.fill({placeAt(static_cast<float>(dot) / 12), {1, 1}}, faded(colors::cream, 150));
        }
        const float ray = ticks / 12 % 2 == 0 ? 2 : 3;
        behind.fill({spark() - graft::Vec2{ray, 0}, {2 * ray + 1, 1}}, colors::cream);
        behind.fill({spark() - graft::Vec2{0, ray}, {1, 2 * ray + 1}}, colors::cream);
    }

private:
    void restart() override {
        state = "idle";
        ticks = 0;
        position.setCenter(placeAt(turn()));
    }

    [[nodiscard]] graft::Vec2 spark() const { return home - graft::Vec2{0, 8}; }

    [[nodiscard]] float turn() const {
        return start + (graft::abs(period) < 0.1F ? 0 : secondsIn(ticks) / period);
    }

    [[nodiscard]] graft::Vec2 placeAt(float turns) const {
        const float angle = 2 * graft::pi * turns;
        return spark() + graft::Vec2{graft::sin(angle), -graft::cos(angle)} * radius;
    }

    float radius = 24;
    float period = 3.5F;
    float start = 0;
    int ticks = 0; ///< in this life
};

} // namespace orchard::frost
