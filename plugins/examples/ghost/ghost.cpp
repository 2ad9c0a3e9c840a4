// A plugin that keeps a history, and draws with another plugin's art.
#include <graft/graft.hpp>

namespace {

class Ghost final : public graft::Singleton {
public:
    static void describe(graft::Type<Ghost>& type) {
        type.help("Does all that the player did, two seconds later. It is harmless.");
        type.layer(graft::layers::objects - 10);
        type.phase(graft::phases::late); // after the player has moved
        // A list holds plain values, so each part of a step has a list of its own.
        type.state("feet", &Ghost::feet);
        type.state("states", &Ghost::states);
        type.state("times", &Ghost::times);
        type.state("directions", &Ghost::directions);
        type.state("body", &Ghost::body);
        type.on<&Ghost::onLifeStarted>();
    }

    void update(float /*dt*/) override {
        if (const graft::Handle player = game().objectsTagged(graft::tags::player).first()) {
            body = player.type();
            remember(feet, player.position().feet());
            remember(states, player.state());
            remember(times, player.field<float>("sprite.time"));
            remember(directions, player.direction());
        }
    }

    void render(graft::Canvas& canvas) const override {
        if (feet.size() == delay) {
            canvas.animation(
                body, states[0], feet[0],
                {.time = times[0], .direction = directions[0], .tint = graft::rgb(0xa0c8ff, 140)});
        }
    }

private:
    static constexpr unsigned delay = 2 * GRAFT_TICKS_PER_SECOND;
    template <class Part> using Trail = graft::List<Part, delay>;

    template <class Part> static void remember(Trail<Part>& trail, Part part) {
        if (trail.size() == delay) {
            trail.removeAt(0);
        }
        trail.add(part);
    }

    void onLifeStarted(const graft::LifeStarted& /*message*/) {
        feet.clear();
        states.clear();
        times.clear();
        directions.clear();
    }

    Trail<graft::Vec2> feet;
    Trail<graft::Name> states;
    Trail<float> times;
    Trail<float> directions;
    graft::Name body; ///< the player's type
};

} // namespace

GRAFT_PLUGIN(plugin) {
    plugin.add<Ghost>("ghost");
}
