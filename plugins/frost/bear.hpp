// The last boss. Winter lasts as long as he sleeps, and he fights in his sleep. In each of three
// rounds he makes a few attacks and then dozes, and a thrown crate must hit him. Each wound changes
// the room: its ice gives way to a belt, and then the air turns light and he dozes aloft.
#pragma once

#include "bear_look.hpp"
#include "canopy/mark.hpp"
#include "common/burst.hpp"
#include "common/dust.hpp"
#include "common/ticks.hpp"

#include <array>

namespace orchard::frost {

class Bear final : public graft::Gameobject {
public:
    static void describe(graft::Type<Bear>& type) {
        type.help("The winter's bear. Stand him in the middle of a floor of ice between two walls, "
                  "with crates. Three that hit him while he dozes wake him; he keeps his wounds.");
        type.tag(graft::tags::enemy);
        type.alwaysDrawn();
        type.property("arena", &Bear::arenaSize, "The room between his walls and over him, in px");
        type.property("flag", &Bear::flag, "Counts his wounds");
        type.property("thawFlag", &Bear::thawFlag, "Set when he is awake");
        type.state("home", &Bear::home);
        type.state("from", &Bear::from);
        type.state("target", &Bear::target);
        type.state("lightAir", &Bear::lightAir);
        type.state("hits", &Bear::hits);
        type.state("step", &Bear::step);
        type.state("ticks", &Bear::ticks);
        type.on<&Bear::onStomp>();
        type.on<&Bear::onImpulse>();
        type.on<&Bear::onLifeStarted>();
    }

    Bear() { position = {0, 0, 30, tall}; }

    void onLoad() override { look.load(); }

    void onSpawn() override {
        home = position.feet();
        facing = graft::Facing::left;
    }

    void update(float dt) override {
        ticks = tickLater(ticks);
        const graft::Vec2 before = position.feet();
        if (state != "leap") {
            const bool floats = state == "doze" && round() == rounds - 1;
            const float level = home.y - (floats ? dozingHeight : 0);
            position.setFeet(
                {before.x, graft::approach(before.y, level, (floats ? 60 : 160) * dt)});
        }
        act(dt);
        velocity = (position.feet() - before) / dt;
    }

    void onOverlap(graft::Handle other) override {
        if (!isAttacking()) {
            return;
        }
        if (other.hasTag(graft::tags::player)) {
            other.send(graft::Hurt{.by = handle});
        } else if (other.hasTag(graft::tags::movable) && other.state() == "idle") {
            other.send(graft::Crushed{.by = handle});
        }
    }

    void render(graft::Canvas& canvas) const override {
        drawWarning(canvas);
        const bool trembles = state == "roar" || state == "hurt" || state == "crouch" ||
                              (state == "doze" && ticks > dozeTicks - 60);
        look.draw(canvas, position.feet() + pointAt(trembles ? ticks / 2 % 2 * 2 - 1 : 0, 0),
                  direction(), pose());
        if (state == "doze" || state == "idle") {
            drawSnores(canvas);
        } else if (state == "roar" || state == "hurt") {
            Burst{colors::white, {70, 70}, 0.5F, 18}.draw(canvas, position.center(),
                                                          secondsIn(ticks % 30));
        }
        if (state != "idle" && state != "awake") {
            drawHealth(canvas.onScreen().onLayer(graft::layers::hud));
        }
    }

private:
    static constexpr int rounds = 3;
    static constexpr int warningTicks = 50;
    static constexpr int leapTicks = 54;
    static constexpr int dozeTicks = 390;
    // In px.
    static constexpr float tall = 42;
    static constexpr float low = 24;
    static constexpr float dozingHeight = 72;
    /// Each round ends at its doze, and starts over if that is missed.
    static constexpr std::array<std::array<graft::Name, 5>, rounds> plans{{
        {"crouch", "bowl", "crouch", "doze"},
        {"squat", "squat", "crouch", "bowl", "doze"},
        {"stamp", "crouch", "bowl", "squat", "doze"},
    }};

    [[nodiscard]] int round() const { return wrapped(hits, rounds); }

    [[nodiscard]] graft::Rect arena() const {
        graft::Rect area{{}, arenaSize};
        area.setFeet(home);
        return area;
    }

    /// How far he goes from the middle.
    [[nodiscard]] float reach() const { return graft::abs(arenaSize.x / 2 - 22); }

    [[nodiscard]] graft::Handle player() const {
        return game().nearestHero(position.center(), arena());
    }

    /// On the way up a leap is harmless, or it would hit a player on a shelf with no mark there.
    [[nodiscard]] bool isAttacking() const {
        return state == "slide" || (state == "leap" && ticks > leapTicks * 2 / 3);
    }

    void become(graft::Name next) {
        state = next;
        ticks = 0;
        const graft::Vec2 feet = position.feet();
        position.h = state == "slide" ? low : tall;
        position.setFeet(feet);
    }

