// What must last through edits of a level and new versions of a plugin.
#include "rig.hpp"
#include "world/objects/populate.hpp"
#include "world/snapshot/saved.hpp"

#include <boost/test/unit_test.hpp>

namespace graft::host {

struct Purse final : Singleton {
    static void describe(Type<Purse>& type) { type.saved("gems", &Purse::gems); }
    void update(float) override { ++gems; }
    int gems = 0;
};

struct Wallet final : Singleton {
    static void describe(Type<Wallet>& type) {
        type.formerly("purse");
        type.saved("jewels", &Wallet::jewels);
        type.formerly("jewels", "gems");
    }
    float jewels = 0;
};

struct Snail final : Gameobject {
    static void describe(Type<Snail>& type) { type.property("pace", &Snail::pace); }
    int pace = 0;
};

struct Slug final : Gameobject {
    static void describe(Type<Slug>& type) {
        type.formerly("snail");
        type.property("speed", &Slug::speed);
        type.formerly("speed", "pace");
    }
    int speed = 0;
};

namespace {

Progress afterALevel(Rig& rig, const Progress& progress, int ticks) {
    rig.level = levelOf("b");
    rig.world = std::make_unique<World>(rig.runtime, rig.level);
    setProgress(*rig.world, progress);
    populate(*rig.world);
    rig.run(ticks);
    return progressOf(*rig.world);
}

} // namespace

BOOST_AUTO_TEST_SUITE(lasting)

BOOST_AUTO_TEST_CASE(a_saved_field_outlasts_levels_its_plugins_absence_and_a_new_name) {
    Progress progress;
    for (int level = 0; level < 2; ++level) {
        Rig rig;
        rig.load<Purse>("p", "purse");
        progress = afterALevel(rig, progress, 3);
    }
    BOOST_TEST((progress.fields == std::vector<NamedValue>{{"p.purse/gems", {std::int64_t{6}}}}));
    Rig without;
    BOOST_TEST((afterALevel(without, progress, 3) == progress));
    Rig renamed;
    renamed.load<Wallet>("p", "wallet");
    BOOST_TEST(
        (afterALevel(renamed, progress, 3).fields.back() == NamedValue{"p.wallet/jewels", {6.0}}));
}

BOOST_AUTO_TEST_CASE(former_names_serve_levels_and_snapshots) {
    const Level garden = levelOf("s", {{'s', "p.snail", {{"pace", {std::int64_t{7}}}}}});
    Rig old;
    old.load<Snail>("p", "snail");
    old.start(garden);
    old.object<Snail>(1).pace = 8;
    Rig renamed;
    renamed.load<Slug>("p", "slug");
    renamed.start(garden);
    BOOST_TEST(renamed.field(1, "speed") == "7");
    renamed.resume(old);
    BOOST_TEST(renamed.field(1, "speed") == "8");
    BOOST_TEST(renamed.objects().at(0).type == "p.slug");
    BOOST_TEST(renamed.warnings() == "");
}

BOOST_AUTO_TEST_CASE(a_property_that_a_new_build_adds_takes_the_levels_value) {
    Rig old;
    old.load<Ball>("p", "snail");
    old.start(levelOf("sts", {{'s', "p.snail", {{"pace", {std::int64_t{7}}}}}, {'t', "p.snail"}}));
    Rig rebuilt;
    rebuilt.load<Snail>("p", "snail");
    rebuilt.resume(old);
    BOOST_TEST(rebuilt.field(1, "pace") + rebuilt.field(2, "pace") + rebuilt.field(3, "pace") ==
               "707");
}

BOOST_AUTO_TEST_CASE(a_stable_name_survives_edits_and_differs_between_levels) {
    const auto nameOfPuppet = [](std::string_view map, const char* key, std::uint64_t id) {
        Level level = levelOf(map);
        level.key = key;
        Rig rig;
        rig.start(level);
        std::string name;
        rig.as(id, [&] { name = rig.handle(id).stableName().text; });
        return name;
    };
    BOOST_TEST(nameOfPuppet("1", "cave", 1) == nameOfPuppet("b.2|#.1", "cave", 3));
    BOOST_TEST(nameOfPuppet("1", "cave", 1) != nameOfPuppet("1", "hill", 1));
    BOOST_TEST(nameOfPuppet("11", "cave", 1) != nameOfPuppet("11", "cave", 2));
}

BOOST_FIXTURE_TEST_CASE(particles_and_a_shake_are_seen_survive_a_restore_and_end, Rig) {
    start("1");
    const Frame still = frame();
    as(1, [] {
        game().emit({8, 8}, {.count = 12, .seconds = 0.5F});
        game().shake(4, 0.5F);
    });
    run(5);
    const std::string bytes = snapshot();
    const Frame lively = frame();
    BOOST_TEST(lively.draws.size() == 12U);
    BOOST_TEST(std::abs(lively.camera.y - still.camera.y) == 4.F);
    resume(level, bytes);
    BOOST_TEST(shown(frame().draws.at(3).target) == shown(lively.draws[3].target));
    run(25);
    BOOST_TEST(frame().draws.empty());
    BOOST_TEST((Vec2{frame().camera} == still.camera));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace graft::host
