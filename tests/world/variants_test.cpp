// Variants, changed types and their sheets, as plugins and the frame see them.
#include "rig.hpp"
#include "world/objects/type_rules.hpp"
#include "world/snapshot/capture.hpp"

#include <boost/test/unit_test.hpp>

namespace graft::host {
namespace {

struct Blinker final : Gameobject, Sprite {
    static void describe(Type<Blinker>& type) {
        type.timedAnimation("idle", Texture::fromRows("lamp", "xx", {{'x', Color{}}}),
                            {{0, 0, 1, 1}, {1, 0, 1, 1}}, {0.05F, 0.2F});
    }
};

struct VariantRig : Rig {
    /// Gives the mod's refusal.
    std::string addMod(std::vector<TypeRule> rules) {
        runtime.plugins.emplace_back("mod");
        std::vector<Library> libraries(runtime.plugins.size());
        libraries.back().rules = std::move(rules);
        LoadReply reply{std::vector<PluginSummary>(libraries.size()), {}};
        applyTypeRules(runtime, libraries, reply);
        return reply.plugins.back().refusal;
    }

    /// The left edge of the one picture's source, in each of the next ticks.
    std::string framesShown(int ticks) {
        std::string text;
        for (int i = 0; i < ticks; ++i) {
            run();
            text += std::to_string(static_cast<int>(frame().draws.at(0).source.x));
        }
        return text;
    }

    static Sheet twoFrames() {
        Sheet sheet{"a.json", "a.png", 1, {}, {}};
        for (const float x : {4.F, 8.F}) {
            sheet.frames.push_back({Rect{x, 0, 4, 4}, {}, Vec2{4, 4}, Vec2{2, 4}, 50});
        }
        return sheet;
    }
};

BOOST_FIXTURE_TEST_SUITE(variants, VariantRig)

BOOST_AUTO_TEST_CASE(a_variant_is_its_base_to_code_that_knows_only_the_base) {
    BOOST_TEST(addMod({{"seven", "base.puppet", {}, {{"mark", {7}, {}}}}}) == "");
    start(levelOf("1s", {{'s', "mod.seven"}}));
    BOOST_TEST(objects().at(1).type == "mod.seven");
    as(1, [&] {
        BOOST_TEST_REQUIRE(handle(2).as<Puppet>() != nullptr);
        BOOST_TEST(handle(2).as<Puppet>()->mark == 7);
        BOOST_TEST(game().objectsOfType("base.puppet").size() == 2U);
        BOOST_TEST(game().objectsOfType("mod.seven").size() == 1U);
    });
}

BOOST_AUTO_TEST_CASE(a_level_s_value_wins_over_a_changed_default_which_variants_inherit) {
    addMod({{"twin", "base.puppet"}, {"", "base.puppet", {}, {{"mark", {5}, {}}}}});
    start(levelOf("1pt", {{'p', "base.puppet"}, {'t', "mod.twin"}}));
    BOOST_TEST(field(1, "mark") + field(2, "mark") + field(3, "mark") == "155");
}

BOOST_AUTO_TEST_CASE(each_frame_of_an_animation_lasts_its_own_time) {
    load<Blinker>("lamps", "blinker");
    start(levelOf("l", {{'l', "lamps.blinker"}}));
    const std::string shownFrames = framesShown(31);
    BOOST_TEST(shownFrames.substr(shownFrames.find('1'), 27) == "111111111111000111111111111");
}

BOOST_AUTO_TEST_CASE(a_sheet_changes_no_hash_and_goes_back_with_the_world) {
    start("b|#");
    run(4);
    const std::uint64_t plain = stateHash(*world);
    world.reset();
    addMod({{.name = "", .base = "base.ball", .sheet = twoFrames()}});
    start(levelOf("b|#"));
    run(4);
    BOOST_TEST(stateHash(*world) == plain);
    start("b");
    BOOST_TEST(framesShown(4) == "4488");
    resume(level, snapshot());
    BOOST_TEST(framesShown(4) == "8444");
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
