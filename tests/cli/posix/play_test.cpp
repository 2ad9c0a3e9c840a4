#include "support/game.hpp"

#include <boost/test/unit_test.hpp>

namespace graft::host {
namespace {

BOOST_FIXTURE_TEST_SUITE(commands_on_linux, GameFixture)

BOOST_AUTO_TEST_CASE(without_a_display_it_mentions_headless) {
    for (const Outcome& outcome : {graft({}), graft({"play", "1-1-morning-orchard"})}) {
        BOOST_TEST(outcome.status == 1);
        BOOST_TEST(outcome.says("--headless"), outcome.errors);
        BOOST_TEST(outcome.out.empty());
    }
}

BOOST_AUTO_TEST_CASE(the_build_writes_the_man_page) {
    BOOST_TEST(readFile(GRAFT_BUILD_DIR "/share/man/man6/graft.6", mebibyte) ==
               graft({"--manual"}).out);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
