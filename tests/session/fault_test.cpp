#include "support/rig.hpp"
#include "support/system.hpp"
#include "yard.hpp"

#include <boost/test/data/test_case.hpp>
#include <boost/test/unit_test.hpp>

namespace graft::host {

constexpr std::uint64_t runLength = 110;

struct Sabotage {
    const char* fault;
    const char* cause;
    friend std::ostream& operator<<(std::ostream& out, const Sabotage& s) { return out << s.fault; }
};

const std::vector<Sabotage> sabotages {
    {"null write", "null pointer"}, {"stack overflow", "overflowed the stack"},
        {"abort", "aborted"}, {"exception", "exception escape: on purpose"},
#if defined(__x86_64__) // elsewhere it gives 0
        {"division", "divided by zero"},
#endif
        {"double free", doubleFreeCause}, {"exit", "called exit(0)"}, {"endless loop", "hung"},
        {"blocking", "hung"}, {"allocation", "out of memory"}, {
        "spawning", ""
    }
}; // past the limit, or where spawning is not allowed

const std::vector<std::string> callbacks{"static initializer", "registration", "first constructor",
                                         "constructor",        "update",       "render",
                                         "message handler",    "destructor"};

struct FaultRig : Rig {
    FaultRig() {
        options.link.hangLimit = options.link.loadLimit = std::chrono::milliseconds{700};
        options.renders = true;
        options.wantsHashes = false;
        putMod("bystander", modBytes("bystander"));
    }

    void sabotage(const std::string& setting, std::uint64_t updates = runLength) {
        putMod("saboteur", modBytes("saboteur", setting));
        start(yard);
        run(updates, stroll);
        world().connect();
    }

