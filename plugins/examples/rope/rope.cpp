// A plugin that takes over a player's movement, though the player knows nothing of it.
#include <graft/graft.hpp>

namespace {

// Its body is the knot at the rope's end, since that is the part to catch.
class Rope final : public graft::Gameobject {
public:
    static void describe(graft::Type<Rope>& type) {
        type.help("Hangs from its cell. Left and right swing whoever catches it; jump lets go.");
        type.alwaysDrawn();
        type.phase(graft::phases::late); // after its rider has moved
        type.property("length", &Rope::length, "px");
        type.state("hook", &Rope::hook);
        type.state("rider", &Rope::rider);
        type.on<&Rope::onIntent>();
        type.on<&Rope::onLifeStarted>();
        type.on<&Rope::onHeroReset>();
    }

    void onSpawn() override {
        hook = {position.center().x, position.y};
        position.setCenter(hook + graft::Vec2{0, length});
    }

    void update(float dt) override {
        if (rider) {
            position.setCenter(rider.position().center());
            velocity = rider.velocity();
        } else {
            velocity = tethered(velocity * 0.99F + graft::Vec2{0, 800 * dt});
            position += velocity * dt;
        }
    }

    void onEnter(graft::Handle other) override {
        if (!rider && other.hasTag(graft::tags::player)) {
            rider = other;
            rider.modify(graft::stats::acceleration, 0); // its legs have nothing to push on
            game().playSoundAt(position.center(), "pickup");
        }
    }

    void render(graft::Canvas& canvas) const override {
        constexpr graft::Color hemp = graft::rgb(0xc8a060);
        canvas.line(hook, position.center(), hemp, 2);
        canvas.fill(position.grown(-6), hemp);
    }

private:
    static constexpr float ticksPerSecond = GRAFT_TICKS_PER_SECOND;
    static constexpr float pump = 3;  ///< px/s, in each tick that left or right is held
    static constexpr float hop = 180; ///< px/s upward, on letting go

    /// What is left of a speed once the rope has held the knot back. A knot that is too far out is
    /// drawn in by a pixel a tick, and not flung.
    [[nodiscard]] graft::Vec2 tethered(graft::Vec2 speed) const {
        const graft::Vec2 reach = position.center() + speed / ticksPerSecond - hook;
        const float drawnIn = (position.center() - hook).length() - 1;
        const float excess = reach.length() - (drawnIn > length ? drawnIn : length);
        return excess > 0 ? speed - reach.normalized() * (excess * ticksPerSecond) : speed;
    }

    // It sets the rider's speed and not its place, so that walls still stop the rider.
    void onIntent(graft::Intent& intent) {
        if (!rider || intent.who != rider) {
            return;
        }
        position.setCenter(rider.position().center());
        const graft::Vec2 speed =
            intent.jumpPressed ? rider.velocity() - graft::Vec2{0, hop}
                               : tethered(rider.velocity() + graft::Vec2{pump * intent.move, 0});
        rider.send(graft::Impulse{.velocity = speed, .by = handle, .replaces = true});
        if (intent.jumpPressed) {
            intent.jumpPressed = false; // or a double jump would take the same press
            letGo();
        }
    }

    void onLifeStarted(const graft::LifeStarted& /*message*/) { letGo(); }

    void onHeroReset(const graft::HeroReset& reset) {
        if (reset.who == rider) {
            letGo();
        }
    }

    void letGo() {
        rider.unmodify(graft::stats::acceleration);
        rider = {};
    }

    float length = 64;
    graft::Vec2 hook;
    graft::Handle rider;
};

} // namespace

GRAFT_PLUGIN(plugin) {
    plugin.add<Rope>("rope");
}