    void act(float dt) {
        if (state == "idle") {
            if (player() && ticks > 45) {
                become("roar");
                game().playMusic("frost-bear");
                game().playSound("boss-roar", {.pitch = 0.8F});
                game().shake(2, 0.8F);
            }
        } else if (state == "roar" || state == "hurt") {
            if (ticks >= 80) {
                recover();
            }
        } else if (state == "pause") {
            if (ticks >= 36) {
                startMove();
            }
        } else if (state != "awake" && perform(dt)) {
            step = state == "doze" ? 0 : step + 1;
            become("pause");
        }
    }

    void startMove() {
        if (!player()) {
            become("idle");
            return;
        }
        const float prey = player().position().center().x;
        const float aside = position.center().x - home.x;
        // With his back to a wall, he can only face the room.
        face(graft::abs(aside) > reach() - 16 ? -aside : prey - position.center().x);
        from = position.feet();
        target = {graft::clamp(prey, home.x - reach(), home.x + reach()), home.y};
        become(plans[round()][wrapped(step, 5)]);
        if (state != "doze") {
            game().playSoundAt(position.center(), "alert", {.pitch = 0.6F});
        }
    }

    /// One tick of a move; true when that is over.
    bool perform(float dt) {
        if (state == "crouch" || state == "squat") {
            if (ticks >= warningTicks) {
                become(state == "crouch" ? graft::Name{"slide"} : graft::Name{"leap"});
                game().playSoundAt(position.center(), "dash", {.pitch = 0.5F});
            }
            return false;
        }
        if (state == "slide") {
            return slide(dt);
        }
        if (state == "leap") {
            return leap();
        }
        if (state == "bowl") {
            return bowl();
        }
        return state == "stamp" ? stamp() : doze();
    }

    bool slide(float dt) {
        position.x += direction() * static_cast<float>(170 + 25 * round()) * dt;
        if (ticks % 3 == 0) {
            raiseDust(position.feet(), 2, 50);
        }
        if ((position.center().x - home.x) * direction() < reach()) {
            return false;
        }
        thud();
        dislodge();
        face(-direction());
        return true;
    }

    /// He is over his mark before he comes down on it.
    bool leap() {
        const float done = static_cast<float>(ticks) / leapTicks;
        const float across = graft::clamp(done * 1.5F, 0, 1);
        position.setFeet(from + (target - from) * across - graft::Vec2{0, 400 * done * (1 - done)});
        if (ticks < leapTicks) {
            return false;
        }
        thud();
        return true;
    }

    /// Three snowballs, each after he has held it up. After the first round, the second bounces.
    bool bowl() {
        if (ticks % 70 == warningTicks && ticks < 210) {
            const bool bounces = round() > 0 && ticks / 70 == 1;
            game().spawnStanding(
                "frost.snowball", position.feet() + graft::Vec2{14 * direction(), -2},
                {{"speed", 105 * direction()}, {"hop", bounces ? (round() == 1 ? 280 : 190) : 0}});
            game().playSoundAt(position.center(), "throw", {.pitch = 0.6F});
            dislodge();
        }
        return ticks >= 270;
    }

    /// Shakes snow from the roof, over the player and to each side.
    bool stamp() {
        if (ticks % 80 == 30 && ticks < 240 && player()) {
            thud();
            for (const float aside : {-64.F, 0.F, 64.F}) {
                dropSnow(player().position().center().x + aside);
            }
        }
        return ticks >= 290;
    }

    /// Nothing that slides or rolls reaches a shelf, so snow falls on a player who waits on one.
    void dislodge() const {
        const graft::Handle prey = player();
        if (prey && prey.position().bottom() < home.y - low &&
            prey.field<bool>("collision.ground")) {
            dropSnow(prey.position().center().x);
        }
    }

    void dropSnow(float x) const {
        const graft::Rect room = arena().grown(-5);
        if (x >= room.x && x <= room.right()) {
            game().spawn("frost.snowball", {x, room.y + 1},
                         {{"speed", 0}, {"delay", secondsIn(warningTicks)}});
        }
    }

    [[nodiscard]] bool doze() const {
        if (ticks % 100 == 10) {
            game().playSoundAt(position.center(), "snore");
        }
        return ticks >= dozeTicks;
    }

    void thud() const {
        game().shake(3, 0.25F);
        game().playSoundAt(position.feet(), "thud", {.pitch = 0.7F});
        raiseDust(position.feet(), 16, 110);
    }

    void recover() {
        if (state == "hurt") {
            changeRoom();
        }
        step = 0;
        become(hits < rounds ? graft::Name{"pause"} : graft::Name{"awake"});
        if (hits >= rounds) {
            game().setFlag(thawFlag, 1);
            game().playMusic("ending");
        }
    }

