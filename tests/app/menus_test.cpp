// The screens, as a player uses them.
#include "app/app_fixture.hpp"
#include "app/ui/menu.hpp"
#include "app/ui/widgets.hpp"
#include "media/render/raster.hpp"

#include <boost/test/unit_test.hpp>

namespace graft::host {
namespace {

BOOST_FIXTURE_TEST_SUITE(menus, AppFixture)

BOOST_AUTO_TEST_CASE(options_take_effect_by_keyboard_pad_and_mouse) {
    click({160, 105});
    BOOST_TEST_REQUIRE(states() == "title options");
    choose({"Left", "Left"});
    BOOST_TEST(settings.get().musicVolume == 50);
    for (const float tilt : {1.0F, 0.0F, 1.0F, 0.0F, 1.0F, 0.0F, 1.0F, 0.0F}) {
        window.events.push_back({Kind::axisMoved, "DpadY", 0, tilt});
    }
    window.events.push_back({Kind::keyPressed, "PadA", 0});
    frames(6);
    BOOST_TEST(window.mode.isFullScreen);
    window.events.push_back({Kind::keyPressed, "PadB", 0});
    frames(2);
    BOOST_TEST(states() == "title");
}

BOOST_AUTO_TEST_CASE(the_mouse_drags_a_slider_and_a_held_key_repeats) {
    int notch = 0;
    Menu menu;
    const auto send = [&](const MenuInput& input) {
        menu.set({{.notch = notch, .adjust = [&](int steps) { notch += steps; }}}, {0, 0, 174, 13});
        menu.handle(input);
        return notch;
    };
    BOOST_TEST(send({.pointer = Vec2{20, 5}, .clicks = true}) == 0);
    BOOST_TEST(send({.pointer = Vec2{118, 5}, .clicks = true}) == 3);
    BOOST_TEST(send({.pointer = Vec2{300, 90}, .drags = true}) == 10);

    choose({"Down", "Down", "Enter"});
    press("Left");
    frames(70);
    BOOST_TEST(settings.get().musicVolume == 0);
}

BOOST_AUTO_TEST_CASE(a_rebound_key_works_in_play_and_not_in_the_menu_that_bound_it) {
    context.navigator.open(StateId::controls);
    const std::vector<std::string> actions = context.controls.actions();
    for (auto action = actions.begin(); *action != "jump"; ++action) {
        choose({"Down"});
    }
    choose({"Enter"});
    choose({"Escape"});
    BOOST_TEST(settings.get().keys.empty());
    choose({"Enter"});
    choose({"Enter"});
    BOOST_TEST(!context.controls.isCapturing());
    BOOST_TEST(settings.get().keys.at("jump").front() == "Enter");
    choose({"Escape", "Enter"});
    frames(3);
    const float standingAt = hero().position.y;
    choose({"Space"});
    BOOST_TEST(hero().position.y == standingAt);
    choose({"Enter"});
    BOOST_TEST(hero().position.y < standingAt);
}

BOOST_AUTO_TEST_CASE(a_language_with_no_translation_is_named) {
    for (const char* code : {"en_GB", "tlh"}) {
        context.settings.change([&](Settings& now) { now.language = code; });
        frames(2);
    }
    BOOST_TEST(!manager.noticeList().shows("en_GB"));
    BOOST_TEST(manager.noticeList().shows("no translation for the language 'tlh'"));
}

BOOST_AUTO_TEST_CASE(the_assists_reach_the_world) {
    std::string text = AppFiles::levelText("");
    files->write("levels/first.toml",
                 text.replace(text.find("items.checkpoint"), 16, "enemies.walker"));
    context.navigator.open(StateId::assist);
    choose({"Down", "Enter", "Down", "Enter", "Escape", "Enter"});
    choose({"Q"});
    BOOST_TEST(tick() == 2U);
    runRight();
    BOOST_TEST(states() == "finished");
    BOOST_TEST((autosaver.lastFinish().attemptKind == AttemptKind::assisted));
}

BOOST_AUTO_TEST_CASE(a_mod_is_switched_at_once_and_can_be_tried) {
    choose({"Up", "Up", "Enter", "Enter"});
    BOOST_TEST(states() == "title mods");
    BOOST_TEST(loadedPlugins() == 3U);
    BOOST_TEST(settings.get().pluginsOff.contains("enemies"));
    choose({"Enter"});
    BOOST_TEST(loadedPlugins() == 4U);
    choose({"Right", "Enter"});
    BOOST_TEST_REQUIRE(states() == "play", context.transitions.result().levelError);
    BOOST_TEST(find("enemies.hopper").id != 0U);
    BOOST_TEST(find("enemies.walker").id != 0U);
    quit();
    BOOST_TEST(!saves.get()->continuePoint);
}

BOOST_AUTO_TEST_CASE(a_misspelt_type_is_told_briefly_and_one_of_a_mod_that_is_off_is_not) {
    files->write("levels/first.toml", R"(map = '''
Pwx
###
'''
legend = { "#" = "tiles.solid", P = "player.hero", w = "enemies.walker", x = "items.con" })");
    choose({"Up", "Up", "Enter", "Enter", "Escape", "Down", "Down", "Enter"});
    BOOST_TEST_REQUIRE(states() == "play");
    BOOST_TEST(manager.noticeList().shows("first.toml:5:"));
    BOOST_TEST(manager.noticeList().shows("unknown type 'items.con'"));
    BOOST_TEST(!manager.noticeList().shows("levels/"));
    BOOST_TEST(!manager.noticeList().shows("enemies.walker"));
}

BOOST_AUTO_TEST_CASE(the_mods_screen_needs_no_world) {
    loseWorld();
    frames(30);
    choose({"Down", "Enter", "Enter"});
    BOOST_TEST(states() == "failure mods");
    BOOST_TEST(sessionThread.view()->loadPlan.switchedOff.size() == 1U);
    choose({"Escape"});
    frames(30);
    choose({"Down", "Enter"});
    BOOST_TEST(states() == "title");
}

BOOST_AUTO_TEST_CASE(the_level_list_bars_what_is_locked_and_has_the_plugins_levels) {
    files->write("mods/levels/extra.toml", AppFiles::levelText("name = 'Extra'"));
    BOOST_TEST_REQUIRE(comesTo([&] {
        const PluginPtr owner = findPlugin(sessionThread.view()->loadPlan.loadOrder, "enemies");
        return owner && !owner->contents.levelFiles.empty();
    }));
    choose({"Down", "Enter"});
    choose({"Right", "Enter"});
    BOOST_TEST(states() == "levels");
    choose({"Right", "Enter"});
    BOOST_TEST(states() == "play");
    BOOST_TEST(saves.get()->continuePoint->level == "enemies/extra");
}

BOOST_AUTO_TEST_CASE(going_back_to_the_title_leaves_the_cursor_where_it_was) {
    for (const char* screen : {"levels", "title options", "title slots", "title together"}) {
        choose({"Down", "Enter"});
        choose({"Escape"});
        BOOST_TEST(states() == "title");
        choose({"Enter"});
        BOOST_TEST(states() == screen);
        choose({"Escape"});
    }
}

BOOST_AUTO_TEST_CASE(the_menus_and_the_world_are_heard) {
    files->write("levels/first.toml", AppFiles::levelText("music = 'caves'"));
    AudioFrame last;
    std::string sounds;
    manager.onSound = [&](const AudioFrame& heard) {
        last = heard;
        for (const SoundCue& cue : heard.sounds) {
            sounds += cue.sound.name + ' ';
        }
    };
    choose({"Down", "Up"});
    BOOST_TEST(last.music.name == "title");
    choose({"Enter"});
    frames(3);
    choose({"Space"});
    BOOST_TEST(sounds == "menu-move menu-move menu-choose jump ");
    BOOST_TEST((last.music.name == "caves" && !last.isDucked));
    choose({"Escape"});
    BOOST_TEST(last.isDucked);
}

BOOST_AUTO_TEST_CASE(the_last_level_leads_to_the_ending) {
    files->write("levels/ending.toml", AppFiles::levelText(""));
    fs::remove(*files / "levels/first.toml");
    fs::remove(*files / "levels/second.toml");
    choose({"Enter"});
    runRight();
    frames(20);
    BOOST_TEST(states() == "ending");
    choose({"Enter"});
    BOOST_TEST(states() == "title");
}

BOOST_AUTO_TEST_CASE(menus_fit_and_take_clicks_under_any_view) {
    const MenuArt art{folders.assets};
    const std::shared_ptr<const Atlas> atlas = sessionThread.view()->atlas;
    for (const auto& [width, height] : {std::pair{320U, 180U},
                                        {160U, 90U},
                                        {256U, 224U},
                                        {640U, 360U},
                                        {999U, 701U},
                                        {2048U, 16U}}) {
        Frame world;
        world.viewWidth = width;
        world.viewHeight = height;
        const PageFit fit = PageFit::around(world);
        Overlay overlay{fit, atlas->font(), art};
        drawScreenWipe(overlay, 1, true);
        overlay.fill({319, 179, 1, 1}, colors::gold);
        const Picture shown = rasterize(overlay.over(compose(world, atlas)));
        const auto dot = std::ranges::find(shown.pixels, colors::gold) - shown.pixels.begin();
        const auto row = dot / shown.width;
        const Vec2 at =
            fit.toPage({static_cast<float>(dot % shown.width), static_cast<float>(row)});
        BOOST_TEST((at == Vec2{319, 179}), width << "x" << height);
        BOOST_TEST(std::ranges::count(shown.pixels, world.background) == 0);
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
