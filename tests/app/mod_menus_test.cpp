// What the mods screen and the controls screen say of mods, and a mod's settings.
#include "app/restartable_game.hpp"
#include "app/ui/labels.hpp"
#include "media/render/raster.hpp"
#include "support/game.hpp"

namespace graft::host {

struct BrowsedGame : RestartableGame {
    void open(StateId screen) {
        game->context.navigator.open(screen);
        game->frames(2);
    }

    void pressOnPad(const char* button) {
        for (const auto kind : {AppFixture::Kind::keyPressed, AppFixture::Kind::keyReleased}) {
            game->window.events.push_back({kind, button, 0});
        }
        game->frames(2);
    }
};

namespace {

BOOST_FIXTURE_TEST_SUITE(menus_for_mods, BrowsedGame)

BOOST_AUTO_TEST_CASE(the_games_parts_are_folded_behind_a_warning_unless_one_is_off) {
    open(StateId::mods);
    BOOST_TEST(!game->shows("tiles"));
    game->choose({"Down"});
    BOOST_TEST(game->shows("Take care"));
    game->choose({"Enter"});
    BOOST_TEST(game->shows("enemies The game's parts items player tiles"));
    game->choose({"Down", "Enter", "Escape"});
    BOOST_TEST(game->settings.get().pluginsOff.contains("items"));
    open(StateId::mods);
    BOOST_TEST(game->shows("items player tiles"));
}

BOOST_AUTO_TEST_CASE(a_click_on_a_name_selects_it_and_only_one_on_its_switch_switches_it) {
    open(StateId::mods);
    game->click({60, 32});
    BOOST_TEST(!game->shows("Take care"));
    BOOST_TEST(game->settings.get().pluginsOff.empty());
    game->click({130, 32});
    BOOST_TEST(game->settings.get().pluginsOff.contains("enemies"));
}

BOOST_AUTO_TEST_CASE(a_mod_shows_its_title_icon_and_all_else_that_it_says_of_itself) {
    constexpr graft_color teal = 0x12ab9cff;
    restart([&] {
        files->write("mods/zebra/icon.png", encodePng(Picture::filled(128, 128, teal)));
        files->write("mods/zebra/mod.toml", R"(title = "A Zebra"
author = "Ada"
icon = "icon.png"
homepage = "https://example.org/zebra"
tags = ["hard", "short"]
incompatible = ["lion<2.0"])");
    });
    open(StateId::mods);
    BOOST_TEST(game->shows("A Zebra enemies"));
    BOOST_TEST(game->shows("By Ada"));
    game->frames(30); // for the wipe to open
    BOOST_TEST(std::ranges::count(rasterize(game->window.shown).pixels, teal) == 32 * 32);
    game->click({200, 123});
    BOOST_TEST_REQUIRE(game->states() == "title mods modAbout");
    BOOST_TEST(
        game->shows("https://example.org/zebra Tags: hard, short Does not work with: lion < 2.0"));
    pressOnPad("PadB");
    BOOST_TEST(game->states() == "title mods");
}

BOOST_AUTO_TEST_CASE(a_refusal_and_both_kinds_of_clash_are_shown) {
    restart([&] {
        files->write("mods/a-slip/mod.toml", "titel = 'A'");
        for (const std::string mod : {"mods/alder", "mods/birch"}) {
            files->write(mod + "/replace/music/title.tune", "");
            files->write(mod + "/mod.toml",
                         "[change.'enemies.walker']\nproperties = { speed = 5 }");
        }
        files->write("mods/birch/replace/music/orchad.tune", "");
    });
    open(StateId::mods);
    BOOST_TEST(game->shows("Refused mod.toml:1:"));
    game->choose({"Down"});
    BOOST_TEST(game->shows("birch overrides its music/title. birch overrides its speed for"));
    game->choose({"Down", "Right", "Enter"});
    BOOST_TEST(game->shows("It overrides music/title of alder."));
    BOOST_TEST(game->shows("music/orchad.tune replaces nothing"));
}

BOOST_AUTO_TEST_CASE(a_setting_applies_at_once_is_stored_and_can_be_reset) {
    restart([&] { putMerchant(); });
    play("first");
    game->choose({"Escape"});
    open(StateId::mods);
    game->choose({"Down", "Right", "Enter"});
    BOOST_TEST_REQUIRE(game->states() == "play pause mods modSettings");
    game->choose({"Right", "Right", "Down"});
    pressOnPad("PadA");
    game->choose({"Down", "Right"});
    BOOST_TEST(game->shows("All that money can buy"));
    game->choose({"Escape", "Escape", "Escape"});
    game->frames(2);
    BOOST_TEST(flag("merchant.price") == 5);
    restart();
    const SettingValues stored{{"merchant.price", {std::int64_t{5}}},
                               {"merchant.rude", {true}},
                               {"merchant.stock", {std::string{"rich"}}}};
    BOOST_TEST((game->settings.get().modSettings == stored));
    open(StateId::mods);
    game->choose({"Down", "Right", "Enter", "Up", "Enter"});
    BOOST_TEST(game->settings.get().modSettings.empty());
    game->frames(2);
    BOOST_TEST(flag("merchant.price") == 3);
}

BOOST_AUTO_TEST_CASE(actions_have_labels_and_only_the_buttons_that_they_asked_for) {
    restart([&] { putMerchant(); });
    open(StateId::controls);
    game->choose({"Up"});
    BOOST_TEST(game->shows("P2 left"));
    BOOST_TEST(game->shows("Ask for less"));
    BOOST_TEST(game->shows("Back in a dialog"));
    BOOST_TEST(game->context.controls.keysOf("p2left", Device::pad).empty());
    BOOST_TEST(nameAsWords("wallJump") == "Wall jump");
    BOOST_TEST(nameAsWords("open_map-2") == "Open map 2");
}

BOOST_AUTO_TEST_CASE(cancel_can_be_rebound_and_shares_a_key_with_a_plugins_action) {
    restart([&] { putMerchant(); });
    Controls& controls = game->context.controls;
    const auto keyOf = [&](const char* action) { return controls.prompt(action); };
    controls.rebind("haggle", "X");
    BOOST_TEST(keyOf("cancel") + keyOf("haggle") == "XX");
    controls.rebind("cancel", "J");
    BOOST_TEST(keyOf("cancel") + keyOf("p2left") == "JJ");
    controls.rebind("cancel", "R");
    BOOST_TEST(keyOf("restart") != "R");
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(mods_on_the_command_line, GameFixture)

BOOST_AUTO_TEST_CASE(set_reaches_a_headless_world_and_its_recording) {
    scratch.write(libraryFile("mods/merchant"), modBytes("merchant"));
    const auto run = [&](const std::string& assignment) {
        return play(AppFiles::levelText(""), 3, {},
                    {"--plugins", "mods", "--set", assignment, "--record", "run.json"});
    };
    const Outcome played = run("merchant.price=7");
    BOOST_TEST(played.dump()["flags"]["merchant.price"] == 7);
    const Outcome replayed =
        graft({"replay", "run.json", "--plugins", "mods", "--headless", "--dump", "-"});
    BOOST_TEST(replayed.dump()["flags"]["merchant.price"] == 7);
    BOOST_TEST(run("merchant.price=70").says("a whole number from 1 to 9"));
    BOOST_TEST(run("merchant.prise=1").says("did you mean 'merchant.price'"));
    BOOST_TEST(run("merchant.price").status == 2);
}

BOOST_AUTO_TEST_CASE(a_replaced_level_is_played_by_the_originals_name_and_replays) {
    scratch.write("mods/remix/replace/levels/1-1-morning-orchard.toml",
                  AppFiles::levelText("name = 'Remixed'"));
    scratch.write("mods/remix/replace/music/orchad.tune", "");
    const Outcome played = graft({"play", "1-1-morning-orchard", "--plugins", "mods", "--headless",
                                  "--ticks", "5", "--record", "run.json", "--dump", "-"});
    BOOST_TEST(played.out.find("Remixed") != std::string::npos, played.errors);
    BOOST_TEST(played.says("no 'music/orchad'; did you mean 'orchard'"), played.errors);
    BOOST_TEST(graft({"replay", "run.json", "--plugins", "mods", "--headless"}).status == 0);
    const Outcome without = graft({"replay", "run.json", "--headless"});
    BOOST_TEST(without.status == 1);
    BOOST_TEST(without.says("remix/replace/1-1-morning-orchard"), without.errors);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
