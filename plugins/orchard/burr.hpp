// A chestnut in its husk.
#pragma once

#include "blows.hpp"
#include "burr_art.hpp"

namespace orchard {

class Burr final : public graft::Gameobject {
public:
    static void describe(graft::Type<Burr>& type) {
        type.help("Trembles and drops when a player comes under it, or at a quake. It grows back.");
        type.property("reach", &Burr::reach,
                      "How far to each side it notices a player, in px; 0 waits for a quake");
        type.property("warning", &Burr::warning, "Seconds that it trembles");
        type.property("regrow", &Burr::regrow, "Seconds until it is back");
        type.state("home", &Burr::home);
        type.state("ripeness", &Burr::ripeness);
        type.on<&Burr::onQuake>();
        type.on<&Burr::onLifeStarted>();
    }

    Burr() { position = {0, 0, 8, 8}; }

    void onSpawn() override {
        position.y -= 4;
        home = position.center();
    }

    void update(float dt) override {
        if (state == "idle" && isPlayerBelow()) {
            tremble();
        } else if (state == "falling") {
            fall(dt);
        } else if (state == "growing") {
            ripeness = graft::approach(ripeness, 1, regrow > 0 ? dt / regrow : 1);
            state = ripeness < 1 ? state : graft::Name{"idle"};
        }
    }

    void onTimer(graft::Name /*timer*/) override { state = "falling"; }

    void onOverlap(graft::Handle other) override {
        if (state != "growing" && other.hasTag(graft::tags::player)) {
            other.send(graft::Hurt{.by = handle});
        }
    }

    void render(graft::Canvas& canvas) const override {
        canvas.fill({home.x - 1, home.y - 12, 2, 8}, colors::loam);
        graft::Rect area{{}, burrArt.frameSize * ripeness};
        area.setCenter(position.center() - graft::Vec2{0, 5 * (1 - ripeness)});
        if (state == "trembling") {
            area.x += game().tick() / 2 % 2 == 0 ? 1.F : -1.F;
        }
        if (ripeness > 0) {
            canvas.draw(texture, burrArt.frame(0), area,
                        {.tint = state == "growing" ? colors::grass : graft::Color{}});
        }
    }

private:
    static constexpr float pull = 600;    ///< px/s²
    static constexpr float deepest = 112; ///< it notices nobody who could not see it

    [[nodiscard]] bool isPlayerBelow() const {
        if (reach <= 0) {
            return false;
        }
        const graft::Rect watched{home.x - reach, home.y, 2 * reach, deepest};
        const graft::Handle player = game().nearestHero(position.center(), watched);
        return player && !game().raycast(home, player.position().center());
    }

    void tremble() {
        state = "trembling";
        startTimer("drop", warning);
        game().playSoundAt(home, "crumble", {.volume = 0.4F, .pitch = 1.6F});
        game().emit(
            home,
            {.color = colors::shoot, .count = 4, .speed = 20, .gravity = 160, .seconds = 0.9F});
    }

    void fall(float dt) {
        velocity.y += pull * dt;
        const graft::RayHit ray = game().raycast(position.feet(), position.feet() + velocity * dt);
        position.setFeet(ray.point);
        if (ray || position.y > game().bounds().bottom()) {
            game().playSoundAt(ray.point, "thud", {.volume = 0.5F, .pitch = 1.5F});
            game().emit(ray.point, {.color = colors::amber,
                                    .speed = 90,
                                    .angle = -graft::pi / 2,
                                    .spread = 2.4F,
                                    .gravity = 400,
                                    .size = 3});
            hang("growing", 0);
        }
    }

    void hang(graft::Name next, float size) {
        state = next;
        ripeness = size;
        velocity = {};
        position.setCenter(home);
    }

    void onQuake(const Quake& /*message*/) {
        if (state == "idle") {
            tremble();
        }
    }

    void onLifeStarted(const graft::LifeStarted& /*message*/) {
        cancelTimer("drop");
        hang("idle", 1);
    }

    float reach = 44;
    float warning = 0.5F;
    float regrow = 1.5F;
    graft::Vec2 home;
    float ripeness = 1;
    graft::Texture texture = burrArt.texture();
};

} // namespace orchard
