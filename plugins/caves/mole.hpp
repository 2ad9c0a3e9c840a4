// The boss of the caves. It hunts under the floor and bursts out too tall to jump on, so the player
// lures it toward a wall and comes down on it from there. Each hit makes it keep further away.
#pragma once

#include "common/ticks.hpp"
#include "mole_look.hpp"
#include "stalactite.hpp"

#include <array>

namespace orchard::caves {

class Mole final : public graft::Gameobject {
public:
    static void describe(graft::Type<Mole>& type) {
        type.help("The boss. It digs between two walls, and three stomps on its helmet beat it.");
        type.tag(graft::tags::enemy);
        type.alwaysDrawn();
        type.property("sight", &Mole::sight, "How near a player must come to wake it, in px");
        type.property("awakeFlag", &Mole::awakeFlag, "Set while it fights, to shut a gate");
        type.property("flag", &Mole::flag, "Counts its hits; a gate that needs 3 is the way on");
        type.state("home", &Mole::home);
        type.state("ticksInState", &Mole::ticksInState);
        type.on<&Mole::onStomp>();
        type.on<&Mole::onImpulse>();
        type.on<&Mole::onLifeStarted>();
    }

    Mole() { position = {0, 0, 26, moundHeight}; }

    void onLoad() override { look.load(); }

    void onSpawn() override {
        home = position.feet();
        become("asleep");
    }

    void update(float dt) override {
        ticksInState = tickLater(ticksInState);
        if (state == "asleep") {
            listen();
        } else if (state == "digging") {
            dig(dt);
        } else if (state == "rumbling") {
            rumble();
        } else if (state == "roaring" || state == "standing") {
            growTo(fullHeight, 420 * dt);
            if (hasLasted(state == "roaring" ? 1.2F : phase().stand)) {
                become("sinking");
            }
        } else if (state == "reeling" && hasLasted(hits() < lives ? 0.8F : 1.8F)) {
            recover();
        } else if (state == "sinking" && growTo(moundHeight, 150 * dt)) {
            become("lurking");
        } else if (state == "lurking" && hasLasted(0.6F)) {
            become("digging");
        } else if (state == "beaten") {
            growTo(slumpedHeight, 30 * dt);
        }
    }

    void onOverlap(graft::Handle other) override {
        if (isDangerous() && other.hasTag(graft::tags::player)) {
            other.send(graft::Hurt{.by = handle});
        }
    }

    void render(graft::Canvas& canvas) const override {
        look.draw(canvas, *this, ticksInState);
        if (state != "asleep" && state != "beaten") {
            look.drawLives(canvas, lives - hits(), lives);
        }
    }

private:
    struct Phase {
        float speed;   ///< under the floor, in px/s
        float shyness; ///< the nearest that it comes to a wall, in px
        float stand;   ///< seconds that it stays up
        bool sendsTremors;
        bool shakesRoof;
    };

    static constexpr int lives = 3;
    static constexpr std::array<Phase, lives> phases{
        {{55, 44, 4, false, false}, {70, 68, 4, true, false}, {85, 92, 4.5F, true, true}}};
    // In px.
    static constexpr float moundHeight = 8;
    static constexpr float slumpedHeight = 34;
    static constexpr float fullHeight = 66;
    static constexpr float helmetHeight = 10;
    static constexpr float widestDen = 320;
    // In seconds.
    static constexpr float hunt = 2.4F;
    static constexpr float warning = 0.8F;

    [[nodiscard]] int hits() const {
        return static_cast<int>(graft::clamp(static_cast<float>(game().flag(flag)), 0, lives));
    }
    [[nodiscard]] const Phase& phase() const { return phases[hits() < lives ? hits() : lives - 1]; }
    [[nodiscard]] bool hasLasted(float seconds) const { return ticksInState >= ticksIn(seconds); }
    [[nodiscard]] bool isDangerous() const {
        return state == "digging" || state == "rumbling" || state == "standing";
    }
    [[nodiscard]] graft::Handle prey() const { return game().nearestHero(position.center()); }

