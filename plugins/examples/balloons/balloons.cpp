// A plugin that brings its own picture, and a level in which to meet it.
#include <graft/graft.hpp>

namespace {

class Balloon final : public graft::Gameobject, public graft::Sprite {
public:
    static void describe(graft::Type<Balloon>& type) {
        type.help("Pops at a player's touch, throws it upward, and grows back.");
        type.property("lift", &Balloon::lift, "px/s");
        // The path is from the plugin's folder, where ASSETS puts the file.
        const graft::Texture texture = graft::Texture::fromPng("balloon.png");
        type.animation("idle", texture, {{0, 0, 12, 20}, {12, 0, 12, 20}}, 0.4F);
        type.animation("popped", texture, {{24, 0, 12, 20}});
    }

    Balloon() { position = {0, 0, 12, 20}; }

    void onOverlap(graft::Handle other) override {
        if (state == "idle" && other.hasTag(graft::tags::player)) {
            state = "popped";
            other.send(graft::Impulse{.velocity = {0, -lift}, .by = handle});
            game().emit(position.center(), {.color = graft::rgb(0xe8584a), .count = 12});
            startTimer("regrow", 1);
        }
    }

    void onTimer(graft::Name /*timer*/) override { state = "idle"; }

private:
    float lift = 300;
};

} // namespace

GRAFT_PLUGIN(plugin) {
    plugin.add<Balloon>("balloon");
}
