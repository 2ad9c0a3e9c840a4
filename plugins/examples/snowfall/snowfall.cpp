// A plugin that draws over every level and acts on it, without being placed.
#include <graft/graft.hpp>

namespace {

class Snow final : public graft::Singleton {
public:
    static void describe(graft::Type<Snow>& type) {
        type.help("Snows over the view, and makes players slow to start and to stop.");
        type.layer(graft::layers::foreground);
        type.alwaysDrawn();
        type.phase(graft::phases::early);
    }

    // Each tick, so that it also meets a level that is under way. Setting it again does not stack.
    void update(float /*dt*/) override {
        for (const graft::Handle player : game().objectsTagged(graft::tags::player)) {
            player.modify(graft::stats::acceleration, 0.4F);
        }
    }

    // A flake's place follows from its number and the time, so it rewinds with no state kept.
    void render(graft::Canvas& canvas) const override {
        const graft::Rect view = game().view();
        const float time = game().time();
        for (std::uint64_t flake = 0; flake < 120; ++flake) {
            const float nearness = 1 + fraction(flake, 0);
            const float sway = 6 * graft::sin(time + 7 * fraction(flake, 1));
            const float x = fraction(flake, 2) * view.w + sway - view.x;
            const float y = fraction(flake, 3) * view.h + 18 * nearness * time - view.y;
            const float side = nearness > 1.6F ? 2 : 1;
            canvas.onScreen().fill({wrapped(x, view.w), wrapped(y, view.h), side, side},
                                   graft::rgb(0xffffff));
        }
    }

private:
    /// From 0 to 1, and always the same for one trait of one flake.
    static float fraction(std::uint64_t flake, std::uint64_t trait) {
        return static_cast<float>(graft::scramble(flake, trait) % 1000) / 1000;
    }

    static float wrapped(float value, float size) {
        return value - size * graft::floor(value / size);
    }
};

} // namespace

GRAFT_PLUGIN(plugin) {
    plugin.add<Snow>("snow");
}
