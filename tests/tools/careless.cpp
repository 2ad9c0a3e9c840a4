// Sound types, and one that makes the mistake that the test's setting names.
#include "setting.hpp"

#include <graft/graft.hpp>

#include <cstdlib>

namespace {

class Sound final : public graft::Gameobject {
public:
    static void describe(graft::Type<Sound>& type) { type.state("ticks", &Sound::ticks); }

    void onLoad() override { cache = 2; }
    void update(float /*dt*/) override { ticks += cache; }

private:
    int ticks = 0;
    int cache = 0;
};

class Sloppy final : public graft::Gameobject, public graft::Sprite {
public:
    static void describe(graft::Type<Sloppy>& type) {
        type.state("laps", &Sloppy::laps);
        type.animation("idle", graft::Texture::fromRows("dot", "x", {{'x', graft::rgb(0xff0000)}}),
                       {{0, 0, 1, 1}});
    }

    void onSpawn() override { isPrepared = true; }

    void update(float /*dt*/) override {
        static int calls = 0;
        ++age;
        if (setting() == "member") {
            laps += age % 20 == 0 ? 1 : 0;
        } else if (setting() == "static") {
            laps += ++calls % 50 == 0 ? 1 : 0;
        } else if (setting() == "furthest") {
            // It is the same after a restart, but not after a tick that was taken back.
            const auto tick = static_cast<int>(game().tick());
            calls = calls > tick ? calls : tick;
            laps = calls;
        } else if (setting() == "render") {
            laps = renders;
        } else if (setting() == "pushes" && age > 3) {
            game().setFlag("careless.late", 1);
        } else if (setting() == "sound") {
            game().playSound("jumb");
        } else if (setting() == "music") {
            game().playMusic("waltz");
        } else if (setting() == "cheat" && !isPrepared) {
            game().finishLevel();
        } else if (setting() == "animation") {
            state = "dance";
        } else if ((setting() == "crash" && game().input().isPressed("sneeze")) ||
                   (setting() == "cache" && !isPrepared)) {
            std::abort();
        }
    }

    void render(graft::Canvas& /*canvas*/) const override { ++renders; }

private:
    int laps = 0;
    int age = 0;
    bool isPrepared = false;
    mutable int renders = 0;
    graft::Texture texture =
        setting().ends_with(".png") ? graft::Texture::fromPng(setting().data()) : graft::Texture{};
};

class Trap final : public graft::Tile {
public:
    void renderCell(graft::Canvas& /*canvas*/, graft::Cell /*cell*/) const override {}
    void onTouch(graft::Cell /*cell*/, graft::Handle /*other*/) const override {
        if (setting() == "tile") {
            std::abort();
        }
    }
};

class Tally final : public graft::Singleton {
public:
    static void describe(graft::Type<Tally>& type) { type.state("shown", &Tally::shown); }

    void update(float /*dt*/) override { shown = setting() == "singleton" ? ++hidden : 0; }

private:
    int shown = 0;
    int hidden = 0;
};

} // namespace

GRAFT_PLUGIN(plugin) {
    if (setting() == "registration") {
        std::abort();
    }
    plugin.action("sneeze", "K");
    plugin.add<Sound>("sound");
    plugin.add<Sloppy>("sloppy");
    plugin.add<Trap>("trap");
    plugin.add<Tally>("tally");
}
