// Playing together, through the screens: on one computer, and with two games on loopback.
#include "app/app_fixture.hpp"

namespace graft::host {

struct TwoGames {
    TwoGames() {
        host.settings.change([](Settings& now) { now.listen = "127.0.0.1:0"; });
    }

    /// Runs both until that is so. False if it never is.
    bool until(const std::function<bool()>& isSo) {
        for (int i = 0; i < 5000 && !isSo(); ++i) {
            host.frames(1);
            guest.frames(1);
            std::this_thread::sleep_for(std::chrono::milliseconds{1});
        }
        return isSo();
    }
    bool until(const std::string& hosts, const std::string& guests) {
        const bool isSo = until([&] {
            return host.states() == hosts && guest.states() == guests &&
                   !host.manager.isInTransition() && !guest.manager.isInTransition();
        });
        BOOST_TEST(isSo, host.states() << " and " << guest.states());
        return isSo;
    }
    bool untilShown(const AppFixture& game, const std::string& text) {
        return until([&] { return game.shows(text).p_predicate_value.get(); });
    }

    void meet() {
        for (AppFixture* game : {&host, &guest}) {
            game->choose({"Up", "Up", "Up", "Up", "Enter"});
        }
        host.choose({"Enter"});
        BOOST_TEST_REQUIRE(untilShown(host, "The invitation is copied."));
        guest.window.copied = "Join me! " + host.window.copied;
        guest.choose({"Down", "Enter"});
        guest.choose({"Enter"});
        BOOST_TEST_REQUIRE(untilShown(guest, "Waiting for the host"));
        BOOST_TEST_REQUIRE(untilShown(host, "Player 2 ping"));
        host.choose({"Enter"});
        // The guest's own levels are not in the game's folder, so it lacks this one.
        BOOST_TEST_REQUIRE(untilShown(guest, "the level First"));
        guest.frames(20);
        guest.choose({"Enter"});
        BOOST_TEST_REQUIRE(until([&] { return guest.sessionThread.view()->players.size() == 2; }));
        until("play", "play");
    }

    AppFixture host;
    AppFixture guest;
};

BOOST_AUTO_TEST_SUITE(playing_together)

BOOST_FIXTURE_TEST_CASE(a_friend_joins_and_leaves_and_their_time_is_kept_apart, AppFixture) {
    choose({"Enter"});
    choose({"N"});
    frames(2);
    BOOST_TEST(sessionThread.view()->players.size() == 2);
    press("L");
    for (int i = 0; i < 200 && states() == "play"; ++i) {
        frames(1);
    }
    window.events.push_back({Kind::keyReleased, "L"});
    arrive();
    BOOST_TEST(shows("Best time together!"));
    const LevelRecord record = saves.get()->finished.at("first");
    BOOST_TEST((record.bestTogether && !record.best));
    BOOST_TEST((parseSave(encodeSave(*saves.get()), "save.toml") == *saves.get()));

    frames(20);
    choose({"Enter"});
    frames(2);
    BOOST_TEST(sessionThread.view()->players.size() == 2);
    choose({"Escape"});
    choose({"Up", "Up", "Up", "Up", "Enter"});
    choose({"Down", "Down", "Enter"});
    choose({"Escape"});
    choose({"Escape"});
    frames(2);
    BOOST_TEST(sessionThread.view()->players.size() == 1);
}

BOOST_FIXTURE_TEST_CASE(each_player_has_keys_of_their_own, AppFixture) {
    settings.change([](Settings& now) { now.keys["left"] = {"H"}; });
    choose({"Up", "Up", "Up", "Up", "Enter"});
    choose({"Down", "Down", "Enter"});
    choose({"Right", "Down", "Enter"});
    choose({"G"});
    BOOST_TEST(settings.get().keys.at("3:left").front() == "G");
    BOOST_TEST(settings.get().keys.at("left").front() == "H");
    frames(1);
    BOOST_TEST(context.players.controlsOf(1).keysOf("left", Device::keyboard).front() == "J");
    BOOST_TEST(context.players.controlsOf(2).keysOf("left", Device::keyboard).front() == "G");
}

BOOST_FIXTURE_TEST_CASE(two_games_pause_and_finish_together_and_each_saves, TwoGames) {
    guest.saves.change([](SaveData& save) { save.continuePoint = ContinuePoint{"second"}; });
    meet();
    guest.tap("N");
    BOOST_TEST(until([&] { return host.sessionThread.view()->players.size() == 3; }));

    guest.tap("Escape");
    until("play pause", "play pause");
    BOOST_TEST(host.shows("Player 2 has paused."));
    host.tap("Escape");
    until("play", "play");

    guest.press("Right");
    until("finished", "finished");
    BOOST_TEST(guest.shows("The host chooses"));
    const std::optional<std::uint64_t> time = host.saves.get()->finished.at("first").bestTogether;
    BOOST_TEST((time && time == guest.saves.get()->finished.at("from-friends/first").bestTogether));
    BOOST_TEST(guest.saves.get()->continuePoint->level == "second");

    host.frames(20);
    host.choose({"Down", "Down", "Enter"});
    until("levels", "lobby");
}

BOOST_FIXTURE_TEST_CASE(when_the_host_goes_a_guest_plays_on_alone, TwoGames) {
    meet();
    host.context.online.leave();
    BOOST_TEST_REQUIRE(untilShown(guest, "The host has left."));
    guest.frames(20);
    guest.choose({"Enter"});
    guest.frames(3);
    BOOST_TEST(guest.sessionThread.view()->players.size() == 1);
    guest.runRight();
    guest.arrive();
    BOOST_TEST(guest.states() == "finished");
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace graft::host
