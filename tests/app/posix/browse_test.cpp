// The screens that get mods from a catalogue.
#include "app/restartable_game.hpp"
#include "catalog/installer.hpp"
#include "catalog/pictures.hpp"
#include "catalog/site.hpp"
#include "media/render/raster.hpp"

namespace graft::host {
namespace {

struct BrowsingPlayer : RestartableGame {
    BrowsingPlayer() {
        // The fixture's own mod is the folder of mods itself.
        restart([&] {
            fs::remove(*files / "mods/mod.toml");
            fs::copy_file(fs::path{GRAFT_BUILD_DIR} / libraryFile("lib/graft/http"),
                          *files / libraryFile("http"));
        });
        site.add("base", "1.0");
        site.add("speedy", "1.0", "base", "[types.racer]\nbase = 'enemies.walker'")
            .manifest.tags = {"fast"};
        site.publish();
    }

    void trustSite() { addCatalog(game->folders, site.id, {}); }

    void awaitText(const std::string& text) {
        BOOST_TEST_REQUIRE(game->comesTo([&] { return static_cast<bool>(game->shows(text)); }),
                           text + ": " + game->shows(text).message().str());
    }

    void awaitVersion(const std::string& name, const std::string& version) {
        BOOST_TEST_REQUIRE(game->comesTo([&] {
            const PluginPtr mod = findPlugin(game->sessionThread.view()->loadPlan.loadOrder, name);
            return (mod ? mod->manifest.version : "") == version &&
                   !game->states().ends_with("modChange");
        }));
        game->frames(2);
    }

    void browse() {
        game->context.navigator.open(StateId::mods);
        game->frames(1);
        onPad({"PadY"});
        awaitText("Mods: ");
    }

    void onPad(std::initializer_list<const char*> buttons) {
        for (const char* button : buttons) {
            for (const auto kind :
                 {WindowEvent::Kind::keyPressed, WindowEvent::Kind::keyReleased}) {
                game->window.events.push_back({kind, button, 0});
            }
            game->frames(2);
        }
    }

    /// With the keys too, since some of them steer on other screens.
    void type(std::string_view letters) {
        for (const char letter : letters) {
            game->tap({std::toupper(letter, std::locale::classic())});
            game->window.events.push_back(
                {.kind = WindowEvent::Kind::textEntered, .text = {letter}});
            game->frames(1);
        }
    }