    void become(graft::Name next) {
        state = next;
        ticksInState = 0;
    }

    /// True once it is that tall. Its feet stay on the floor.
    bool growTo(float height, float step) {
        position.h = graft::approach(position.h, height, step);
        position.y = home.y - position.h;
        return position.h == height;
    }

    void listen() {
        const graft::Handle player = prey();
        if (player && (player.position().feet() - home).length() < sight) {
            face(player.position().center().x - home.x);
            game().setFlag(awakeFlag, 1, graft::Scope::life);
            game().playSound("boss-roar");
            game().shake(3, 1);
            MoleLook::throwEarth(home, 24, 190);
            become("roaring");
        }
    }

    /// The furthest that it digs to one side.
    [[nodiscard]] float limit(float way) const {
        const graft::Vec2 from = home - graft::Vec2{0, moundHeight};
        const float room = graft::abs(
            game().raycast(from, from + graft::Vec2{way * widestDen, 0}).point.x - home.x);
        return home.x + way * graft::clamp(room - phase().shyness, 0, widestDen);
    }

    void dig(float dt) {
        const float x = position.center().x;
        const float aim = graft::clamp(prey().position().center().x, limit(-1), limit(1));
        position.setFeet({graft::approach(x, aim, phase().speed * dt), home.y});
        face(prey().position().center().x - x);
        if (ticksInState % 12 == 0) {
            MoleLook::throwEarth(position.feet(), 3, 90);
            game().playSoundAt(position.feet(), "crumble", {.volume = 0.35F, .pitch = 0.7F});
        }
        if (hasLasted(hunt)) {
            game().playSoundAt(position.feet(), "charge", {.pitch = 0.7F});
            game().shake(1, warning);
            become("rumbling");
        }
    }

    void rumble() {
        if (ticksInState % 5 == 0) {
            MoleLook::throwEarth(position.feet(), 4, 170);
        }
        if (!hasLasted(warning)) {
            return;
        }
        game().playSoundAt(position.feet(), "thud", {.pitch = 0.7F});
        game().shake(4, 0.3F);
        MoleLook::throwEarth(position.feet(), 24, 210);
        if (phase().sendsTremors) {
            for (const float speed : {-70.F, 70.F}) {
                game().spawnStanding("caves.tremor", position.feet(), {{"speed", speed}});
            }
        }
        if (phase().shakesRoof) {
            game().broadcast(Quake{position.grown(widestDen)});
        }
        become("standing");
    }

    void recover() {
        if (hits() < lives) {
            game().playSound("boss-roar", {.pitch = 1.2F});
            become("sinking");
            return;
        }
        game().setFlag(awakeFlag, 0);
        game().playSound("boss-down");
        game().playMusic("caves");
        game().shake(4, 0.6F);
        game().emit(position.center(),
                    {.color = colors::gold, .count = 40, .speed = 150, .seconds = 1, .size = 4});
        become("beaten");
    }

    void onStomp(graft::Stomp& stomp) {
        if (state != "standing" || position.h < fullHeight ||
            stomp.by.position().bottom() > position.y + helmetHeight) {
            return;
        }
        stomp.stomped = true;
        game().setFlag(flag, hits() + 1);
        game().playSound("boss-hit");
        game().freeze(0.12F);
        game().shake(4, 0.3F);
        game().emit({position.center().x, position.y},
                    {.color = colors::cream, .count = 16, .speed = 130, .size = 3});
        become("reeling");
    }

    /// Nothing throws it.
    void onImpulse(const graft::Impulse& /*message*/) const {}

    void onLifeStarted(const graft::LifeStarted& /*message*/) {
        if (hits() < lives) {
            position.h = moundHeight;
            position.setFeet(home);
            become("asleep");
        }
    }

    float sight = 100;
    graft::Name awakeFlag = "caves.moleAwake";
    graft::Name flag = "caves.moleHits";
    graft::Vec2 home;
    int ticksInState = 0;
    MoleLook look;
};

} // namespace orchard::caves
