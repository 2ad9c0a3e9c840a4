// Saves that meet a kill, and a virus scanner.
#include "os/tool.hpp"
#include "os/win32/api.hpp"
#include "saves/save_folder.hpp"
#include "support/built.hpp"
#include "support/eventually.hpp"

#include <boost/test/unit_test.hpp>

#include <random>

namespace graft::host {
namespace {

BOOST_FIXTURE_TEST_SUITE(saves_on_windows, SaveFolder)

BOOST_AUTO_TEST_CASE(a_kill_at_any_moment_leaves_a_whole_save_that_is_no_older) {
    const std::string saver = programIn(GRAFT_BUILD_DIR, "tests/saves/endless_saver").string();
    std::mt19937 random{2};
    play(1);
    for (int round = 0; round < 15; ++round) {
        const std::uint64_t before = played();
        const fs::file_time_type written =
            fs::last_write_time(*this / "save.toml") - std::chrono::hours{1};
        fs::last_write_time(*this / "save.toml", written);
        {
            const std::jthread running{[&](const std::stop_token& stop) {
                static_cast<void>(runTool({saver, (*this / "").string()}, stop));
            }};
            BOOST_TEST_REQUIRE(eventually([&] {
                std::error_code whileRenamed;
                return fs::last_write_time(*this / "save.toml", whileRenamed) > written;
            }));
            std::this_thread::sleep_for(std::chrono::microseconds{random() % 20'000});
        }
        BOOST_TEST(played() > before);
    }
    BOOST_TEST(said.empty(), said);
}

BOOST_AUTO_TEST_CASE(a_save_waits_for_a_scanner_that_holds_the_file) {
    play(1);
    HANDLE held = ::CreateFileW((*this / "save.toml").c_str(), GENERIC_READ, FILE_SHARE_READ,
                                nullptr, OPEN_EXISTING, 0, nullptr);
    BOOST_TEST_REQUIRE(held != INVALID_HANDLE_VALUE);
    const std::jthread scanner{[held] {
        std::this_thread::sleep_for(std::chrono::milliseconds{100});
        ::CloseHandle(held);
    }};
    play(2);
    BOOST_TEST(played() == 2U);
    BOOST_TEST(said.empty(), said);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
