// Ghosts, the best runs that they come from, and splits.
#include "app/racing/ghost_file.hpp"
#include "app/restartable_game.hpp"
#include "support/eventually.hpp"

#include <algorithm>

namespace graft::host {
namespace {

struct RacingGame : RestartableGame {
    /// Waits so many ticks, and then runs to the goal.
    void run(const std::string& level, int idleTicks) {
        play(level);
        game->frames(idleTicks);
        finishLevel();
        game->autosaver.bestRuns.waitForWrites();
    }

    void startRace(const std::string& level = "first") {
        play(level);
        waitForGhosts();
    }

    void waitForGhosts() {
        game->frames(1, {});
        BOOST_TEST_REQUIRE(eventually([&] { return game->manager.areGhostsReady(); }));
        game->frames(1, {});
    }

    /// The middle of the ghosts' pixels on the screen; nothing if none is drawn.
    [[nodiscard]] std::optional<float> ghostX() const {
        std::vector<std::uint32_t> edges;
        for (const Quad& quad : game->window.shown.quads) {
            if ((quad.color & 0xffU) == 0xa8 && quad.y.end == quad.y.begin + 1) {
                edges.insert(edges.end(), {quad.x.begin, quad.x.end});
            }
        }
        if (edges.empty()) {
            return std::nullopt;
        }
        return static_cast<float>(std::ranges::min(edges) + std::ranges::max(edges)) / 2;
    }

    [[nodiscard]] float heroX() {
        return Rect{game->hero().position}.center().x - game->sessionThread.view()->frame->camera.x;
    }

    [[nodiscard]] Recording kept(const std::string& name = "first") const {
        return readGhostFile(*files / ("data/best-runs/" + name + ".graftrec"));
    }