    /// Makes it fit his wounds. Doing so twice does no harm.
    void changeRoom() {
        constexpr std::array<graft::Name, rounds + 1> floors{"terrain.ice", "terrain.conveyor",
                                                             "terrain.ice", "frost.timber"};
        const graft::Rect room = arena();
        const graft::Vec2 cell = game().cellSize();
        const int row = rounded(home.y / cell.y);
        for (int column = rounded(room.x / cell.x); column < rounded(room.right() / cell.x);
             ++column) {
            if (const graft::Name old = game().tile(column, row).type;
                old == floors[0] || old == floors[1]) {
                game().setTile(column, row, floors[wrapped(hits, rounds + 1)]);
                game().emit({(static_cast<float>(column) + 0.5F) * cell.x, home.y},
                            {.color = colors::mist, .count = 4, .gravity = 200});
            }
        }
        game().playSound("gate");
        lightAir.remove();
        if (hits == rounds - 1) {
            lightAir = game().spawn("terrain.lowGravity", room.corner() + cell / 2,
                                    {{"size", arenaSize}, {"weight", 0.5F}});
        }
    }

    /// A player only bounces off his fur. A crate breaks on it, and so goes back to its place.
    void onStomp(graft::Stomp& stomp) {
        if (stomp.by.hasTag(graft::tags::player)) {
            stomp.stomped = state == "slide" || (stomp.by.velocity().y > 0 && state != "awake");
            return;
        }
        stomp.by.send(graft::Crushed{.by = handle});
        if (state != "doze") {
            return;
        }
        game().setFlag(flag, ++hits);
        become("hurt");
        game().playSound(hits < rounds ? "boss-hit" : "boss-down");
        game().freeze(hits < rounds ? 0.12F : 0.35F);
        game().shake(4, 0.4F);
        game().emit(position.center(), {.color = colors::white,
                                        .count = 30,
                                        .speed = 130,
                                        .gravity = 120,
                                        .seconds = 1,
                                        .size = 3});
    }

    // Nothing throws him off his course.
    void onImpulse(const graft::Impulse& /*message*/) const {}

    void onLifeStarted(const graft::LifeStarted& /*message*/) {
        if (state != "hurt" && state != "awake") {
            become("idle");
            position.setFeet(home);
            facing = graft::Facing::left;
        }
    }

    [[nodiscard]] bool holdsSnowball() const {
        return state == "bowl" && ticks < 210 && ticks % 70 < warningTicks;
    }

    [[nodiscard]] BearPose pose() const {
        if (state == "idle" || state == "doze") {
            return {BearStance::sitting, BearFace::asleep};
        }
        if (state == "awake") {
            return {ticks % 160 < 50 ? BearStance::reaching : BearStance::sitting, BearFace::glad};
        }
        if (state == "hurt") {
            return {BearStance::reaching, BearFace::startled,
                    ticks % 20 < 10 ? colors::peach : graft::Color{}};
        }
        if (state == "crouch" || state == "squat") {
            return {BearStance::crouching};
        }
        if (state == "slide") {
            return {BearStance::sliding, BearFace::roaring};
        }
        if (state == "roar" || state == "leap" || (state == "stamp" && ticks % 80 < 30)) {
            return {BearStance::reaching, BearFace::roaring};
        }
        return {holdsSnowball() ? BearStance::reaching : BearStance::standing};
    }

    void drawWarning(const graft::Canvas& canvas) const {
        if (state == "crouch") {
            for (const float y : {home.y - low + 2, home.y - 3}) {
                drawMark(canvas, {position.center().x, y},
                         {home.x + direction() * arenaSize.x / 2, y});
            }
        } else if (state == "squat" || state == "leap") {
            for (const float x : {target.x - position.w / 2, target.x + position.w / 2}) {
                drawMark(canvas, {x, home.y - 112}, {x, home.y});
            }
        } else if (holdsSnowball()) {
            canvas.onLayer(graft::layers::objects + 1)
                .animation("frost.snowball", "hanging",
                           position.feet() + graft::Vec2{22 * direction(), -47});
        }
    }

    void drawSnores(const graft::Canvas& canvas) const {
        for (int snore = 0; snore < 3; ++snore) {
            const float age = static_cast<float>((ticks + 40 * snore) % 120) / 120;
            const graft::Vec2 drift{direction() * (20 + 14 * age) + 3 * graft::sin(9 * age) - 4,
                                    -44 - 26 * age};
            look.drawSnore(canvas, position.feet() + drift,
                           faded(colors::white, static_cast<std::uint8_t>(255 * (1 - age * age))));
        }
    }

    void drawHealth(const graft::Canvas& screen) const {
        for (int left = 0; left < rounds; ++left) {
            look.drawSnore(screen, pointAt(rounded(game().view().w / 2) - 16 + 12 * left, 5),
                           left < rounds - hits ? graft::Color{} : colors::navy);
        }
    }

    graft::Vec2 arenaSize{272, 144};
    graft::Name flag = "frost.bearHits";
    graft::Name thawFlag = "frost.thaw";
    graft::Vec2 home;       ///< the middle of the floor
    graft::Vec2 from;       ///< of a leap
    graft::Vec2 target;     ///< of a leap
    graft::Handle lightAir; ///< in the last round
    int hits = 0;
    int step = 0;  ///< of this round's plan
    int ticks = 0; ///< in this state
    BearLook look;
};

} // namespace orchard::frost
