// A plugin of the 1.1 SDK runs in today's world, and what 1.1 stored opens whole.
#include "saves/save_data.hpp"
#include "saves/settings.hpp"
#include "support/rig.hpp"

#include <boost/test/unit_test.hpp>

namespace graft::host {

struct SecondVeteranRig : Rig {
    SecondVeteranRig() {
        putMod("veteran_1_1",
               readFile(fs::path{GRAFT_BUILD_DIR} / libraryFile("tests/abi/veteran_1_1"),
                        64 * mebibyte));
        for (const char* name : {"snail.json", "snail.png"}) {
            scratch.write(fs::path{"mods"} / name, read(name));
        }
        scratch.write("mods/mod.toml", "");
    }

    [[nodiscard]] std::string read(const char* name) const {
        return readFile(release / name, mebibyte);
    }

    fs::path release = fs::path{GRAFT_SOURCE_DIR} / "tests/abi/1.1/stored";
};

BOOST_FIXTURE_TEST_SUITE(release_1_1, SecondVeteranRig)

BOOST_AUTO_TEST_CASE(
    each_extension_answers_as_it_did_and_a_recording_of_two_replays_hash_for_hash) {
    const std::vector<PluginPtr> found = PluginFolders{{{scratch / "mods"}}}.plugins();
    const auto inputSource = replaySource(release / "run.graftrec", loader, found, told);
    session.emplace(options, PluginSet{found}, told, 0);
    inputSource->start(*session);
    inputSource->play(*session, 1000, true);
    inputSource->conclude();
    std::string wrong;
    for (const NamedValue& flag : view().flags) {
        wrong += flag.value == Value{1.0} ? "" : flag.name + "; ";
    }
    BOOST_TEST(wrong == "");
    BOOST_TEST(view().flags.size() == 14U);
    BOOST_TEST(view().singletons.size() == 3U);
    BOOST_TEST(world().isFinished());
    BOOST_TEST(told.incidents.empty(), told.notices);
}

BOOST_AUTO_TEST_CASE(the_settings_are_as_they_were_chosen) {
    std::vector<std::string> warnings;
    const Settings settings = parseSettings(read("settings.toml"), "settings.toml", warnings);
    const Settings chosen{.flashes = 40,
                          .rumbles = false,
                          .language = "",
                          .keys = {{"2:jump", {"B", "PadA"}}},
                          .pluginsOff = {},
                          .usesShippedOnly = true,
                          .modSettings = {{"lantern.dark", Value{true}}},
                          .saveSlot = 2,
                          .racesGhosts = false,
                          .inputDelay = 3,
                          .listen = "127.0.0.1:47801",
                          .relay = "relay.example:47800"};
    BOOST_TEST(warnings.empty());
    BOOST_TEST((settings == chosen));
}

BOOST_AUTO_TEST_CASE(the_save_has_its_times_and_a_position_with_two_heroes) {
    const SaveData save = parseSave(read("save.toml"), "save.toml");
    const LevelRecord record = save.finished.at("first");
    BOOST_TEST((record.bestTogether && record.coins));
    const ContinuePoint point = save.continuePoint.value_or(ContinuePoint{});
    BOOST_TEST((point.attemptKind == AttemptKind::together));
    start((release / "../../1.0/stored/levels" / (point.level + ".toml")).string());
    session->open(LevelPtr{world().level()}, {point.snapshot, 0, save.progress});
    BOOST_TEST(world().players().size() == 2);
    run(10);
    BOOST_TEST(object("player.hero", 1).player.value_or(0) == 1U);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace graft::host
