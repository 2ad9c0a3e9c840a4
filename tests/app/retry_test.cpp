// Retrying, restarting, and the card that names a level.
#include "app/restartable_game.hpp"

namespace graft::host {
namespace {

BOOST_FIXTURE_TEST_SUITE(retry, RestartableGame)

BOOST_AUTO_TEST_CASE(a_tap_goes_back_to_the_checkpoint_and_the_clock_runs_on) {
    playToPastTheCheckpoint();
    const std::uint64_t before = game->tick();
    game->tap("R");
    game->frames(70);
    BOOST_TEST(Rect{game->hero().position}.center().x == 88);
    BOOST_TEST(game->tick() > before + 40);
    BOOST_TEST(!game->shows("Hold to restart"));
}

BOOST_AUTO_TEST_CASE(a_hold_shows_a_gauge_and_restarts_once) {
    playToPastTheCheckpoint();
    game->press("R");
    game->frames(35);
    BOOST_TEST(game->shows("Hold to restart the level"));
    game->frames(100);
    BOOST_TEST(game->hero().position.x < 32);
    BOOST_TEST((game->tick() > 60 && game->tick() < 100), game->tick());
    BOOST_TEST(flag("deaths") == 0);
}

BOOST_AUTO_TEST_CASE(the_pause_menu_retries_and_restarts) {
    playToPastTheCheckpoint();
    game->choose({"Escape"});
    BOOST_TEST(game->shows("Resume Retry from the checkpoint Restart level"));
    game->choose({"Down", "Enter"});
    game->frames(70);
    BOOST_TEST(Rect{game->hero().position}.center().x == 88);
    game->choose({"Escape", "Down", "Down", "Enter"});
    BOOST_TEST(game->hero().position.x < 32);
}

BOOST_AUTO_TEST_CASE(a_card_names_the_world_for_a_moment_and_not_again_after_a_pause) {
    files->write("worlds.toml", "[[worlds]]\ntitle = 'Meadow'\nlevels = ['first']");
    play("first");
    game->frames(30);
    BOOST_TEST(game->shows("Meadow"));
    game->frames(170);
    game->choose({"Escape", "Escape"});
    game->frames(30);
    BOOST_TEST(!game->shows("Meadow"));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
