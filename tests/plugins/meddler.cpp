// Acts on the hero as a stranger's plugin would: through the vocabulary alone.
#include <graft/graft.hpp>

namespace {

/// Replaces the player's controls with its own.
class Puppeteer final : public graft::Gameobject {
public:
    static void describe(graft::Type<Puppeteer>& type) {
        type.property("move", &Puppeteer::move);
        type.property("jump", &Puppeteer::jump);
        type.on<&Puppeteer::onIntent>();
    }

private:
    void onIntent(graft::Intent& intent) const {
        intent.move = move;
        intent.jumpPressed = jump;
        intent.jumpHeld = jump;
    }

    float move = 0;
    bool jump = false;
};

/// Halves one of the player's stats.
class Burden final : public graft::Gameobject {
public:
    static void describe(graft::Type<Burden>& type) { type.property("stat", &Burden::halved); }

    void onSpawn() override {
        game().objectsTagged(graft::tags::player).first().modify(halved, 0.5F);
    }

private:
    graft::Name halved;
};

/// Sends one message to each object of a type, at a given tick: an Impulse, or without one a Hurt.
class Poker final : public graft::Gameobject {
public:
    static void describe(graft::Type<Poker>& type) {
        type.property("target", &Poker::target);
        type.property("tick", &Poker::tick);
        type.property("impulse", &Poker::impulse);
    }

    void update(float /*dt*/) override {
        if (game().tick() != tick) {
            return;
        }
        for (const graft::Handle other : game().objectsOfType(target)) {
            if (impulse == graft::Vec2{}) {
                other.send(graft::Hurt{.by = handle});
            } else {
                other.send(graft::Impulse{.velocity = impulse, .by = handle});
            }
        }
    }

private:
    graft::Name target = "player.hero";
    std::uint64_t tick = 0;
    graft::Vec2 impulse;
};

/// Falls, and knows of nothing that may act on it.
class Pebble final : public graft::Gameobject, public graft::Gravity, public graft::TileCollision {
public:
    static void describe(graft::Type<Pebble>& type) { type.tag(graft::tags::movable); }
};

} // namespace

GRAFT_PLUGIN(plugin) {
    plugin.action(graft::actions::invincible, "I"); // so that a script can hold it
    plugin.add<Puppeteer>("puppeteer");
    plugin.add<Burden>("burden");
    plugin.add<Poker>("poker");
    plugin.add<Pebble>("pebble");
}
