#include "fairness/playthrough.hpp"
#include "support/scratch.hpp"

#include <boost/test/unit_test.hpp>

namespace graft::host::fairness {
namespace {

struct FairnessFixture {
    [[nodiscard]] std::string levelFileOf(const std::string& map) const {
        const std::string legend =
            "'#' = 'tiles.solid'\n'^' = 'tiles.spikes'\nP = 'player.hero'\nG = 'items.goal'\n";
        return scratch.write("level.toml", "map = '''\n" + map + "'''\n[legend]\n" + legend)
            .string();
    }

    Scratch scratch;
};

BOOST_FIXTURE_TEST_SUITE(fair_play, FairnessFixture)

BOOST_AUTO_TEST_CASE(thorns_are_blind_if_they_come_into_view_too_late) {
    const auto blindSpotsAt = [&](std::size_t depth) {
        Playthrough run{levelFileOf(std::string(8, '\n') + "....P..G\n....####" +
                                    std::string(depth, '\n') + "^^^^\n####" + std::string(8, '\n')),
                        "0 right\n60"};
        return findBlindSpots(run).size();
    };
    BOOST_TEST(blindSpotsAt(2) == 0U);
    BOOST_TEST(blindSpotsAt(9) > 0U);
}

BOOST_AUTO_TEST_CASE(a_gap_at_the_limit_of_a_jump_is_tight) {
    {
        Playthrough easy{levelFileOf("P........G\n###...####\n"), "0 right\n24 right jump\n120"};
        BOOST_TEST(findTightMoves(easy, 6).empty());
    }
    Playthrough wide{levelFileOf("P.........G\n###......##\n"), "0 right\n33 right jump\n120"};
    BOOST_TEST(findTightMoves(wide, 6).size() == 1U);
}

BOOST_AUTO_TEST_CASE(no_shipped_level_has_a_blind_spot) {
    const fs::path source = GRAFT_SOURCE_DIR;
    for (const fs::directory_entry& file : fs::directory_iterator{source / "assets/levels"}) {
        if (const std::string level = file.path().stem().string(); !file.is_directory()) {
            Playthrough run{
                level, readFile(source / "tests/plugins/solutions" / (level + ".txt"), mebibyte)};
            for (const auto& [tick, cell, text] : findBlindSpots(run)) {
                BOOST_ERROR(level << ", from " << cell.column << ", " << cell.row << ": " << text);
            }
            BOOST_TEST(!run.route.empty());
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host::fairness
