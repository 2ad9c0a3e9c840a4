// One plugin in three builds: as it was, REVISED by its author, and UNBOUND, with a missing symbol.
#include "setting.hpp"

#include <graft/graft.hpp>

#include <cstdlib>

int neverDefined();

namespace {

#ifdef REVISED
constexpr bool isRevised = true;
#else
constexpr bool isRevised = false;
#endif

class Counter final : public graft::Gameobject {
public:
    static void describe(graft::Type<Counter>& type) {
        type.property("step", &Counter::step);
        type.state("total", &Counter::total);
        type.state(isRevised ? "added" : "dropped", &Counter::extra);
    }

    void update(float /*dt*/) override {
        total += step;
        if (setting() == "crashes") {
            std::abort();
        }
        if (setting().ends_with(".wav")) {
            game().playSound(setting().data());
        }
#ifdef UNBOUND
        total += neverDefined();
#endif
    }

    void render(graft::Canvas& canvas) const override {
        canvas.draw(texture, {}, position);
    }

private:
    int step = isRevised ? 100 : 1;
    int total = 0;
    int extra = isRevised ? 9 : 7;
    graft::Texture texture =
        setting().ends_with(".png")
            ? graft::Texture::fromPng(setting().data())
            : graft::Texture::fromRows("dot", "x",
                                       {{'x', graft::rgb(isRevised ? 0x0000ff : 0xff0000)}});
};

} // namespace

GRAFT_PLUGIN(plugin) {
    plugin.add<Counter>("counter");
}
