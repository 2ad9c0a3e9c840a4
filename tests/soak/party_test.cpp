// Four who press keys at random, and come and go, are never stuck.
#include "support/random_keys.hpp"
#include "support/rig.hpp"

#include <boost/test/unit_test.hpp>

namespace graft::host {

struct RowdyParty : Rig {
    static constexpr std::size_t ticks = 1500;
    static constexpr std::size_t lookEvery = 10;

    /// Gives the longest that any player was down or out of view, in ticks.
    std::size_t play(const std::string& level, std::uint32_t seed) {
        session->open(loader.open(level),
                      {.snapshot = {}, .seed = seed, .progress = {}, .players = {0b1111}});
        std::vector<Input> inputs =
            mergedKeys({randomKeys(seed, ticks), randomKeys(seed + 1, ticks),
                        randomKeys(seed + 2, ticks), randomKeys(seed + 3, ticks)});
        addJoins(inputs[500], {0b1111}, {0b1001});
        addJoins(inputs[700], {0b1001}, {0b1111});
        std::array<std::size_t, PlayerSet::most> seenAt{};
        std::size_t longest = 0;
        for (std::size_t tick = 0; tick < ticks; tick += lookEvery) {
            session->advance(std::span{inputs}.subspan(tick, lookEvery));
            const PlayerSet playing = playersInPlay();
            for (std::size_t player = 0; player < PlayerSet::most; ++player) {
                const bool isFine = playing.has(player) || !world().players().has(player);
                seenAt.at(player) = isFine ? tick : seenAt.at(player);
                longest = std::max(longest, tick - seenAt.at(player));
            }
        }
        return longest;
    }

    // A speech holds everybody up alike.
    PlayerSet playersInPlay() {
        Reply reply = world().queryAll({requests::ListObjects{}});
        const WorldView seen = reply.take<requests::ListObjects>();
        PlayerSet playing{0};
        for (const ObjectView& object : seen.objects) {
            if (object.player) {
                playing.set(*object.player,
                            reply.status.areControlsTaken ||
                                (!object.isDown && Rect{seen.camera}.overlaps(object.position)));
            }
        }
        return playing;
    }
};

BOOST_FIXTURE_TEST_CASE(four_random_players_are_never_out_of_play_for_long, RowdyParty) {
    options.wantsHashes = false;
    options.wantsFrames = false;
    options.keepsHistory = false;
    start("prologue");
    std::uint32_t seed = 0;
    for (const std::string& level : loader.shippedNames()) {
        const std::size_t longest = play(level, seed += 4);
        BOOST_TEST(longest <= 4U * GRAFT_TICKS_PER_SECOND, level << ": " << longest << " ticks");
    }
    BOOST_TEST(told.incidents.empty(), told.notices);
}

} // namespace graft::host
