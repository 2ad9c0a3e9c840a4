// A small level with the shipped plugins in it, played by the real game.
#pragma once

#include "support/game.hpp"

#include <fmt/format.h>

#include <functional>

namespace graft::host {

/// One object of a dump.
struct Actor {
    explicit Actor(const nlohmann::json& json)
        : x(json.at("x")), y(json.at("y")), w(json.at("w")), h(json.at("h")), vx(json.at("vx")),
          vy(json.at("vy")), state(json.at("state").get<std::string>()),
          onGround(json.at("fields").value("collision.ground", false)) {}

    [[nodiscard]] double bottom() const { return y + h; }

    double x, y, w, h, vx, vy;
    std::string state;
    bool onGround;
};

class LevelFixture : public GameFixture {
public:
    /// What gravity adds to a speed in one tick.
    static constexpr double pull = 800.0 / 60;

    /// `legend` gives the characters that are not among the usual ones.
    void build(std::string_view map, std::string_view legend = {}) {
        level = fmt::format(R"(name = "Stage"
map = '''
{}
'''
[legend]
"#" = "tiles.solid"
"=" = "tiles.oneway"
"^" = "tiles.spikes"
P = "player.hero"
o = "items.coin"
C = "items.checkpoint"
G = "items.goal"
w = "enemies.walker"
h = "enemies.hopper"
f = "enemies.flyer"
{}
)",
                            map, legend);
    }

    [[nodiscard]] Outcome after(int ticks, Words more = {}) const {
        more.insert(more.end(), {"--plugins", GRAFT_BUILD_DIR "/tests/plugins/extra"});
        Outcome outcome = play(level, ticks, script, more);
        if (outcome.status != 0) {
            throw std::runtime_error{outcome.errors};
        }
        return outcome;
    }

    [[nodiscard]] Actor actor(const std::string& type, int ticks) const {
        return Actor{after(ticks).one(type)};
    }
    [[nodiscard]] Actor hero(int ticks) const { return actor("player.hero", ticks); }

    [[nodiscard]] int flag(const std::string& name, int ticks) const {
        return after(ticks).dump().at("flags").value(name, 0);
    }
    [[nodiscard]] int deaths(int ticks) const { return flag("deaths", ticks); }

    /// The fewest ticks after which `holds`, which must then go on holding up to `most`.
    [[nodiscard]] static int ticksUntil(int most, const std::function<bool(int)>& holds) {
        if (!holds(most)) {
            throw std::runtime_error{fmt::format("it has not happened in {} ticks", most)};
        }
        for (int tooFew = 0; most - tooFew > 1;) {
            const int middle = (tooFew + most) / 2;
            (holds(middle) ? most : tooFew) = middle;
        }
        return most;
    }

    std::string script;

private:
    std::string level;
};

} // namespace graft::host
