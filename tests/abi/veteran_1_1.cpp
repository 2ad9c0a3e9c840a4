// A plugin of the 1.1 SDK that makes each call of each extension. It sets a flag to 1 for each
// answer that is as it was, and to 2 for one that is not. It may never change.
#include "layout_1_1.hpp"

#include <graft/dialog.hpp>
#include <graft/files.hpp>
#include <graft/graft.hpp>

namespace {

using namespace graft;

void expect(Name what, bool isSo) {
    game().setFlag(what, isSo && game().flag(what) != 2 ? 1 : 2);
}

class Runner final : public Gameobject, public Sprite {
public:
    static void describe(Type<Runner>& type) {
        type.tag(tags::player);
        type.property("speed", &Runner::speed);
        type.property("stops", &Runner::stops);
        const Texture dot = Texture::fromRows("dot", "#", {{'#', rgb(0xffffff)}});
        type.timedAnimation("idle", dot, {{0, 0, 1, 1}, {0, 0, 1, 1}}, {0.1F, 0.2F});
        type.sheetAnimation("crawl", "snail.json", "walk");
        type.on<&Runner::onHurt>();
    }

    void onSpawn() override { game().follow(handle); }
    void update(float /*dt*/) override { position.x += game().input().isHeld("wave") ? speed : 0; }

private:
    void onHurt(const Hurt& /*hurt*/) const { game().startLife(); }

    float speed = 1;
    List<float, 4> stops;
};

class Tally final : public PerPlayer {
public:
    static void describe(Type<Tally>& type) {
        type.state("waves", &Tally::waves);
        type.on<&Tally::onReset>();
    }

    void update(float /*dt*/) override {
        waves += game().input().isPressed("wave") ? 1 : 0;
        expect("owner", owns(hero()) && hero() == game().heroOf(player()));
    }

private:
    void onReset(const HeroReset& reset) const {
        if (owns(reset.who) && game().isDown(reset.who)) {
            expect("down", game().nearestHero({}) != reset.who);
        }
    }

    int waves = 0;
};

class Examiner final : public Singleton {
public:
    static void describe(Type<Examiner>& type) {
        static_cast<void>(readText("snail.json"));
        type.alwaysDrawn();
        type.savedState("purse", &Examiner::purse);
        type.on<&Examiner::onChosen>();
        type.on<&Examiner::onFinished>();
    }

    void update(float /*dt*/) override {
        const Handle first = game().heroOf(0);
        switch (game().tick()) {
        case 1:
            expect("players", game().players().size() == 2 && game().playerOf(handle) == noPlayer);
            expect("files", readText("snail.json").starts_with('{'));
            expect("settings",
                   game().settings().isOn("loud") && game().settings().number("lives") == 3);
            expect("set", first.set("speed", 2) && first.set("stops", List<float, 4>{1, 2}));
            first.hide();
            expect("hide", first.isHidden());
            purse = 5;
            game().setFlag("kept", 1, Scope::savedState);
            game().flash();
            game().fadeOut();
            break;
        case 3:
            game().takeControls(1);
            game().holdAction("wave", 1, 1);
            game().moveCamera(first);
            game().zoomCamera(2);
            game().offsetCamera({1, 1});
            expect("controls", game().controlsHolder(1) == handle && !game().controlsHolder(0));
            expect("camera", game().isCameraMoving() && game().visibleArea().w > 0);
            break;
        case 6:
            game().releaseControls();
            game().releaseCamera();
            game().pauseWorld();
            game().keepRunning(first);
            expect("pause", game().isPaused());
            game().resumeWorld();
            game().heroOf(1).send(Hurt{});
            Dialog{}.then("cue");
            expect("dialog", Dialog{}.isOpen());
            break;
        case 80:
            game().finishLevel();
            break;
        default:
            break;
        }
    }

    void render(Canvas& canvas) const override {
        canvas.darkness();
        canvas.light({}, 20);
        canvas.additive().fill({{}, canvas.measure("text")}, rgb(1));
    }

private:
    void onChosen(const Chosen& chosen) const {
        expect("chosen", chosen.choice == "cue");
        Dialog{}.close();
    }
    void onFinished(const LevelFinished& finished) const {
        expect("finished", finished.ticks == 81);
    }

    int purse = 0;
};

} // namespace

GRAFT_PLUGIN(plugin) {
    plugin.action("wave", "V", "Wave");
    plugin.switchSetting("loud", true);
    plugin.numberSetting("lives", 3, {1, 9});
    plugin.add<Runner>("runner");
    plugin.add<Tally>("tally");
    plugin.add<Examiner>("examiner");
}
