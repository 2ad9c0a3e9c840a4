#include "plugins/level_fixture.hpp"

#include <boost/test/unit_test.hpp>

namespace graft::host {
namespace {

BOOST_FIXTURE_TEST_SUITE(story, LevelFixture)

BOOST_AUTO_TEST_CASE(a_character_speaks_unasked_only_once_the_story_has_begun) {
    build("P.....@..........\n#################",
          R"("@" = { type = "story.character", lines = ["Hello"] })");
    script = "0 right\n60 right cancel\n61 right\n100 left";
    const auto pausedTicks = [&](const Words& more) {
        return after(220, more).dump().value("pausedTicks", 0);
    };
    BOOST_TEST(pausedTicks({}) == 0);
    const nlohmann::json met = after(220, {"--flag", "story.begun"}).dump();
    BOOST_TEST(met.at("pausedTicks") == 32);
    BOOST_TEST(met.at("singletons").at("hud.status").at("playedTicks") == 220 - 32);
    script = "0 right\n50\n60 up";
    BOOST_TEST(pausedTicks({}) == 159);
}

BOOST_AUTO_TEST_CASE(a_hat_is_bought_once_and_only_with_enough_coins) {
    build("PH..\n####", "H = 'story.hatStall'");
    script = "5 up\n6\n7 down\n8\n9 confirm\n10\n15 up\n16\n17 confirm\n18";
    const auto flagsWith = [&](const char* coins) {
        return after(20, {"--flag", std::string{"coinsFound="} + coins}).dump().at("flags");
    };
    BOOST_TEST(flagsWith("85").value("story.strawHat", 0) == 1);
    BOOST_TEST(flagsWith("85").value("player.look", 0) == 1);
    BOOST_TEST(flagsWith("84").value("story.acornCup", 0) == 0);
    BOOST_TEST(flagsWith("59").value("story.strawHat", 0) == 0);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
