// The registry, an object's life, and the faults that are blamed on a plugin.
#include "world/inspect/inspect.hpp"
#include "world/rig.hpp"

#include <boost/test/unit_test.hpp>
#include <fmt/format.h>

#include <limits>

namespace graft::host {
namespace {

std::string phaseLog;

template <int Phase> struct Phased final : Gameobject {
    static void describe(Type<Phased>& type) { type.phase(Phase); }
    void update(float) override { phaseLog += std::string{type().text} + ' '; }
};

struct Referee final : Singleton {
    static void describe(Type<Referee>& type) { type.on<&Referee::onStart>(); }
    void onStart(const LevelStarted&) noexcept { phaseLog += "started "; }
    void onSpawn() override { phaseLog += "spawned "; }
};

struct Echo {
    static constexpr Name name = "test.echo";
};

struct Echoer final : Gameobject {
    static void describe(Type<Echoer>& type) { type.on<&Echoer::onEcho>(); }
    void onEcho(Echo& echo) const {
        game().spawn("base.puppet", {});
        game().broadcast(echo);
    }
};

std::string marksOf(const Handles& found) {
    std::string marks;
    for (const Handle each : found) {
        const Puppet* puppet = each.as<Puppet>();
        marks += puppet != nullptr ? std::to_string(puppet->mark) : "b";
    }
    return marks;
}

// The failure of a puppet's whole life, if it does `deed` in one of its callbacks.
std::string failureIn(const std::string& callback, const std::function<void(Puppet&)>& deed) {
    Rig rig;
    Puppet::script = [&](Puppet& puppet, const std::string& event) {
        if (event == callback) {
            deed(puppet);
        }
    };
    return failureOf([&] {
        rig.start("1");
        rig.run();
        static_cast<void>(rig.frame());
        rig.as(1, [&] { rig.handle(1).remove(); });
    });
}

BOOST_FIXTURE_TEST_SUITE(life, Rig)

BOOST_AUTO_TEST_CASE(objects_are_listed_whole_and_by_type_tag_and_area) {
    start("1b2#3");
    as(1, [&] {
        BOOST_TEST(marksOf(game().objects()) == "b123");
        BOOST_TEST(marksOf(game().objectsOfType("base.ball")) == "b");
        BOOST_TEST(marksOf(game().objectsTagged("puppet")) == "123");
        BOOST_TEST(marksOf(game().objectsIn({16, 0, 32, 16})) == "b2");
        BOOST_TEST(marksOf(game().objectsIn({16, 0, 32, 16}, "puppet")) == "2");
        BOOST_TEST(game().objectsOfType("base.wall").empty());
        handle(3).remove();
        game().spawn("base.puppet", {100, 50}, {{"mark", 4}});
        BOOST_TEST(marksOf(game().objects()) == "b123");
    });
    as(1, [] { BOOST_TEST(marksOf(game().objects()) == "b134"); });
    BOOST_TEST(shown(object<Puppet>(5).position) == "[92, 42, 16, 16]");
    BOOST_TEST(shown(object<Ball>(2).position) == "[19, 2, 10, 14]");
}

BOOST_AUTO_TEST_CASE(none_is_skipped_or_updated_twice_while_a_pool_grows_and_shrinks) {
    start(std::string(700, '0'));
    BOOST_TEST(700 * sizeof(Puppet) > 32768U); // more than a chunk
    std::set<graft_handle> alive;
    std::vector<Handle> known;
    as(1, [&] {
        for (const Handle each : game().objects()) {
            alive.insert(each.raw());
            known.push_back(each);
        }
    });
    std::multiset<graft_handle> updated;
    std::uint64_t turn = 0;
    Puppet::script = [&](Puppet& puppet, const std::string& event) {
        if (event != "update") {
            return;
        }
        updated.insert(puppet.handle.raw());
        const std::uint64_t dice = scramble(1, ++turn);
        if (dice % 2 == 0) {
            known.push_back(game().spawn("base.puppet", {static_cast<float>(turn) * 20, 99}));
            alive.insert(known.back().raw());
        } else {
            const Handle victim = dice % 3 == 0 ? puppet.handle : known[dice % known.size()];
            victim.remove();
            alive.erase(victim.raw());
        }
    };
    for (int round = 0; round < 6; ++round) {
        const std::multiset<graft_handle> expected{alive.begin(), alive.end()};
        updated.clear();
        run();
        BOOST_TEST((updated == expected));
        BOOST_TEST(objects().size() == alive.size());
    }
    BOOST_TEST(alive.size() > 1000U);
}

BOOST_AUTO_TEST_CASE(a_stale_handle_is_harmless_though_its_slot_is_used_again) {
    start("12");
    const Handle stale = handle(2);
    as(1, [&] { stale.remove(); });
    as(1, [] { game().spawn("base.puppet", {99, 0}); });
    BOOST_TEST(static_cast<std::uint32_t>(handle(3).raw()) ==
               static_cast<std::uint32_t>(stale.raw()));
    as(1, [&] {
        BOOST_TEST(!stale);
        BOOST_TEST(stale.type().empty());
        BOOST_TEST(stale.as<Puppet>() == nullptr);
        BOOST_TEST(shown(stale.position()) == "[0, 0, 0, 0]");
        BOOST_TEST(!stale.send(Hurt{}));
        stale.remove();
    });
    BOOST_TEST(objects().size() == 2U);
}

BOOST_AUTO_TEST_CASE(a_wild_handle_is_the_fault_of_its_user) {
    for (const graft_handle wild : {0x100000005ULL, 0x200000000ULL, 7ULL, ~0ULL}) {
        const std::vector<std::function<void(Puppet&)>> uses{
            [&](Puppet&) { static_cast<void>(Handle{wild}.position()); },
            [&](Puppet&) { Handle{wild}.remove(); },
            [&](Puppet&) { Handle{wild}.send(Hurt{}); },
            [&](Puppet&) { Handle{wild}.modify("speed", 2); },
            [&](Puppet&) { game().follow(Handle{wild}); },
            [&](Puppet&) {
                game().spawn("base.puppet", {}, {{"target", Handle{wild}}});
            }};
        for (const auto& use : uses) {
            BOOST_TEST(failureIn("update", use) ==
                       "base.puppet in update: it used a handle that the host never gave out");
        }
    }
}

BOOST_AUTO_TEST_CASE(callbacks_come_in_the_order_of_life) {
    std::string log;
    Puppet::script = [&](Puppet& puppet, const std::string& event) {
        log += event + std::to_string(puppet.mark) + ' ';
        if (event == "update" && puppet.mark == 1) {
            game().spawn("base.puppet", {99, 0}, {{"mark", 3}});
            puppet.remove();
            puppet.remove();
        }
    };
    start("12");
    BOOST_TEST(std::exchange(log, {}) ==
               "constructor0 constructor0 onLoad1 onLoad2 onSpawn1 onSpawn2 ");
    run();
    BOOST_TEST(std::exchange(log, {}) ==
               "update1 constructor0 onLoad3 update2 onSpawn3 onRemove1 destructor1 ");
    resume(*this);
    BOOST_TEST(log == "destructor2 destructor3 constructor0 constructor0 onLoad2 onLoad3 ");
}

BOOST_AUTO_TEST_CASE(changing_the_world_too_early_or_too_late_is_a_named_error) {
    const auto spawnBall = [](Puppet&) { game().spawn("base.ball", {}); };
    for (const std::string callback : {"constructor", "onLoad", "render", "destructor"}) {
        BOOST_TEST(failureIn(callback, spawnBall) ==
                   fmt::format("base.puppet in {0}: changing the world is not allowed in {0}: do "
                               "it in onSpawn or update",
                               callback));
    }
    for (const char* callback : {"onSpawn", "update", "onRemove"}) {
        BOOST_TEST(failureIn(callback, spawnBall) == "");
    }
    const auto readTick = [](Puppet&) { static_cast<void>(game().tick()); };
    BOOST_TEST(failureIn("onLoad", readTick) == "");
    BOOST_TEST(failureIn("constructor", readTick) ==
               "base.puppet in constructor: reading the world is not allowed in constructor: do it "
               "in onSpawn or update");
    BOOST_TEST(failureIn("update", [](Puppet&) { Canvas{0}.fill({}, {}); }) ==
               "base.puppet in update: drawing is allowed only in render");
}

BOOST_AUTO_TEST_CASE(an_object_whose_destructor_faults_is_destroyed_once) {
    start("1");
    int destroyed = 0;
    Puppet::script = [&](Puppet&, const std::string& event) {
        if (event == "destructor" && ++destroyed == 1) {
            game().finishLevel();
        }
    };
    BOOST_CHECK_THROW(as(1, [&] { handle(1).remove(); }), Fault);
    world.reset();
    BOOST_TEST(destroyed == 1);
}

BOOST_AUTO_TEST_CASE(handlers_that_send_to_each_other_end_in_a_fault) {
    load<Echoer>("test", "echoer");
    start(levelOf("eee", {{'e', "test.echoer"}}));
    int unbalanced = 0;
    Puppet::script = [&](Puppet&, const std::string& event) {
        unbalanced += static_cast<int>(event == "constructor");
        unbalanced -= static_cast<int>(event == "destructor");
    };
    BOOST_TEST(failureOf([&] { as(1, [] { game().broadcast(Echo{}); }); }) ==
               "test.echoer in message handler: callbacks are nested too deeply: do two handlers "
               "send to each other?");
    world.reset();
    BOOST_TEST(unbalanced == 0);
}

BOOST_AUTO_TEST_CASE(numbers_that_are_nan_or_huge_are_blamed_on_the_caller) {
    using Limits = std::numeric_limits<float>;
    for (const float bad : {Limits::quiet_NaN(), Limits::infinity(), -2e9F}) {
        const std::vector<std::function<void(Puppet&)>> uses{
            [&](Puppet&) {
                game().spawn("base.ball", {bad, 0});
            },
            [&](Puppet&) {
                static_cast<void>(game().objectsIn({0, 0, bad, 1}));
            },
            [&](Puppet&) { Puppet::startTimer("t", abs(bad)); },
            [&](Puppet&) { game().setFlag("f", static_cast<double>(bad * 1e30F)); },
            [&](Puppet& puppet) { puppet.handle.modify("speed", bad); }};
        for (const auto& use : uses) {
            BOOST_TEST(failureIn("update", use) ==
                       "base.puppet in update: it gave the host a number that is NaN or huge");
        }
        const auto stray = [&](Puppet& puppet) { puppet.position.y = bad; };
        for (const char* callback : {"constructor", "onLoad", "onSpawn", "update"}) {
            BOOST_TEST(failureIn(callback, stray).ends_with("position or velocity is NaN or huge"));
        }
        BOOST_TEST(failureIn("render", [&](Puppet&) {
                       Canvas{0}.fill({bad, 0, 1, 1}, {});
                   }) == "base.puppet in render: it drew at a position that is NaN or huge");
    }
}

BOOST_AUTO_TEST_CASE(gravity_does_not_hide_a_speed_that_is_nan) {
    start("bb");
    object<Ball>(2).velocity.y = std::numeric_limits<float>::quiet_NaN();
    BOOST_CHECK_EXCEPTION(run(), Fault, [](const Fault& fault) {
        return fault.plugin == "base" && fault.object == 2 && fault.callback == "update";
    });
}

BOOST_AUTO_TEST_CASE(types_update_by_phase_and_then_by_name) {
    load("z", [](Plugin& plugin) {
        plugin.add<Phased<phases::normal>>("normal");
        plugin.add<Phased<phases::early>>("early");
    });
    load("a", [](Plugin& plugin) {
        plugin.add<Phased<phases::late>>("late");
        plugin.add<Phased<phases::normal>>("normal");
    });
    start(
        levelOf("lnme", {{'l', "a.late"}, {'n', "z.normal"}, {'m', "a.normal"}, {'e', "z.early"}}));
    phaseLog.clear();
    run();
    BOOST_TEST(phaseLog == "z.early a.normal z.normal a.late ");
}

BOOST_AUTO_TEST_CASE(every_level_has_one_of_each_singleton) {
    load<Referee>("test", "referee");
    phaseLog.clear();
    start(levelOf("1r", {{'r', "test.referee"}}));
    BOOST_TEST(warnings() == "");
    resume(*this);
    BOOST_TEST(phaseLog == "spawned started ");
    BOOST_TEST(inspect(*world).singletons.size() == 1U);
    as(1, [] { BOOST_TEST(game().objects().size() == 1U); });
    BOOST_TEST(failureOf([&] {
                   as(1, [] { game().objectsOfType("test.referee").first().remove(); });
               }) == "base.puppet in update: it removed 'test.referee', which is a singleton");
}

BOOST_AUTO_TEST_CASE(an_unknown_type_is_a_placeholder_and_a_suggestion) {
    start(levelOf("1xx", {{'x', "base.bal"}}));
    BOOST_TEST(warnings() == "at x: unknown type 'base.bal'; did you mean 'base.ball'?");
    BOOST_TEST(objects().at(2).isPlaceholder);
    BOOST_TEST(shown(objects().at(2).position) == "[32, 0, 16, 16]");
    BOOST_TEST(frame().texts.size() == 2U);
    BOOST_TEST(missingTypes(*world) == std::vector<std::string>{"base.bal"});
    as(1, [] { BOOST_TEST(!game().spawn("puppet", {})); });
    BOOST_TEST(warnings() ==
               "base.puppet: spawn: unknown type 'puppet'; did you mean 'base.puppet'?");
}

BOOST_AUTO_TEST_CASE(a_duplicate_type_refuses_its_whole_plugin) {
    BOOST_TEST(load("test", [](Plugin& plugin) {
                   plugin.add<Echoer>("first");
                   plugin.add<Echoer>("twin");
                   plugin.add<Referee>("twin");
               }) == "type 'test.twin': it is a duplicate: the plugin adds that name twice");
    BOOST_TEST(load<Echoer>("base", "ball") ==
               "type 'base.ball': it is a duplicate: another plugin has added that name");
    BOOST_TEST(load<Echoer>("test", "a b") ==
               "type 'test.a b': a type's name is made of letters, digits, _ and -");
    BOOST_TEST(runtime.catalog.types().size() == 4U);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
