// The last boss. In each of three rounds it makes a few attacks and then hangs in the air, spent.
// Each rest is harder to reach: by a double jump, then from a wall, then from a wall with a dash.
#pragma once

#include "common/burst.hpp"
#include "common/ticks.hpp"
#include "mark.hpp"
#include "owl_look.hpp"

#include <array>

namespace orchard {

class Owl final : public graft::Gameobject {
public:
    static void describe(graft::Type<Owl>& type) {
        type.help("The storm's owl. Stand it in the middle of a floor between two walls. Three "
                  "stomps while it rests calm it; a respawn starts only the round again.");
        type.tag(graft::tags::enemy);
        type.alwaysDrawn();
        type.property("arena", &Owl::arenaSize, "The room between its walls and over it, in px");
        type.property("flag", &Owl::flag,
                      "Counts the stomps; a gate that needs 3 opens at the end");
        type.property("calmFlag", &Owl::calmFlag, "Set when it is calm");
        type.state("home", &Owl::home);
        type.state("station", &Owl::station);
        type.state("hits", &Owl::hits);
        type.state("step", &Owl::step);
        type.state("ticks", &Owl::ticks);
        type.on<&Owl::onStomp>();
        type.on<&Owl::onImpulse>();
        type.on<&Owl::onLifeStarted>();
    }

    Owl() { position = {0, 0, 24, 30}; }

    void onLoad() override { look.load(); }
    void onSpawn() override { home = station = position.feet(); }

    void update(float dt) override {
        ticks = tickLater(ticks);
        const graft::Vec2 before = position.feet();
        if (state == "swoop") {
            swoop(dt);
        } else {
            position.setFeet(before + (station - before) * 0.08F);
            act();
        }
        velocity = (position.feet() - before) / dt;
        if (ticks % 30 == 1 && pose().ticksPerBeat > 0) {
            game().playSoundAt(position.center(), "flap", {.volume = 0.6F, .pitch = 0.6F});
        }
    }

    void onOverlap(graft::Handle other) override {
        if (isAttacking() && other.hasTag(graft::tags::player)) {
            other.send(graft::Hurt{.by = handle});
        }
    }

    void render(graft::Canvas& canvas) const override {
        const graft::Vec2 middle = position.center();
        if (state == "aim") {
            for (const float y : {position.y + 2, position.bottom() - 3}) {
                drawMark(canvas, {middle.x, y}, {home.x + direction() * arenaSize.x / 2, y});
            }
        }
        const bool trembles =
            state == "roar" || state == "hurt" || (state == "rest" && ticks > restTicks - 60);
        look.draw(canvas, position.feet() + pointAt(trembles ? ticks / 2 % 2 * 2 - 1 : 0, 0),
                  pose());
        if (state == "rest") {
            drawStars(canvas);
        } else if (state == "roar" || state == "hurt") {
            Burst{colors::white, {70, 70}, 0.5F, 18}.draw(canvas, middle, secondsIn(ticks % 30));
        }
        if (state != "idle" && state != "calm") {
            drawHealth(canvas.onScreen().onLayer(graft::layers::hud));
        }
    }

private:
    static constexpr int rounds = 3;
    static constexpr int restTicks = 330;
    /// Each round ends at its rest, and starts over if that is missed.
    static constexpr std::array<std::array<graft::Name, 5>, rounds> plans{{
        {"aim", "aim", "volley", "rest"},
        {"volley", "gale", "aim", "rest"},
        {"thunder", "aim", "gale", "volley", "rest"},
    }};
    /// Of its feet, from the middle of the floor.
    static constexpr std::array<graft::Vec2, rounds> rests{{{0, -48}, {84, -86}, {-24, -86}}};

    [[nodiscard]] int round() const { return wrapped(hits, rounds); }
    [[nodiscard]] graft::Name planned() const { return plans[round()][wrapped(step, 5)]; }

    [[nodiscard]] graft::Rect arena() const {
        graft::Rect area{{}, arenaSize};
        area.setFeet(home);
        return area;
    }

    [[nodiscard]] graft::Handle player() const {
        return game().nearestHero(position.center(), arena());
    }

