// Fills the view with lights in a darkness, and draws in each way of blending.
#include <graft/graft.hpp>

namespace {

class Lamps final : public graft::Gameobject {
public:
    static void describe(graft::Type<Lamps>& type) {
        type.alwaysDrawn();
        type.property("count", &Lamps::count, "With none, there is no darkness either");
        type.property("blends", &Lamps::blends);
        type.property("flashes", &Lamps::flashes);
        type.property("fadesAt", &Lamps::fadesAt, "The tick at which it fades to black");
    }

    void update(float /*dt*/) override {
        if (flashes) {
            game().flash(graft::rgb(0xffffff), 60);
        }
        if (game().tick() == fadesAt) {
            game().fadeOut(1);
        }
    }

    void render(graft::Canvas& canvas) const override {
        const graft::Rect view = game().view();
        if (count > 0) {
            canvas.darkness();
        }
        for (unsigned i = 0; i < count; ++i) {
            const auto pick = [&](unsigned what, unsigned below) {
                return static_cast<float>(graft::scramble(i, what) % below);
            };
            const auto color = static_cast<std::uint32_t>(graft::scramble(i, 3) & 0xffffffU);
            canvas.light(view.corner() + graft::Vec2{pick(0, 320), pick(1, 180)}, 24 + pick(2, 49),
                         graft::rgb(color, 160));
        }
        if (blends) {
            drawSamples(canvas.onScreen().additive(), 40);
            drawSamples(canvas.onScreen().multiplied(), 100);
            drawSamples(canvas.onScreen().onLayer(graft::layers::hud).multiplied(), 120);
        }
    }

private:
    void drawSamples(const graft::Canvas& canvas, float y) const {
        canvas.fill({10, y, 60, 40}, graft::rgb(0xff8040));
        canvas.fill({50, y + 10, 60, 40}, graft::rgb(0xf0f0ff, 140));
        canvas.draw(glass, {}, graft::Rect{120, y, 60, 40}, {.tint = graft::rgb(0xffe0c0, 200)});
        canvas.text({200, y}, "Blended", graft::rgb(0x40ff80));
    }

    graft::Texture glass = graft::Texture::fromRows(
        "glass", "ab.\n.ba", {{'a', graft::rgb(0xff2020)}, {'b', graft::rgb(0x20c0ff, 100)}});
    unsigned count = 0;
    bool blends = false;
    bool flashes = false;
    unsigned fadesAt = ~0U;
};

} // namespace

GRAFT_PLUGIN(plugin) {
    plugin.add<Lamps>("lamps");
}
