// What a player stored with 1.0 opens whole in today's game.
#include "app/app_fixture.hpp"
#include "world/snapshot/snapshot.hpp"

#include <boost/test/unit_test.hpp>

namespace graft::host {
namespace {

std::shared_ptr<AppFiles> filesOfRelease() {
    const fs::path release = fs::path{GRAFT_SOURCE_DIR} / "tests/abi/1.0/stored";
    auto files = std::make_shared<AppFiles>();
    files->putPlugin("shipped/puzzles");
    for (const fs::path name :
         {"levels/first.toml", "levels/second.toml", "data/save.toml", "config/settings.toml"}) {
        files->write(name, readFile(release / name, mebibyte));
    }
    return files;
}

struct Upgraded : AppFixture {
    Upgraded() : AppFixture{filesOfRelease()} {}
};

BOOST_FIXTURE_TEST_SUITE(stored_by_1_0, Upgraded)

BOOST_AUTO_TEST_CASE(the_settings_are_as_they_were_chosen) {
    const Settings chosen{.musicVolume = 30,
                          .soundVolume = 40,
                          .isFullScreen = true,
                          .scale = 2,
                          .shake = 25,
                          .pausesOnFocusLoss = false,
                          .language = "uk",
                          .speed = 70,
                          .isInvincible = true,
                          .mayRewind = false,
                          .keys = {{"jump", {"J", "PadB"}}, {"wave", {"V"}}},
                          .pluginsOff = {"enemies"}};
    BOOST_TEST((settings.get() == chosen));
}

BOOST_AUTO_TEST_CASE(the_save_has_its_times_and_gems_and_goes_on) {
    const SaveData save = *saves.get();
    BOOST_TEST(save.ticksPlayed == 139U);
    BOOST_TEST((save.finished.at("first") == LevelRecord{.best = 61}));
    BOOST_TEST(save.progress.flags.size() == 4U);
    BOOST_TEST((save.progress.fields.at(0).value == Value{2}));
    BOOST_TEST(
        decodeSnapshot(save.continuePoint.value_or(ContinuePoint{}).snapshot).levelState.tick ==
        78U);

    choose({"Enter"});
    BOOST_TEST(tick() >= 78U); // though every plugin is another build
    BOOST_TEST(states() == "play");
    BOOST_TEST(levelName() == "Second");
    BOOST_TEST(hero().position.x > 80);
    quit();
    BOOST_TEST((saves.get()->progress == save.progress && saves.get()->finished == save.finished));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