    [[nodiscard]] bool isAttacking() const {
        return state == "swoop" || state == "volley" || state == "gale" || state == "thunder";
    }

    void become(graft::Name next) {
        state = next;
        ticks = 0;
        for (const graft::Handle blown : game().objectsTagged(graft::tags::player)) {
            blown.unmodify(graft::stats::wind);
        }
    }

    void act() {
        if (state == "idle") {
            if (player() && ticks > 30) {
                wake();
            }
        } else if (state == "roar" || state == "hurt") {
            if (ticks >= 70) {
                recover();
            }
        } else if (state == "glide") {
            if (ticks >= 40) {
                become(planned());
            }
        } else if (state != "calm" && perform()) {
            step = state == "rest" ? 0 : step + 1;
            glide();
        }
    }

    /// One tick of a move; true when that is over.
    bool perform() {
        if (state == "aim") {
            aim();
            return false;
        }
        if (state == "volley") {
            return volley();
        }
        if (state == "gale") {
            return gale();
        }
        return state == "thunder" ? thunder() : ticks >= restTicks;
    }

    void wake() {
        become("roar");
        station = home - graft::Vec2{0, 80};
        game().playMusic("boss");
        game().playSound("boss-roar");
        game().shake(2, 0.8F);
    }

    void recover() {
        step = 0;
        if (hits < rounds) {
            glide();
            return;
        }
        become("calm");
        station = home;
        game().setFlag(calmFlag, 1);
        game().playMusic("ending");
    }

    /// To where its next move starts: for most, the side away from the player.
    void glide() {
        if (!player()) { // or a round could be sat out under the floor
            become("idle");
            station = home;
            return;
        }
        become("glide");
        face(player().position().center().x < home.x ? -1 : 1);
        const float side = -direction() * (arenaSize.x / 2 - 32);
        const graft::Name move = planned();
        if (move == "rest") {
            station = home + rests[round()];
        } else if (move == "aim" || move == "gale") {
            station = home + graft::Vec2{side, move == "aim" ? -2.F : -20};
        } else {
            station = home + graft::Vec2{move == "volley" ? side / 2 : 0, -104};
        }
    }

    void aim() {
        if (ticks == 1) {
            game().playSoundAt(position.center(), "alert", {.pitch = 0.7F});
        } else if (ticks >= 48 - 6 * round()) {
            become("swoop");
            game().playSoundAt(position.center(), "dash", {.pitch = 0.6F});
        }
    }

    void swoop(float dt) {
        position.x += direction() * static_cast<float>(220 + 30 * round()) * dt;
        game().emit(position.feet(), {.color = colors::grass, .count = 1, .gravity = -60});
        if ((position.center().x - home.x) * direction() > arenaSize.x / 2 - 12) {
            game().shake(2, 0.2F);
            game().playSoundAt(position.center(), "thud");
            ++step;
            glide();
        }
    }

    /// Two fans of feathers, each after its wings have blurred.
    bool volley() {
        if (const graft::Handle prey = player(); prey && ticks % 55 == 35) {
            const graft::Vec2 way = prey.position().center() - position.center();
            const int spread = round() < 2 ? 1 : 2;
            for (int feather = -spread; feather <= spread; ++feather) {
                const float angle =
                    graft::atan2(way.y, way.x) + 0.45F * static_cast<float>(feather);
                shoot(position.center(), graft::Vec2{graft::cos(angle), graft::sin(angle)} * 105);
            }
        }
        return ticks >= 130;
    }

    /// Pushes the player away, with feathers on the wind, low and high by turns.
    bool gale() {
        for (const graft::Handle blown : game().objectsIn(arena(), graft::tags::player)) {
            blown.modify(graft::stats::wind, 1, 70 * direction());
        }
        if (ticks % 60 == 1) {
            game().playSound("wind");
        }
        if (ticks % 42 == 20) {
            const float height = ticks / 42 % 2 == 0 ? 7 : 44;
            shoot({position.center().x, home.y - height}, {150 * direction(), 0});
        }
        game().emit(position.center(), {.color = colors::mist,
                                        .count = 1,
                                        .speed = 420,
                                        .angle = direction() > 0 ? 0 : graft::pi,
                                        .spread = 0.5F,
                                        .seconds = 0.7F});
        return ticks >= 200;
    }

