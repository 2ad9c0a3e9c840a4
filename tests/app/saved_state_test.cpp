// Saved state that rewinds with the world: a purchase is never free, and never lost.
#include "app/restartable_game.hpp"

namespace graft::host {

/// A potion lasts for the level, a hat for good, and together they cost 3 of the 10 at the start.
struct ShoppingGame : RestartableGame {
    ShoppingGame() {
        restart([&] { putMerchant(); });
        play("first");
        game->frames(2);
    }

    void buy() {
        game->choose({"Up"});
        game->frames(1);
    }

    [[nodiscard]] static double moneyIn(const Progress& progress) {
        const auto field =
            std::ranges::find(progress.fields, "merchant.till/money", &NamedValue::name);
        return field != progress.fields.end() ? numberInSetting(field->value).value_or(-1) : -1;
    }

    /// As "money hats potions".
    [[nodiscard]] std::string belongings() {
        game->frames(1);
        double money = 0;
        game->sessionThread.post(
            [&](Session& asked) { money = moneyIn(asked.supervisor.progress()); });
        game->settle();
        return fmt::format("{} {} {}", money, flag("merchant.hats"), flag("merchant.potions"));
    }

    /// Starts the game again without the save that quitting makes.
    void kill() {
        game.reset();
        game.emplace(files);
    }
};

namespace {

BOOST_FIXTURE_TEST_SUITE(saved_state_in_the_save, ShoppingGame)

BOOST_AUTO_TEST_CASE(a_purchase_lasts_through_continue_and_a_restart_then_undoes_it) {
    buy();
    restart();
    game->choose({"Enter"});
    BOOST_TEST(belongings() == "7 1 1");
    game->holdRestart();
    BOOST_TEST(belongings() == "10 0 0");
    restart();
    game->choose({"Enter"});
    BOOST_TEST(belongings() == "10 0 0");
}

BOOST_AUTO_TEST_CASE(a_kill_leaves_the_goods_and_their_price_together) {
    buy();
    game->frames(31);
    buy();
    kill();
    game->choose({"Enter"});
    BOOST_TEST(belongings() == "7 1 1");
}

BOOST_AUTO_TEST_CASE(a_rewind_takes_a_saved_purchase_out_of_the_save) {
    buy();
    game->choose({"Escape", "Escape"});
    BOOST_TEST(moneyIn(game->saves.get()->progress) == 7);
    game->press("Q");
    game->frames(31);
    kill();
    game->choose({"Enter"});
    BOOST_TEST(belongings() == "10 0 0");
}

BOOST_AUTO_TEST_CASE(a_level_that_cannot_be_continued_gives_the_money_back) {
    buy();
    restart([&] { files->write("levels/first.toml", AppFiles::levelText("name = 'New'")); });
    game->choose({"Enter"});
    BOOST_TEST(game->states() == "continueNotice");
    game->choose({"Enter"});
    BOOST_TEST(belongings() == "10 0 0");
}

BOOST_AUTO_TEST_CASE(choosing_the_same_level_is_a_restart_and_another_keeps_the_purchase) {
    buy();
    openLevels();
    game->choose({"Enter"});
    BOOST_TEST(belongings() == "10 0 0");
    buy();
    openLevels();
    play("second");
    BOOST_TEST(belongings() == "7 1 0");
}

BOOST_AUTO_TEST_CASE(a_lost_world_does_not_keep_the_price_of_lost_goods) {
    game->choose({"Escape", "Escape"});
    buy();
    game->loseWorld();
    restart();
    game->choose({"Enter"});
    BOOST_TEST(belongings() == "10 0 0");
}

BOOST_AUTO_TEST_CASE(what_the_goal_banks_is_saved_and_a_pause_is_not_timed) {
    buy();
    game->press("Down");
    game->frames(20);
    game->window.events.push_back({AppFixture::Kind::keyReleased, "Down"});
    finishLevel();
    const std::uint64_t time = game->sessionThread.view()->levelTime;
    BOOST_TEST(game->tick() - time >= 19U);
    BOOST_TEST((record().bestModded == time));
    game->frames(20);
    BOOST_TEST(game->shows(timeText(time)));
    kill();
    play("first");
    BOOST_TEST(belongings() == "107 1 0");
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
