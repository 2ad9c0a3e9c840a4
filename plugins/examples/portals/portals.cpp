// A plugin whose objects refer to each other, and move the bodies of any other plugin.
#include <graft/graft.hpp>

namespace {

class Portal final : public graft::Gameobject {
public:
    static void describe(graft::Type<Portal>& type) {
        type.help(
            "What enters it leaves its twin at the same speed, the way that the twin points.");
        type.property("twin", &Portal::twin, "The portal to come out of");
        type.property("way", &Portal::way, "The direction in which things leave it");
        type.property("leastSpeed", &Portal::leastSpeed, "Of what leaves it, in px/s");
        type.property("color", &Portal::color);
    }

    void onEnter(graft::Handle other) override {
        const bool isLoose = other.hasTag(graft::tags::player) ||
                             other.hasTag(graft::tags::enemy) || other.hasTag(graft::tags::movable);
        if (const Portal* exit = twin.as<Portal>(); exit != nullptr && isLoose) {
            exit->release(other);
        }
    }

    void render(graft::Canvas& canvas) const override {
        const graft::Vec2 out = way.normalized();
        const graft::Vec2 across = graft::Vec2{-out.y, out.x} * (position.w / 2);
        // A bar at its back, and ripples that run the way that things leave.
        for (const float ripple : {0.F, 0.33F, 0.67F}) {
            const float age = ripple + game().time() - graft::floor(ripple + game().time());
            const graft::Vec2 middle = position.center() + out * (12 * age - 6);
            canvas.line(middle - across * (1 - age), middle + across * (1 - age), color);
        }
        const graft::Vec2 back = position.center() - out * 7;
        canvas.line(back - across, back + across, color, 2);
    }

private:
    void release(graft::Handle body) const {
        const graft::Vec2 out = way.normalized();
        const float speed = body.velocity().length();
        // Just clear of the portal, or it would enter again at once.
        const graft::Vec2 room = (position.size() + body.position().size()) / 2;
        const graft::Vec2 clear{graft::sign(out.x) * (room.x + 1),
                                graft::sign(out.y) * (room.y + 1)};
        body.send(graft::Teleport{.center = position.center() + clear, .by = handle});
        body.send(graft::Impulse{.velocity = out * (speed > leastSpeed ? speed : leastSpeed),
                                 .by = handle,
                                 .replaces = true});
        game().emit(position.center(), {.color = color});
    }

    graft::Handle twin;
    graft::Vec2 way{0, -1};
    float leastSpeed = 60;
    graft::Color color = graft::rgb(0xff8c2e);
};

} // namespace

GRAFT_PLUGIN(plugin) {
    plugin.add<Portal>("portal");
}
