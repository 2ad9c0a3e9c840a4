// Taking the controls, pausing, moving the camera, and changing other objects.
#include "rig.hpp"
#include "session/history/saved_state.hpp"
#include "world/snapshot/saved.hpp"

#include <boost/test/unit_test.hpp>

namespace graft::host {
namespace {

struct FinishListener final : Gameobject {
    static void describe(Type<FinishListener>& type) {
        type.state("heard", &FinishListener::heard);
        type.state("time", &FinishListener::time);
        type.on<&FinishListener::onFinished>();
    }
    void onFinished(const LevelFinished& message) {
        ++heard;
        time = static_cast<int>(message.ticks);
        game().setFlag("bank", game().flag("coins"), Scope::savedState);
    }
    int heard = 0;
    int time = 0;
};

struct DirectorsChair final : Gameobject {};

struct Wallet final : Singleton {
    static void describe(Type<Wallet>& type) {
        type.savedState("coins", &Wallet::coins);
        type.saved("visits", &Wallet::visits);
    }
    void update(float /*dt*/) override {
        ++coins;
        ++visits;
    }
    int coins = 0;
    int visits = 0;
};

struct SceneRig : Rig {
    /// What each puppet that updates in one tick sees of an action: `-`, `held` or `pressed`.
    std::string seen(const char* action, const Input& input) {
        std::string text;
        Puppet::script = [&](Puppet& puppet, const std::string& event) {
            if (event == "update") {
                const graft::Input keys = puppet.game().input();
                text += std::to_string(puppet.mark);
                text += keys.isPressed(action) ? "pressed " : keys.isHeld(action) ? "held " : "- ";
            }
        };
        run(1, input);
        Puppet::script = nullptr;
        return text;
    }