    bool thunder() {
        if (const graft::Handle prey = player(); prey && ticks % 40 == 1 && ticks < 130) {
            game().spawn("canopy.bolt", {prey.position().center().x, arena().y + 1});
        }
        return ticks >= 170;
    }

    void shoot(graft::Vec2 from, graft::Vec2 toss) const {
        game().spawn("canopy.feather", from, {{"toss", toss}});
        game().playSoundAt(from, "shoot", {.volume = 0.5F, .pitch = 0.8F});
    }

    /// While it attacks, a player only bounces off it.
    void onStomp(graft::Stomp& stomp) {
        stomp.stomped = isAttacking() || state == "rest";
        if (state != "rest") {
            return;
        }
        game().setFlag(flag, ++hits);
        become("hurt");
        station = position.feet() + graft::Vec2{0, 20};
        game().playSound(hits < rounds ? "boss-hit" : "boss-down");
        game().freeze(hits < rounds ? 0.12F : 0.35F);
        game().shake(4, 0.4F);
        game().emit(position.center(), {.color = colors::mauve,
                                        .count = 30,
                                        .speed = 130,
                                        .gravity = 120,
                                        .seconds = 1,
                                        .size = 3});
    }

    // Nothing throws it off its course.
    void onImpulse(const graft::Impulse& /*message*/) const {}

    void onLifeStarted(const graft::LifeStarted& /*message*/) {
        if (hits < rounds) {
            become("idle");
            station = home;
            position.setFeet(home);
        }
    }

    [[nodiscard]] OwlPose pose() const {
        if (state == "idle") {
            return {.eyes = OwlEyes::shut, .ticksPerBeat = 0};
        }
        if (state == "calm") {
            return {.eyes = ticks % 200 < 190 ? OwlEyes::kind : OwlEyes::shut,
                    .ticksPerBeat = ticks < 50 ? 6 : 0};
        }
        if (state == "rest" || state == "hurt") {
            return {.eyes = OwlEyes::dizzy,
                    .ticksPerBeat = 11,
                    .tint = state == "hurt" && ticks % 20 < 10 ? colors::peach : graft::Color{}};
        }
        const bool isWindingUp = state == "aim" || (state == "volley" && ticks % 55 < 35);
        return {.ticksPerBeat = isWindingUp || state == "gale" ? 2 : 5,
                .tint = graft::rgb(0xffffff, state == "glide" ? 170 : 255)};
    }

    void drawStars(const graft::Canvas& canvas) const {
        for (int star = 0; star < 3; ++star) {
            const float angle = 4 * game().time() + static_cast<float>(star) * 2 * graft::pi / 3;
            const graft::Vec2 at{position.center().x + 14 * graft::cos(angle),
                                 position.y - 9 + 3 * graft::sin(angle)};
            canvas.fill({at.x - 2, at.y, 5, 1}, colors::gold);
            canvas.fill({at.x, at.y - 2, 1, 5}, colors::gold);
            canvas.fill({at.x - 1, at.y - 1, 3, 3}, colors::cream);
        }
    }

    void drawHealth(const graft::Canvas& screen) const {
        for (int left = 0; left < rounds; ++left) {
            screen.draw(plume, featherArt.frame(0),
                        pointAt(rounded(game().view().w / 2) - 25 + 18 * left, 7),
                        {.tint = left < rounds - hits ? graft::Color{} : colors::navy});
        }
    }

    graft::Vec2 arenaSize{288, 160};
    graft::Name flag = "canopy.owlHits";
    graft::Name calmFlag = "canopy.calm";
    graft::Vec2 home;    ///< the middle of the floor
    graft::Vec2 station; ///< where its feet are heading
    int hits = 0;
    int step = 0;  ///< of this round's plan
    int ticks = 0; ///< in this state
    OwlLook look;
    graft::Texture plume = featherArt.texture();
};

} // namespace orchard
