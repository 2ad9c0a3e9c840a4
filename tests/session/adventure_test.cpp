// The example `lantern`, whose shop and cutscenes must be right under rewind, replay and recovery.
#include "support/game.hpp"
#include "support/rig.hpp"

#include <boost/test/unit_test.hpp>

#include <algorithm>

namespace graft::host {
namespace {

const fs::path lanternFolder = GRAFT_BUILD_DIR "/examples/lantern";

struct AdventureRig : Rig {
    AdventureRig() {
        fs::copy(lanternFolder, scratch / "mods/lantern", fs::copy_options::recursive);
    }

    /// Ten coins are carried to a goal, and the hero then stands by the pedlar.
    void bankAndEnterShop() {
        start(levelWith("Poooooooooo.G$"));
        run(130, "0 right");
        BOOST_TEST_REQUIRE(world().isFinished());
        session->open(loader.open(scratch.write("shop.toml", levelWith("PF$")).string()));
    }

    void press(const std::string& action) {
        session->advance(std::vector<Input>{{{action, 0, true}}, {}});
    }

    void buyBoots() {
        for (const char* action : {"up", "cancel", "down", "confirm", "cancel"}) {
            press(action);
        }
    }

    [[nodiscard]] double saved(const std::string& name) {
        const std::vector<SavedFlag>& flags = world().progress().flags;
        const auto found = std::ranges::find(flags, "lantern." + name, &SavedFlag::name);
        return found != flags.end() ? found->value : 0;
    }

    [[nodiscard]] bool jumpsHigher() {
        const std::vector<NamedValue> fields = object("player.hero").fields;
        return std::ranges::find(fields, "jumpSpeed", &NamedValue::name)->value == Value{335.0};
    }

    static std::string levelWith(const std::string& row) {
        return "map = '''\n.\n" + row + "\n###############\n'''" + R"(
[legend]
"#" = "tiles.solid"
"$" = "lantern.purse"
P = "player.hero"
G = "items.goal"
o = "items.coin"
F = "lantern.pedlar"
)";
    }
};

BOOST_FIXTURE_TEST_SUITE(adventure, AdventureRig)

BOOST_AUTO_TEST_CASE(a_rewind_undoes_a_purchase_and_its_price_together) {
    bankAndEnterShop();
    BOOST_TEST(saved("savings") == 10);
    run(30);
    buyBoots();
    BOOST_TEST(saved("savings") == 0);
    BOOST_TEST(saved("boots") == 1);
    BOOST_TEST(jumpsHigher());
    BOOST_TEST(world().levelTime() < world().tick());
    run(10, "0 rewind");
    BOOST_TEST(saved("savings") == 10);
    BOOST_TEST(saved("boots") == 0);
    BOOST_TEST(!jumpsHigher());
    buyBoots();
    BOOST_TEST(replay() == hash());
    BOOST_TEST(told.notices == "");
}

BOOST_AUTO_TEST_CASE(a_restart_undoes_a_purchase_too) {
    bankAndEnterShop();
    buyBoots();
    press("restart");
    BOOST_TEST(saved("savings") == 10);
    BOOST_TEST(saved("boots") == 0);
}

BOOST_AUTO_TEST_CASE(a_shop_stays_open_through_a_reload_and_closes_when_its_mod_goes) {
    bankAndEnterShop();
    for (const char* action : {"up", "cancel", "down"}) {
        press(action);
    }
    const std::uint64_t before = world().connect().serial();
    scratch.write("mods/lantern/story.txt", "Other\nwords");
    pollFiles();
    BOOST_TEST(world().connect().serial() != before);
    BOOST_TEST(world().frame()->dialog.value_or(DialogView{}).selected == 1U);
    fs::remove_all(scratch / "mods/lantern");
    while (findPlugin(world().connect().plugins(), "lantern")) {
        pollFiles();
    }
    const float x = object("player.hero").position.x;
    run(10, "0 right");
    BOOST_TEST(!world().frame()->dialog);
    BOOST_TEST(object("player.hero").position.x > x);
    BOOST_TEST(saved("savings") == 10);
}

BOOST_FIXTURE_TEST_CASE(the_solver_finishes_each_level_and_sits_through_the_cutscene, GameFixture) {
    for (const char* level : {"lantern-village", "lantern-cave", "lantern-moth"}) {
        const Outcome solved =
            graft({"solve", level, "--plugins", lanternFolder.string(), "--out", "way.txt"});
        BOOST_TEST(solved.status == 0, level << ": " << solved.errors);
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
