// A game that is quit and started again with the same files.
#pragma once

#include "app/app_fixture.hpp"
#include "support/mods.hpp"

#include <boost/test/unit_test.hpp>

namespace graft::host {

struct RestartableGame {
    /// Quits, lets `between` change the files, and starts the game again.
    void restart(const std::function<void()>& between = [] {}) {
        game->quit();
        game.reset();
        between();
        game.emplace(files);
    }

    void play(const std::string& location) {
        game->context.transitions.playLevel(
            [=](const LevelLoader& loader) { return loader.openLocation(location); });
        game->frames(1);
        game->arrive();
    }

    /// Goes from any screen to the world map, as the title's row does.
    void openLevels() {
        game->context.transitions.showLevels();
        game->frames(1);
        game->arrive();
    }

    void putMerchant() const { files->write(libraryFile("mods/merchant"), modBytes("merchant")); }

    /// As the world has it now; 0 if it is not set.
    [[nodiscard]] double flag(const std::string& name) {
        double value = 0;
        game->sessionThread.post([&](Session& asked) {
            for (const NamedValue& one : asked.supervisor.query(requests::ListObjects{}).flags) {
                value = one.name == name ? numberInSetting(one.value).value_or(0) : value;
            }
        });
        game->settle();
        return value;
    }

    void playToPastTheCheckpoint() {
        game->choose({"Enter"});
        game->runRight(96);
    }

    void finishLevel() {
        game->runRight();
        game->frames(20);
    }

    [[nodiscard]] std::uint64_t hash() {
        std::uint64_t found = 0;
        game->sessionThread.post(
            [&](Session& asked) { found = asked.supervisor.query(requests::Hash{}).value; });
        game->settle();
        return found;
    }

    void editSave(const std::function<void(SaveData&)>& edit) const {
        SaveStore{*files / "data", [](const std::string&) {}}.change(edit);
    }

    void putTinkerer(const std::string& setting) const {
        files->write(libraryFile("mods/tinkerer"), modBytes("tinkerer", setting));
    }

    void expectContinueNotice(const std::string& cause) {
        game->choose({"Enter"});
        BOOST_TEST_REQUIRE(game->states() == "continueNotice");
        const std::string& said = game->context.transitions.result().continueNotice;
        BOOST_TEST(said.find(cause) != std::string::npos, said);
        game->choose({"Enter"});
        BOOST_TEST(game->states() == "play");
        BOOST_TEST(Rect{game->hero().position}.center().x == 88); // the checkpoint's
    }

    /// Its times alone.
    [[nodiscard]] LevelRecord record() const {
        const LevelRecord whole = game->saves.get()->finished.at("first");
        return {whole.best, whole.bestAssisted, whole.bestModded};
    }

    std::shared_ptr<AppFiles> files = std::make_shared<AppFiles>();
    std::optional<AppFixture> game{files};
};

} // namespace graft::host