    void checkOnlyTheSaboteurIsOut() {
        BOOST_TEST_REQUIRE(told.incidents.size() == 1U, told.notices);
        BOOST_TEST((entry("saboteur").status == LoadState::quarantined));
        BOOST_TEST(world().connect().plugins().size() ==
                   world().pluginSet().loadPlan().all.size() - 1);
        BOOST_TEST(object("saboteur.bomb").isPlaceholder);
        BOOST_TEST(number("bystander.bystander", "ticks") == session->updates());
    }
};

const ObjectView& untroubledHero() {
    static const ObjectView hero = [] {
        FaultRig rig;
        rig.start(yard);
        rig.run(runLength, stroll);
        return rig.object("player.hero");
    }();
    return hero;
}

bool isWhereTheHeroShouldBe(const ObjectView& hero) {
    return Rect{hero.position} == untroubledHero().position &&
           Vec2{hero.velocity} == untroubledHero().velocity &&
           hero.fields == untroubledHero().fields;
}

std::string ticksPrinted(std::uint64_t count) {
    std::string text;
    for (std::uint64_t tick = 0; tick < count; ++tick) {
        text += "tick " + std::to_string(tick) + "\n";
    }
    return text;
}

BOOST_FIXTURE_TEST_SUITE(faults, FaultRig)

namespace data = boost::unit_test::data;

BOOST_DATA_TEST_CASE(each_fault_in_each_callback, data::make(sabotages) * data::make(callbacks),
                     how, where) {
    if (std::string_view{how.fault} == "spawning") {
        options.link.hangLimit = std::chrono::seconds{60};
    }
    sabotage(how.fault + (" in " + where));
    checkOnlyTheSaboteurIsOut();
    const Fault& fault = told.incidents[0].fault;
    const std::string_view kind = how.fault;
    const bool isHidden = loaderHidesExceptions && where == "static initializer" &&
                          (kind == "exception" || kind == "allocation");
    BOOST_TEST(fault.cause.find(isHidden ? "exception escape" : how.cause) != std::string::npos,
               fault.cause);
    BOOST_TEST(where.ends_with(fault.callback), fault.callback);
    BOOST_TEST(fault.printed.find("last words") != std::string::npos);
    BOOST_TEST(isWhereTheHeroShouldBe(object("player.hero")));
    BOOST_TEST(told.prints["bystander"] == ticksPrinted(runLength));
    if (told.incidents[0].scenario.level) {
        BOOST_TEST(number("saboteur.bomb", "ticks") == 75); // it kept every completed tick
    }
}

BOOST_DATA_TEST_CASE(bad_values_are_blamed_on_their_source,
                     data::make(std::vector<Sabotage>{{"nan", "NaN or huge"},
                                                      {"huge", "NaN or huge"},
                                                      {"wild handle", "never gave out"},
                                                      {"garbage", "garbage"},
                                                      {"stopping", stoppingCause},
                                                      {"static count", "null pointer"}}),
                     how) {
    sabotage(how.fault + std::string{" in update"});
    checkOnlyTheSaboteurIsOut();
    BOOST_TEST(entry("saboteur").reason.find(how.cause) != std::string::npos,
               entry("saboteur").reason);
    BOOST_TEST(number("saboteur.bomb", "ticks") == 75);
    BOOST_TEST(isWhereTheHeroShouldBe(object("player.hero")));
}

BOOST_AUTO_TEST_CASE(a_loop_that_sends_messages_is_the_senders_hang) {
    sabotage("pestering in update");
    checkOnlyTheSaboteurIsOut();
    BOOST_TEST(told.incidents[0].fault.callback == "update");
}

BOOST_AUTO_TEST_CASE(a_stray_write_is_not_blamed_on_the_plugin_that_it_crashes) {
    sabotage("stray write in nothing");
    checkOnlyTheSaboteurIsOut();
    BOOST_TEST(told.incidents[0].fault.plugin == "bystander");
    BOOST_TEST(isWhereTheHeroShouldBe(object("player.hero")));
}

BOOST_AUTO_TEST_CASE(a_plugin_that_cannot_be_replayed_is_left_out_from_the_keyframe) {
    options.wantsHashes = true;
    sabotage("unreplayable in nothing");
    checkOnlyTheSaboteurIsOut();
    BOOST_TEST(told.says("left out from tick 70"), told.notices);
    BOOST_TEST(number("saboteur.bomb", "ticks") == 70);
    BOOST_TEST(isWhereTheHeroShouldBe(object("player.hero")));
    BOOST_TEST(replay() == hash());
}

BOOST_AUTO_TEST_CASE(spawning_that_runs_away_over_many_ticks_leaves_no_swarm) {
    options.link.loadLimit = options.link.hangLimit = std::chrono::seconds{60};
    sabotage("breeding in nothing");
    checkOnlyTheSaboteurIsOut();
    BOOST_TEST(view().objects.size() < 10U);
    BOOST_TEST(isWhereTheHeroShouldBe(object("player.hero")));
}

BOOST_AUTO_TEST_CASE(quarantine_suspends_modifiers_and_dependents_and_lasts_across_levels) {
    putMod("follower", modBytes("follower"));
    putMod("saboteur", modBytes("saboteur", "lightening in nothing"));
    start(yard);
    run(75, "0 jump");
    BOOST_TEST(object("player.hero").velocity.y == -290);
    run(1, "0 jump");
    BOOST_TEST(object("player.hero").velocity.y > -290);
    BOOST_TEST(entry("follower").reason == "it needs 'saboteur', which is quarantined");

    session->open(loader.open(loader.shippedNames().front()));
    session->open(loader.open((scratch / "level.toml").string()));
    BOOST_TEST(object("saboteur.bomb").isPlaceholder);
    BOOST_TEST(world().lostEssential().empty());

    putMod("saboteur", modBytes("saboteur", "nothing in nothing"));
    pollFiles();
    BOOST_TEST(!object("saboteur.bomb").isPlaceholder);
    BOOST_TEST((entry("follower").status == LoadState::loaded));
}

BOOST_AUTO_TEST_CASE(a_long_load_is_no_hang) {
    options.link.loadLimit = LinkOptions{}.loadLimit;
    sabotage("slow start in nothing", 1);
    BOOST_TEST(told.incidents.empty());
    BOOST_TEST(number("saboteur.bomb", "ticks") == 1);
}

BOOST_AUTO_TEST_CASE(worlds_that_fail_with_no_plugin_to_blame_are_given_up) {
    options.link.program = programIn(build, "tests/session/failing_program");
    BOOST_CHECK_THROW(start(yard), WorldLost);
    BOOST_TEST(told.incidents.empty());
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace graft::host
