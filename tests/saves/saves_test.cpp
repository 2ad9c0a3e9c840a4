#include "saves/profile.hpp"
#include "saves/shares.hpp"
#include "support/scratch.hpp"

#include <boost/test/unit_test.hpp>

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <limits>
#include <random>

namespace graft::host {

struct SaveFolder : Scratch {
    [[nodiscard]] SaveStore open() { return {*this / "", warn}; }
    void play(std::uint64_t ticks) {
        open().change([&](SaveData& save) { save.ticksPlayed = ticks; });
    }
    [[nodiscard]] std::uint64_t played() { return open().get()->ticksPlayed; }
    [[nodiscard]] std::string read(const char* name) const {
        return readFile(*this / name, mebibyte);
    }
    [[nodiscard]] bool hasSaid(std::string_view words) const {
        return said.find(words) != std::string::npos;
    }

    std::string said;
    WarningHandler warn = [this](const std::string& text) { said += text + '\n'; };
};

namespace {

SaveData busySave() {
    SaveData save;
    save.ticksPlayed = 123456;
    save.finished = {{"1-1-first", {900, 700, 600}}, {"mod/«лес»", {}}};
    const Value point{Value::List{{0.1}, {-1e300}}};
    save.progress = storable({{{"gems/1-1-first", 1}, {"", -0.5}},
                              {{"a.b/whole", {std::int64_t{3}}},
                               {"a.b/real", {3.0}},
                               {"a.b/far", {std::numeric_limits<double>::infinity()}},
                               {"a.b/who", {Reference{~std::uint64_t{0}}}},
                               {"a.b/path", {Value::List{point, point}}},
                               {"gone.c/seen", {true}}}},
                             {})
                        .progress;
    save.continuePoint = {
        "1-2-next", 77, AttemptKind::modded, std::string{"\0\xff", 2}, 5, {{"p", 6}}, 7, "u"};
    return save;
}

BOOST_FIXTURE_TEST_SUITE(saves, SaveFolder)

BOOST_AUTO_TEST_CASE(a_save_comes_back_as_it_was) {
    open().change([](SaveData& save) { save = busySave(); });
    BOOST_TEST((*open().get() == busySave()));
    BOOST_TEST(said.empty());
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

BOOST_AUTO_TEST_CASE(a_write_that_runs_out_of_room_loses_nothing) {
    play(1);
    const auto oldHandler = std::signal(SIGXFSZ, SIG_IGN);
    rlimit before{};
    ::getrlimit(RLIMIT_FSIZE, &before);
    // Too little for the previous file, and then enough for that but not for the new one.
    for (const rlim_t room : {rlim_t{20}, rlim_t{300}}) {
        const rlimit small{room, before.rlim_max};
        ::setrlimit(RLIMIT_FSIZE, &small);
        open().change([](SaveData& save) { save = busySave(); });
        ::setrlimit(RLIMIT_FSIZE, &before);
        BOOST_TEST(hasSaid("saving failed"));
        said.clear();
        BOOST_TEST(played() == 1U);
        BOOST_TEST(said.empty());
    }
    static_cast<void>(std::signal(SIGXFSZ, oldHandler));
}

BOOST_AUTO_TEST_CASE(a_kill_at_any_moment_leaves_a_whole_save_that_is_no_older) {
    std::mt19937 random{2};
    play(1);
    for (int round = 0; round < 30; ++round) {
        const std::uint64_t before = played();
        const pid_t saver = ::fork();
        BOOST_TEST_REQUIRE(saver >= 0);
        if (saver == 0) {
            for (SaveStore store = open();; std::this_thread::yield()) {
                store.change([](SaveData& save) { ++save.ticksPlayed; });
            }
        }
        std::this_thread::sleep_for(std::chrono::microseconds{random() % 20'000});
        ::kill(saver, SIGKILL);
        ::waitpid(saver, nullptr, 0);
        BOOST_TEST(played() >= before);
    }
    BOOST_TEST(said.empty(), said);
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

BOOST_AUTO_TEST_CASE(settings_are_kept_through_a_link) {
    fs::create_symlink(write("dotfiles/graft.toml", ""), *this / "settings.toml");
    Settings chosen;
    chosen.speed = 70;
    chosen.isFullScreen = true;
    chosen.language = "uk";
    chosen.keys = {{"jump", {"J", "PadB"}}, {"gone", {}}};
    chosen.pluginsOff = {"hud"};
    SettingsStore{*this / "", warn}.set(chosen);
    BOOST_TEST((SettingsStore{*this / "", warn}.get() == chosen));
    BOOST_TEST(fs::is_symlink(*this / "settings.toml"));
    BOOST_TEST(said.empty());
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

BOOST_AUTO_TEST_CASE(copies_of_a_private_file_are_private) {
    constexpr fs::perms mine = fs::perms::owner_read | fs::perms::owner_write;
    play(1);
    play(2);
    fs::permissions(*this / "save.toml", mine);
    play(3);
    BOOST_TEST((fs::status(*this / "save.toml.previous").permissions() == mine));
    fs::permissions(write("save.toml", "junk"), mine);
    fs::permissions(write("save.toml.previous", "junk"), mine);
    play(4);
    play(5);
    for (const char* ending : {"", ".previous", ".damaged-1", ".damaged-2"}) {
        BOOST_TEST((fs::status((*this / "save.toml") += ending).permissions() == mine), ending);
    }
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
