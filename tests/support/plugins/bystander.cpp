// Does no wrong: it counts, sends a message and prints, each tick.
#include "setting.hpp"

#include <graft/graft.hpp>

#include <cstdio>
#include <iostream>

namespace {

class Bystander final : public graft::Gameobject {
public:
    static void describe(graft::Type<Bystander>& type) {
        type.tag("bystander");
        type.property("lines", &Bystander::lines);
        type.state("ticks", &Bystander::ticks);
        type.on<&Bystander::onPoke>();
    }

    void update(float /*dt*/) override {
        for (int i = 0; i < lines; ++i) {
            if (ticks % 2 == 0) {
                std::printf("tick %d\n", ticks);
            } else {
                std::cerr << "tick " << ticks << '\n';
            }
        }
        game().broadcast(Poke{});
        ++*counter;
        if (ticks == 40) {
            game().setFlag("saved", 1, graft::Scope::save);
            game().setFlag("passing", 1);
        }
    }

private:
    void onPoke(const Poke& /*poke*/) {}

    int* counter = &ticks; ///< first, where the saboteur expects a pointer
    int ticks = 0;
    int lines = 0;
};

} // namespace

GRAFT_PLUGIN(plugin) {
    plugin.add<Bystander>("bystander");
}