    /// The level's clock at the goal when the file is replayed as any recording is; 0 if it does
    /// not get there.
    [[nodiscard]] std::uint64_t replayedTime(const std::string& name) {
        SilentObserver observer;
        SupervisorOptions options;
        options.link.program = game->folders.worldProgram;
        Session session{options, PluginSet{}, observer, 0};
        const auto source = replaySource(*files / ("data/best-runs/" + name + ".graftrec"),
                                         game->loader, game->plugins.plugins(), observer);
        source->start(session);
        source->play(session, 10'000, true);
        return session.supervisor.isFinished() ? session.supervisor.levelTime() : 0;
    }

    /// Leaves the player with no best run of their own.
    [[nodiscard]] Recording friendsRun() {
        run("first", 0);
        Recording recording = kept();
        fs::remove_all(*files / "data/best-runs");
        return recording;
    }

    [[nodiscard]] std::size_t timesSaid(std::string_view text) {
        return static_cast<std::size_t>(
            std::ranges::count_if(game->console.recentLines(), [&](const std::string& line) {
                return line.find(text) != std::string::npos;
            }));
    }
};

const std::vector<std::string> threeLevels{"a", "b", "c"};

void runThreeLevels(Splits& splits, const SplitTimes& times, AttemptKind lastKind) {
    for (std::size_t i = 0; i < times.size(); ++i) {
        splits.add(threeLevels, threeLevels[i], times[i],
                   i + 1 == times.size() ? lastKind : AttemptKind::unaided);
    }
}

BOOST_FIXTURE_TEST_SUITE(racing, RacingGame)

BOOST_AUTO_TEST_CASE(only_a_faster_run_replaces_the_best_and_it_is_an_ordinary_recording) {
    run("first", 10);
    const std::uint64_t first = record().best.value();
    BOOST_TEST(replayedTime("first") == first);
    run("first", 20);
    BOOST_TEST(kept().time.value() == first);
    run("first", 0);
    BOOST_TEST(replayedTime("first") == first - 10);
}

BOOST_AUTO_TEST_CASE(the_ghost_follows_the_levels_clock_and_changes_nothing) {
    play("first");
    game->runRight(90);
    const std::uint64_t tick = game->tick();
    const std::uint64_t hashAlone = hash();
    const float x = heroX();
    BOOST_TEST(!ghostX());
    finishLevel();

    startRace();
    const float start = heroX();
    BOOST_TEST(std::abs(ghostX().value() - start) < 3);
    game->runRight(90);
    BOOST_TEST_REQUIRE(game->tick() == tick);
    BOOST_TEST(hash() == hashAlone);
    BOOST_TEST(std::abs(ghostX().value() - x) < 3);

    game->press("Q");
    game->frames(8);
    game->window.events.push_back({AppFixture::Kind::keyReleased, "Q"});
    BOOST_TEST(heroX() < x - 10);
    BOOST_TEST(std::abs(ghostX().value() - heroX()) < 3);
    game->holdRestart();
    BOOST_TEST(std::abs(ghostX().value() - start) < 3);
    game->frames(static_cast<int>(tick));
    BOOST_TEST(std::abs(ghostX().value() - x) < 3);

    game->settings.change([](Settings& now) { now.racesGhosts = false; });
    waitForGhosts();
    BOOST_TEST(!ghostX());
}

BOOST_AUTO_TEST_CASE(a_run_survives_continue_and_a_rewound_one_is_kept_apart) {
    play("first");
    game->runRight(60);
    restart();
    game->choose({"Enter"});
    game->frames(5);
    game->press("Q");
    game->frames(10); // further than it can go
    game->window.events.push_back({AppFixture::Kind::keyReleased, "Q"});
    finishLevel();
    game->autosaver.bestRuns.waitForWrites();
    BOOST_TEST(replayedTime("first.assisted") == record().bestAssisted.value());
    BOOST_TEST(!fs::exists(*files / "data/best-runs/first.graftrec"));
}

BOOST_AUTO_TEST_CASE(each_slot_has_its_own_runs_and_deleting_one_spares_the_friends) {
    run("first", 0);
    files->write("data/ghosts/ann.graftrec", encodeRecording(kept()));
    game->sessionThread.post([&](Session& session) { game->autosaver.useSlot(session, 2); });
    game->settle();
    run("first", 10);
    BOOST_TEST(readGhostFile(*files / "data/slot-2/best-runs/first.graftrec").time.value() ==
               kept().time.value() + 10);
    game->sessionThread.post([&](Session& session) { game->autosaver.eraseSlot(session, 1); });
    game->settle();
    BOOST_TEST(!fs::exists(*files / "data/best-runs"));
    BOOST_TEST(fs::exists(*files / "data/ghosts/ann.graftrec"));
}

BOOST_AUTO_TEST_CASE(a_friend_races_with_their_last_attempt_even_if_an_idle_mod_is_missing) {
    Recording recording = friendsRun();
    recording.plugins.push_back({"sparkles", "1.0.0", 1, LoadState::loaded, ""});
    recording.steps.insert(recording.steps.begin(),
                           {Recording::Ticks{{}, 30, {}}, Recording::LevelChange{recording.level},
                            Recording::Ticks{{}, 40, {}},
                            Recording::Ticks{{{"restart", 0, true}}, 1, {}}});
    recording.level = {"second", recording.level.hash + 1};
    std::string utf16 = "\xff\xfe";
    for (const char letter : encodeRecording(recording)) {
        utf16 += {letter, '\0'};
    }
    files->write("data/ghosts/ann/run.graftrec", utf16);
    startRace();
    game->runRight(90);
    BOOST_TEST(std::abs(ghostX().value() - heroX()) < 3);
    BOOST_TEST(timesSaid("no ghost") == 0U);
}

BOOST_AUTO_TEST_CASE(a_file_that_cannot_be_raced_is_told_of_once) {
    const Recording good = friendsRun();
    const auto put = [&](const std::string& name, const std::function<void(Recording&)>& change) {
        Recording recording = good;
        change(recording);
        files->write("data/ghosts/" + name, encodeRecording(recording));
    };
    files->write("data/ghosts/cut", encodeRecording(good).substr(0, 100));
    put("changed", [](Recording& one) { ++one.level.hash; });
    put("elsewhere", [](Recording& one) { one.level = {"second", 1}; });
    put("endless", [](Recording& one) { one.steps = {Recording::Ticks{{}, 1U << 31U, {}}}; });
    put("edited", [](Recording& one) { one.steps.emplace_back(Edit{RemoveObject{1}}); });
    put("modded", [](Recording& one) {
        one.plugins.push_back({"jetpack", "1.0.0", 1, LoadState::loaded, ""});
        one.steps = {Recording::Ticks{{}, 5, {}}};
    });
    for (int i = 0; i < 2; ++i) {
        openLevels();
        startRace();
        BOOST_TEST(!ghostX());
    }
    for (const char* problem :
         {"cut: is not a whole recording", "changed: it was recorded in another level, or",
          "endless: it is longer than 30 minutes", "edited: it is not plain play",
          "modded: it does not reach the goal without 'jetpack'"}) {
        BOOST_TEST(timesSaid(problem) == 1U, problem);
    }
    BOOST_TEST(timesSaid("elsewhere") == 0U);
}

BOOST_AUTO_TEST_CASE(the_finish_card_shows_splits_against_the_saved_run) {
    run("first", 0);
    BOOST_TEST(game->shows("First run"));
    run("second", 30);
    BOOST_TEST(game->shows("Best run!"));
    restart();
    run("first", 15);
    BOOST_TEST(game->shows("+0.25"));
    run("second", 0);
    BOOST_TEST(game->shows("-0.50"));
    BOOST_TEST(game->shows("-0.25 Best run!"));
    run("second", 0);
    BOOST_TEST(!game->shows("Splits"));
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_CASE(splits_keep_kinds_apart_and_need_the_levels_in_order) {
    SaveData save;
    Splits& splits = save.splits;
    runThreeLevels(splits, {10, 20, 30}, AttemptKind::unaided);
    runThreeLevels(splits, {10, 20, 31}, AttemptKind::modded);
    runThreeLevels(splits, {10, 20, 5}, AttemptKind::assisted);
    runThreeLevels(splits, {1, 1, 1}, AttemptKind::untimed);
    for (const char* level : {"a", "c", "b", "c"}) {
        splits.add(threeLevels, level, 1, AttemptKind::unaided);
    }
    BOOST_TEST(!splits.run);
    BOOST_TEST((splits.records.at("a") == WorldRecord{threeLevels, {10, 20, 30}, {10, 20, 5}}));

    runThreeLevels(splits, {9, 9}, AttemptKind::assisted);
    BOOST_TEST(totalOf(splits.run.value().rival) == 35U);
    std::string text = encodeSave(save);
    BOOST_TEST((parseSave(text, "save.toml") == save));
    text.replace(text.find("[9, 9]"), 6, "[9, 9, 9, 9]");
    BOOST_CHECK_THROW(static_cast<void>(parseSave(text, "save.toml")), Error);
}

} // namespace
} // namespace graft::host