    CatalogSite site;
};

BOOST_FIXTURE_TEST_SUITE(getting_mods, BrowsingPlayer)

BOOST_AUTO_TEST_CASE(a_catalogue_is_pasted_in_and_a_mod_is_found_and_is_live_with_its_requirement) {
    constexpr graft_color teal = 0x12ab9cff;
    const std::string png = encodePng(Picture::filled(320, 180, teal));
    site.index.releases.back().picture = sha256Of(png);
    site.write("www/" + picturePath(sha256Of(png)), png);
    site.publish();
    browse();
    game->click({270, 29});
    game->choose({"Enter"});
    game->window.copied = "graft mods add-catalog " + site.id.url + " " + site.id.key + "\r\n";
    game->press("LeftControl");
    game->choose({"V", "Enter"});
    BOOST_TEST(site.requests() == "");
    game->choose({"Enter"});
    awaitText("Check for updates");
    game->choose({"Escape"});
    type("speedx");
    BOOST_TEST(game->shows("No mod matches."));
    game->choose({"Backspace"});
    BOOST_TEST(game->shows("Mods: 1"));
    BOOST_TEST(game->comesTo(
        [&] { return std::ranges::count(rasterize(game->window.shown).pixels, teal) == 64 * 36; }));
    game->choose({"Enter", "Enter"});
    awaitText("which speedy needs");
    BOOST_TEST(site.requests().find(".zip") == std::string::npos);
    game->choose({"Enter"});
    awaitVersion("speedy", "1.0");
    awaitVersion("base", "1.0");
}

BOOST_AUTO_TEST_CASE(a_stalled_download_shows_its_progress_holds_no_frame_and_can_be_cancelled) {
    trustSite();
    site.fail("stall .zip");
    const CatalogSite::Files before = filesBelow(*files / "mods");
    browse();
    awaitText("Install");
    onPad({"PadA", "PadA"});
    awaitText("Downloading 1 KiB of 1 KiB");
    const std::uint64_t tick = game->tick();
    game->frames(5);
    BOOST_TEST(game->tick() == tick + 5);
    onPad({"PadB"});
    awaitText("Get mods");
    site.fail("404 .zip");
    onPad({"PadA"});
    awaitText("Nothing was changed.");
    BOOST_TEST(game->shows("(HTTP 404)"));
    BOOST_TEST((filesBelow(*files / "mods") == before));
}

BOOST_AUTO_TEST_CASE(
    with_the_mouse_a_mod_is_updated_taken_back_and_removed_with_its_progress_kept) {
    trustSite();
    applyChange(game->folders,
                ChangePlanner{takeInventory(game->folders), loadCatalogs(game->folders)}.install(
                    {{"speedy"}}),
                {});
    site.add("base", "2.0");
    site.publish();
    restart([&] {
        editSave([](SaveData& save) { save.progress.flags.push_back({"base.secret", 7}); });
    });
    game->context.navigator.open(StateId::mods);
    awaitText("Get mods (updates: 1)");
    game->click({160, 170});
    game->click({210, 29});
    awaitVersion("base", "2.0");
    game->click({200, 136});
    awaitVersion("base", "1.0");
    game->click({200, 149});
    awaitText("will not load without it: speedy");
    game->choose({"Left", "Enter"});
    awaitVersion("base", "");
    play("first");
    finishLevel();
    restart();
    play("first");
    BOOST_TEST(flag("base.secret") == 7);
}

BOOST_AUTO_TEST_CASE(a_copied_list_is_installed_once_its_catalogue_is_trusted_and_is_copied_again) {
    site.add("base", "2.0");
    site.publish();
    const std::string line = "base 1.0 " + site.id.url + " " + site.id.key + "\n";
    game->window.copied = line;
    browse();
    game->click({270, 29});
    game->choose({"Up", "Enter"});
    BOOST_TEST((game->shows(site.id.url) && site.requests().empty()));
    game->choose({"Down", "Enter"});
    awaitText("Install base 1.0");
    game->frames(20);
    game->choose({"Left", "Enter"});
    awaitVersion("base", "1.0");
    game->choose({"Up", "Up", "Enter"});
    BOOST_TEST(game->window.copied.ends_with(line + "enemies 1.0.0\n"), game->window.copied);
}

BOOST_AUTO_TEST_CASE(a_pad_types_on_the_screen_and_chooses_a_tag) {
    trustSite();
    browse();
    awaitText("Mods: 3");
    game->choose({"Up", "Right", "Enter", "Up", "Enter"});
    BOOST_TEST(game->shows("Mods: 1"));
    BOOST_TEST(game->shows("speedy"));
    game->choose({"Up", "Left", "Enter", "Up"});
    onPad({"PadA", "PadA", "PadX"});
    game->choose({"Down", "Enter"});
    BOOST_TEST(game->shows("=_"));
    BOOST_TEST(game->shows("No mod matches."));
}

BOOST_AUTO_TEST_CASE(a_level_offers_its_missing_mod_and_a_jump_does_not_accept) {
    trustSite();
    files->write("levels/race.toml", "map = 'R'\nlegend = { R = 'speedy.racer' }");
    for (const bool accepts : {false, true}) {
        restart();
        play("race");
        awaitText("This level needs a mod");
        game->frames(20);
        game->choose({accepts ? "Left" : "Down", "Space"});
        awaitVersion("speedy", accepts ? "1.0" : "");
        BOOST_TEST(game->states() == "play");
    }
    BOOST_TEST(game->find("speedy.racer").type == "speedy.racer");
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