    const Input dashPressed{{"dash", 0, true}};
    const Input dashHeld{{"dash", 0, false}};
    const std::string wide = "12" + std::string(98, '.') + std::string(40, '|');
};

BOOST_FIXTURE_TEST_SUITE(scenes, SceneRig)

BOOST_AUTO_TEST_CASE(only_the_object_that_took_the_controls_sees_any_action) {
    start("12");
    as(1, [] { game().takeControls(); });
    BOOST_TEST(seen("dash", dashPressed) == "1pressed 2- ");
    BOOST_TEST(seen("invincible", {{"invincible"}}) == "1held 2held ");
    as(2, [] { game().takeControls(); });
    BOOST_TEST(seen("dash", dashPressed) == "1- 2pressed ");
    as(2, [] { game().releaseControls(); });
    as(1, [&] { handle(1).remove(); });
    BOOST_TEST(seen("dash", {}) == "2- ");
    BOOST_TEST(seen("dash", dashPressed) == "2pressed ");
}

BOOST_AUTO_TEST_CASE(the_press_that_ends_a_scene_does_not_reach_the_hero) {
    start("12");
    as(1, [] { game().takeControls(); });
    Puppet::script = [](Puppet& puppet, const std::string& event) {
        if (event == "update" && puppet.mark == 1) {
            game().releaseControls();
        }
    };
    run(1, dashPressed);
    BOOST_TEST(seen("dash", dashHeld) == "1- 2- ");
    BOOST_TEST(seen("dash", dashPressed) == "1pressed 2pressed ");
}

BOOST_AUTO_TEST_CASE(a_held_action_is_pressed_once_and_lasts_its_time) {
    start("12");
    as(1, [] {
        game().takeControls();
        game().holdAction("right", 2.F / 60);
    });
    BOOST_TEST(seen("right", {}) == "1- 2pressed ");
    BOOST_TEST(seen("right", {}) == "1- 2held ");
    BOOST_TEST(seen("right", {}) == "1- 2- ");
}

BOOST_AUTO_TEST_CASE(a_pause_stops_bodies_timers_and_the_clock_but_not_its_owner) {
    start("12b|.|.|.");
    as(2, [] { Puppet::startTimer("late", 3.F / 60); });
    run();
    const Rect ball = object<Ball>(3).position;
    as(1, [] { game().pauseWorld(); });
    for (int i = 0; i < 10; ++i) {
        BOOST_TEST(seen("dash", dashHeld) == "1held ");
    }
    BOOST_TEST(shown(object<Ball>(3).position) == shown(ball));
    BOOST_TEST(world->timers.size() == 1U);
    as(1, [&] {
        BOOST_TEST(game().tick() == 1U);
        game().keepRunning(handle(2));
    });
    BOOST_TEST(seen("dash", dashHeld) == "1held 2- ");
    as(1, [] { game().resumeWorld(); });
    run();
    BOOST_TEST(object<Ball>(3).position.y > ball.y);
    BOOST_TEST(world->timers.empty());
    BOOST_TEST(world->levelTime() == 2U);
}

BOOST_AUTO_TEST_CASE(the_camera_glides_zooms_and_comes_back) {
    start(wide);
    run();
    const Rect before = world->view();
    as(1, [] {
        game().moveCamera(Vec2{800, 300}, 0.5F);
        game().zoomCamera(2, 0.5F);
    });
    run(15);
    BOOST_TEST(world->view().center().x > before.center().x);
    BOOST_TEST(world->view().center().x < 800);
    run(15);
    BOOST_TEST(shown(world->view()) == "[720, 255, 160, 90]");
    BOOST_TEST(frame().zoom == 2);
    BOOST_TEST(frame().viewWidth == 320U);
    as(1, [&] { handle(1).remove(); });
    run(31);
    BOOST_TEST(shown(world->view()) == shown(before));
    BOOST_TEST(!world->scene.shot);
}

BOOST_AUTO_TEST_CASE(a_world_restored_in_the_middle_of_a_scene_goes_on_the_same) {
    start(wide + 'b');
    as(1, [&] {
        game().pauseWorld();
        game().holdAction("right", 1);
        game().moveCamera(handle(3), 1);
        game().emit({}, {});
        handle(2).hide();
    });
    run(10, dashHeld);
    const std::string middle = snapshot();
    run(70, dashHeld);
    const std::string end = snapshot();
    resume(level, middle);
    BOOST_TEST(snapshot() == middle);
    run(70, dashHeld);
    BOOST_TEST(snapshot() == end);
}

BOOST_AUTO_TEST_CASE(a_scene_ends_when_its_plugin_is_absent) {
    load<DirectorsChair>("director", "chair");
    start(levelOf("c1", {{'c', "director.chair"}}));
    as(1, [&] {
        game().pauseWorld();
        handle(2).hide();
    });
    run();
    const std::string paused = snapshot();
    world.reset();
    SceneRig without;
    without.resume(level, paused);
    BOOST_TEST(without.seen("dash", dashPressed).starts_with('1'));
    BOOST_TEST(without.seen("dash", dashPressed) == "1pressed ");
    without.as(2, [&] { BOOST_TEST(!without.handle(2).isHidden()); });
}

BOOST_AUTO_TEST_CASE(a_property_of_another_object_can_be_set) {
    start("1b");
    as(1, [&] {
        BOOST_TEST(handle(2).set("gravity.scale", 0.5F));
        BOOST_TEST(!handle(2).set("gravity.scal", 2));
        BOOST_TEST(!Handle{}.set("mark", 1));
    });
    BOOST_TEST(field(2, "gravity.scale") == "0.5");
    BOOST_TEST(warnings().find("did you mean 'gravity.scale'") != std::string::npos);
    BOOST_TEST(failureOf([&] {
                   as(1, [&] { handle(2).set("gravity.scale", "heavy"); });
               }).starts_with("base.puppet in update: it set a wrong value"));
}

BOOST_AUTO_TEST_CASE(an_object_is_hidden_while_any_that_hid_it_is_there) {
    start("123");
    const auto isDrawn = [&] {
        bool wasRendered = false;
        Puppet::script = [&](Puppet& puppet, const std::string& event) {
            wasRendered = wasRendered || (event == "render" && puppet.mark == 3);
        };
        static_cast<void>(frame());
        Puppet::script = nullptr;
        return wasRendered;
    };
    as(1, [&] { handle(3).hide(); });
    as(2, [&] { handle(3).hide(); });
    as(1, [&] { handle(3).show(); });
    BOOST_TEST(!isDrawn());
    as(1, [&] { handle(2).remove(); });
    BOOST_TEST(isDrawn());
}

BOOST_AUTO_TEST_CASE(the_finish_is_announced_once_after_all_that_its_tick_brought) {
    load<FinishListener>("bank", "teller");
    start(levelOf("t1", {{'t', "bank.teller"}}));
    run(4);
    Puppet::script = [](Puppet& /*puppet*/, const std::string& event) {
        if (event == "update") {
            game().finishLevel();
            game().setFlag("coins", game().flag("coins") + 7);
        }
    };
    run(3);
    BOOST_TEST(field(1, "heard") == "1");
    BOOST_TEST(field(1, "time") == "5");
    BOOST_TEST(progressOf(*world).flags.at(0).value == 7);
}

BOOST_AUTO_TEST_CASE(saved_state_goes_back_with_the_world_and_other_progress_does_not) {
    load<Wallet>("shop", "wallet");
    start("1");
    run(2);
    const std::string earlier = snapshot();
    as(1, [] {
        game().setFlag("boots", 1, Scope::savedState);
        game().setFlag("gem", 1, Scope::save);
    });
    run(3);
    const Progress lasting = reverted(progressOf(*world), savedStateAtStart(*world));
    resume(level, earlier);
    setLastingProgress(*world, lasting);
    const Progress now = progressOf(*world);
    BOOST_TEST_REQUIRE(now.flags.size() == 1U);
    BOOST_TEST(now.flags[0].name == "gem");
    BOOST_TEST(shown(now.fields.at(0).value) == "2");
    BOOST_TEST(shown(now.fields.at(1).value) == "5");
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
