#include "saves/save_folder.hpp"
#include "saves/shares.hpp"

#include <boost/test/unit_test.hpp>

#include <limits>
#include <random>

namespace graft::host {
namespace {

BOOST_FIXTURE_TEST_SUITE(saves, SaveFolder)

BOOST_AUTO_TEST_CASE(a_save_comes_back_as_it_was) {
    open().change([](SaveData& save) { save = busySave(); });
    BOOST_TEST((*open().get() == busySave()));
    BOOST_TEST(said.empty());
}

BOOST_AUTO_TEST_CASE(each_slot_has_its_own_file_and_the_first_is_the_old_one) {
    play(11);
    const std::string first = read("save.toml");
    {
        SaveStore store = open();
        store.useSlot(3);
        BOOST_TEST(store.get()->ticksPlayed == 0U);
        store.change([](SaveData& save) { save.ticksPlayed = 33; });
        store.useSlot(2);
        BOOST_TEST(store.peek(1)->ticksPlayed == 11U);
        BOOST_TEST(store.peek(3)->ticksPlayed == 33U);
    }
    BOOST_TEST(read("save.toml") == first);
    BOOST_TEST(parseSave(read("slot-3/save.toml"), "s").ticksPlayed == 33U);
    BOOST_TEST(!fs::exists(*this / "slot-2"));
    BOOST_TEST(said.empty());
}

BOOST_AUTO_TEST_CASE(deleting_a_slot_keeps_a_copy_and_touches_nothing_else) {
    play(11);
    play(12);
    write("plugins/mine.toml", "mine");
    write("best-runs/run", "");
    write("slot-2/save.toml", "version = 99\n[end]");
    SaveStore store = open();
    open().erase(1); // a second game
    BOOST_TEST(fs::exists(*this / "save.toml"));
    store.erase(1);
    BOOST_TEST((*store.get() == SaveData{} && store.isKept()));
    BOOST_TEST(parseSave(read("save.toml.deleted"), "s").ticksPlayed == 12U);
    BOOST_TEST((!fs::exists(*this / "save.toml.previous") && !fs::exists(*this / "best-runs")));
    BOOST_TEST(read("plugins/mine.toml") == "mine");
    BOOST_TEST(!store.peek(2)); // it is from a newer game
    BOOST_TEST(read("slot-2/save.toml") == "version = 99\n[end]");
}

BOOST_AUTO_TEST_CASE(a_plugins_names_may_be_any_bytes) {
    std::mt19937 random{1};
    const std::vector<std::string> parts{"%",    "41", "\"",           "\\",  "\n",
                                         " ",    "é",  "\r",           "]",   "\xc3",
                                         "\x7f", "#",  "\xef\xbb\xbf", {'\0'}};
    for (int round = 0; round < 200; ++round) {
        std::string name;
        for (int i = 0; i < 5; ++i) {
            name += parts[random() % parts.size()];
        }
        SaveData save;
        save.progress = {{{name, 2}}, {{name, {name}}}};
        BOOST_TEST_REQUIRE((parseSave(encodeSave(save), "s") == save), encodeSave(save));
    }
}

BOOST_AUTO_TEST_CASE(what_a_world_sends_cannot_make_the_save_unreadable) {
    Value deep;
    for (int i = 0; i < 30; ++i) {
        deep = {Value::List{deep}};
    }
    SaveData save;
    save.progress = storable({{{"a", 1}, {"a", 2}, {"b", std::numeric_limits<double>::quiet_NaN()}},
                              {{"deep", deep}, {"fine", {true}}}},
                             {})
                        .progress;
    BOOST_TEST(
        (parseSave(encodeSave(save), "s").progress == Progress{{{"a", 2}}, {{"fine", {true}}}}));
}

BOOST_AUTO_TEST_CASE(a_save_that_is_cut_short_anywhere_is_noticed) {
    const std::string whole = encodeSave(busySave());
    for (std::size_t size = 0; size + 1 < whole.size(); ++size) {
        BOOST_CHECK_THROW(static_cast<void>(parseSave(whole.substr(0, size), "s")), Error);
    }
}

BOOST_AUTO_TEST_CASE(a_damaged_file_is_set_aside_and_the_previous_one_used) {
    play(1);
    play(2);
    write("save.toml", "version = 1\nplayed = ?");
    BOOST_TEST(played() == 1U);
    BOOST_TEST(hasSaid("save.toml:2:10"), said);
    BOOST_TEST(played() == 1U);
    write("save.toml", "");
    write("save.toml.previous", "junk");
    BOOST_TEST(played() == 0U);
    play(3);
    play(4);
    BOOST_TEST(read("save.toml.damaged-1") == "version = 1\nplayed = ?");
    BOOST_TEST(read("save.toml.damaged-2").empty());
    BOOST_TEST(read("save.toml.damaged-3") == "junk");
}

BOOST_AUTO_TEST_CASE(a_newer_file_is_left_untouched) {
    write("save.toml", "version = 2\nplayed = 'a lot'");
    play(5);
    BOOST_TEST(hasSaid("newer Graft"), said);
    BOOST_TEST(read("save.toml") == "version = 2\nplayed = 'a lot'");
    BOOST_TEST(!fs::exists(*this / "save.toml.previous"));
}

BOOST_AUTO_TEST_CASE(a_second_game_reads_but_does_not_write) {
    play(1);
    {
        const SaveStore first = open();
        BOOST_TEST(played() == 1U);
        play(2);
        BOOST_TEST(hasSaid("another Graft is running"));
    }
    BOOST_TEST(played() == 1U);
}

BOOST_AUTO_TEST_CASE(an_assisted_or_modded_time_never_replaces_an_unaided_one) {
    LevelRecord record;
    BOOST_TEST(record.add(500, AttemptKind::unaided));
    BOOST_TEST(!record.add(600, AttemptKind::assisted));
    BOOST_TEST(record.add(400, AttemptKind::assisted));
    BOOST_TEST(record.add(450, AttemptKind::unaided));
    BOOST_TEST(!record.add(1, AttemptKind::untimed));
    BOOST_TEST(!record.add(450, AttemptKind::modded));
    BOOST_TEST(record.add(420, AttemptKind::modded));
    BOOST_TEST((record == LevelRecord{450, 400, 420}));
}

BOOST_AUTO_TEST_CASE(settings_come_back_as_they_were) {
    Settings chosen;
    chosen.speed = 70;
    chosen.isFullScreen = true;
    chosen.language = "uk";
    chosen.keys = {{"jump", {"J", "PadB"}}, {"gone", {}}};
    chosen.pluginsOff = {"hud"};
    SettingsStore{*this / "", warn}.set(chosen);
    BOOST_TEST((SettingsStore{*this / "", warn}.get() == chosen));
    BOOST_TEST(said.empty());
}

BOOST_AUTO_TEST_CASE(a_mods_settings_are_read_as_people_write_them_and_come_back) {
    write("settings.toml", "[mod-settings]\nshop.price = 2.5\n'shop.rude' = true\nprice = 1\n"
                           "shop.stock = [1]");
    Settings chosen = SettingsStore{*this / "", warn}.get();
    BOOST_TEST((chosen.modSettings == SettingValues{{"shop.price", {2.5}}, {"shop.rude", {true}}}));
    BOOST_TEST(hasSaid("'price' must be named as MOD.NAME"), said);
    BOOST_TEST(hasSaid("'stock' must be true, false, a number or a name"), said);
    setValue(chosen.modSettings, "shop.stock", {std::string{"a \"b\""}});
    SettingsStore{*this / "", warn}.set(chosen);
    BOOST_TEST((SettingsStore{*this / "", warn}.get() == chosen));
}

BOOST_AUTO_TEST_CASE(a_slip_in_the_settings_costs_only_that_setting) {
    write("settings.toml", "\xef\xbb\xbfshake = 30 \r\nspeed = 5\r\nful-screen = true\r\n"
                           "[keys]\ndash = 5\njump = 'J'\nscale = 4");
    Settings expected;
    expected.keys["jump"] = {"J"};
    expected.shake = 30;
    BOOST_TEST((SettingsStore{*this / "", warn}.get() == expected));
    BOOST_TEST(hasSaid(":2:9: 'speed' must be a whole number from 50 to 100"), said);
    BOOST_TEST(hasSaid("did you mean 'full-screen'"), said);
    BOOST_TEST(hasSaid(":5:8: 'dash' must be a list of texts"), said);
    BOOST_TEST(hasSaid(":7:9: 'scale' must be above the line [keys]"), said);
}

BOOST_AUTO_TEST_CASE(a_slip_in_the_version_or_in_the_toml_costs_no_other_setting) {
    Settings expected;
    expected.scale = 2;
    expected.shake = 30;
    expected.mayRewind = false;
    for (const std::string line :
         {"version = '1'", "version = 1.0", "version = '1.0.0'", "version = 1.0.0", "version = 0",
          "version = true", "language = uk", "full-screen = True", "shake = 40", "“a” = 1"}) {
        write("settings.toml", "shake = '30'\n" + line + "\nscale = 2.0\nrewind = 'false'");
        BOOST_TEST((SettingsStore{*this / "", warn}.get() == expected), line);
    }
    BOOST_TEST(!hasSaid("damaged"), said);
    SettingsStore{*this / "", warn}.set({});
    BOOST_TEST(read("settings.toml.damaged-1").find("“a” = 1") != std::string::npos);

    write("settings.toml", "version = '2'\nshake = 30");
    SettingsStore{*this / "", warn}.set(expected);
    BOOST_TEST(read("settings.toml") == "version = '2'\nshake = 30");
}

BOOST_AUTO_TEST_CASE(two_games_keep_each_others_changes) {
    write("settings.toml", "plugins-off = ['old']\n[keys]\nup = 'W'");
    {
        SettingsStore one{*this / "", warn};
        SettingsStore other{*this / "", warn};
        Settings ones = one.get();
        ones.keys = {{"jump", {"J"}}};
        ones.pluginsOff = {"a"};
        Settings others = other.get();
        others.keys["dash"] = {"D"};
        others.pluginsOff.insert("b");
        for (int volume = 1; volume <= 20; ++volume) {
            ones.musicVolume = others.soundVolume = volume;
            one.set(ones);
            other.set(others);
        }
    }
    Settings both;
    both.musicVolume = both.soundVolume = 20;
    both.keys = {{"jump", {"J"}}, {"dash", {"D"}}};
    both.pluginsOff = {"a", "b"};
    BOOST_TEST((SettingsStore{*this / "", warn}.get() == both));
    BOOST_TEST(said.empty(), said);
}

BOOST_AUTO_TEST_CASE(a_plugin_whose_share_is_full_is_named_once) {
    const Progress large{{{std::string(pluginShare.bytes, 'a'), 1, "flood"}}, {}};
    SaveStore store = open();
    store.change(large, [](SaveData&) {});
    store.change(large, [](SaveData&) {});
    BOOST_TEST(said.starts_with("plugin 'flood' has filled its share"), said);
    BOOST_TEST(std::ranges::count(said, '\n') == 1);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
