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

} // namespace

GRAFT_PLUGIN(plugin) {
    plugin.add<Puppeteer>("puppeteer");
    plugin.add<Burden>("burden");
}
