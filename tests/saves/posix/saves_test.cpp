// Saves that meet limits, signals, links and permissions.
#include "saves/save_folder.hpp"

#include <boost/test/unit_test.hpp>

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <random>

namespace graft::host {
namespace {

BOOST_FIXTURE_TEST_SUITE(saves_on_linux, SaveFolder)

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

BOOST_AUTO_TEST_CASE(settings_are_kept_through_a_link) {
    fs::create_symlink(write("dotfiles/graft.toml", ""), *this / "settings.toml");
    Settings chosen;
    chosen.speed = 70;
    SettingsStore{*this / "", warn}.set(chosen);
    BOOST_TEST((SettingsStore{*this / "", warn}.get() == chosen));
    BOOST_TEST(fs::is_symlink(*this / "settings.toml"));
    BOOST_TEST(said.empty());
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
