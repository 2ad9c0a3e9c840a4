#include "session/prediction/predictor.hpp"
#include "support/random_keys.hpp"
#include "support/rig.hpp"

#include <boost/test/unit_test.hpp>
#include <graft/players.hpp>

namespace graft::host {

struct Guessing : Rig {
    void begin(const std::string& level) {
        start(level);
        session->open(LevelPtr{world().level()},
                      {.snapshot = {}, .progress = {}, .players = {0b11}});
        predictor.rebase(world(), std::nullopt);
    }

    /// The second player has jumped or run since that tick.
    void guess(std::size_t ticks, const std::string& action, std::size_t since) {
        std::vector<Input> inputs(ticks);
        for (std::size_t tick = since; tick < ticks; ++tick) {
            inputs[tick] = {{action, 1, tick == since}};
        }
        predictor.run(inputs);
        for (const SoundCue& cue : predictor.takeCues().sounds) {
            heard += cue.sound.name == "jump" ? 1 : 0;
        }
    }

    [[nodiscard]] float secondHeroX() const {
        const std::vector<DrawCommand>& draws = predictor.frame()->draws;
        return std::ranges::find(draws, playerColor(1).rgba, &DrawCommand::color)->target.x;
    }

    Predictor predictor;
    int heard = 0;
};

BOOST_FIXTURE_TEST_SUITE(prediction, Guessing)

BOOST_AUTO_TEST_CASE(after_wrong_guesses_it_has_the_world_that_the_true_keys_give) {
    constexpr std::size_t ticks = 240;
    begin("2-3-grub-garden");
    const std::vector<Input> truth = mergedKeys({randomKeys(1, ticks), randomKeys(2, ticks)});
    const std::vector<Input> wrong = mergedKeys({randomKeys(3, ticks), randomKeys(4, ticks)});
    const auto part = [](const std::vector<Input>& all, std::size_t first, std::size_t count) {
        return std::span{all}.subspan(first, count);
    };
    for (std::size_t base = 0; base < ticks; base += 30) {
        std::vector<Input> inputs;
        for (std::size_t known = 0; known <= 30; ++known) {
            const std::span sure = part(truth, base, known);
            const std::span guessed =
                part(wrong, base + known, std::min<std::size_t>(30 - known, 7));
            inputs.assign(sure.begin(), sure.end());
            inputs.insert(inputs.end(), guessed.begin(), guessed.end());
            predictor.run(inputs);
        }
        session->advance(inputs);
        BOOST_TEST_REQUIRE(predictor.hash() == hash());
        predictor.rebase(world(), 30);
    }
    BOOST_TEST(predictor.rollbacks() > 100U);
}

BOOST_AUTO_TEST_CASE(a_sound_plays_once_though_its_tick_is_run_again_or_moves) {
    begin("1-1-morning-orchard");
    guess(10, "jump", 10);
    BOOST_TEST(heard == 0);
    guess(11, "jump", 6);
    BOOST_TEST(heard == 1);
    guess(12, "jump", 4);
    predictor.rebase(world(), 0);
    guess(13, "jump", 4);
    BOOST_TEST(heard == 1);
}

BOOST_AUTO_TEST_CASE(a_correction_is_eased_in) {
    begin("1-1-morning-orchard");
    guess(20, "left", 20);
    const float before = secondHeroX();
    guess(21, "right", 8);
    const float eased = secondHeroX() - before;
    predictor.rebase(world(), std::nullopt);
    guess(21, "right", 8);
    const float whole = secondHeroX() - before;
    BOOST_TEST(whole > 14);
    BOOST_TEST((eased > 0 && eased < whole / 2), eased);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace graft::host
