// `graft mods`, against real servers.
#include "catalog/net/download.hpp"
#include "catalog/posix/player.hpp"
#include "support/mods.hpp"

namespace graft::host {
namespace {

BOOST_FIXTURE_TEST_SUITE(installing_mods, CatalogPlayer)

BOOST_AUTO_TEST_CASE(a_mod_comes_with_its_requirements_and_is_updated_reverted_and_removed) {
    site.add("base", "1.0");
    site.add("speedy", "1.0", "base>=1.0");
    trust(site);
    const Outcome unanswered = graft({"mods", "install", "speedy"});
    BOOST_TEST(unanswered.status == 1);
    BOOST_TEST(mentions(unanswered.out, "Install base 1.0 from " + site.id.url));
    BOOST_TEST(!mentions(site.requests(), ".zip"));
    BOOST_TEST(typed("echo y | " + program.string() + " mods install speedy").status == 0);
    BOOST_TEST(loaded() == "base 1.0 speedy 1.0 ");

    site.add("base", "1.10");
    site.add("base", "1.9");
    site.add("speedy", "2.0", "base>=1.2");
    site.publish();
    succeed({"update", "speedy"});
    BOOST_TEST(loaded() == "base 1.10 speedy 2.0 ");
    checkRefused({"revert", "base"}, "'speedy' 2.0 would no longer load: it needs 'base' 1.2");
    site.server = {};
    succeed({"revert", "speedy"});
    BOOST_TEST(mentions(succeed({"list"}), "speedy 1.0  from " + site.id.url + "  [update: 2.0]"));

    const fs::path save = scratch.write("XDG_DATA_HOME/graft/save.json", "progress");
    BOOST_TEST(mentions(succeed({"remove", "base"}), "will not load without it: speedy"));
    succeed({"remove", "speedy"});
    BOOST_TEST(fs::is_empty(modsFolder));
    BOOST_TEST(filesBelow(modsFolder / "../catalogs/previous").empty());
    BOOST_TEST(readFile(save, 99) == "progress");
}

BOOST_AUTO_TEST_CASE(a_failing_server_gives_a_plain_message_and_changes_nothing) {
    site.add("speedy", "1.0");
    trust(site);
    succeed({"install", "speedy"});
    site.add("base", "1.0");
    site.add("speedy", "2.0", "base");
    site.publish();
    for (const auto& [fault, cause] : {std::pair{"404 .json", "no such file (HTTP 404)"},
                                       {"302 .json", "redirects to /elsewhere"},
                                       {"login .json", "login page"},
                                       {"cut .json", "cut short"},
                                       {"endless .json", "sends more than"},
                                       {"503 1.0.zip", "HTTP 503"},
                                       {"301 1.0.zip", "follows no redirect"},
                                       {"login 1.0.zip", "its size is 26 bytes"},
                                       {"cut 1.0.zip", "cut short"},
                                       {"endless 1.0.zip", "sends more than"}}) {
        site.fail(fault);
        checkRefused({"update"}, cause);
    }
    BOOST_TEST(!mentions(site.requests(), "elsewhere"));
    site.server = {};
    checkRefused({"update"}, "cannot be reached");
    const Outcome offline = mods({"search", "speedy"});
    BOOST_TEST((offline.status == 1 && offline.out.starts_with("speedy 2.0")), offline.out);
}

BOOST_AUTO_TEST_CASE(a_silent_or_stalled_server_times_out) {
    site.publish();
    Folders folders;
    folders.shippedPlugins = GRAFT_BUILD_DIR "/lib/graft/plugins";
    for (const char* fault : {"silent .json", "stall .json"}) {
        site.fail(fault);
        BOOST_CHECK_EXCEPTION(
            static_cast<void>(download(folders, {site.id.url + indexFileName, mebibyte},
                                       {.patience = std::chrono::milliseconds{100}})),
            Error, [](const Error& error) { return mentions(error.what(), "timed out"); });
    }
}

BOOST_AUTO_TEST_CASE(nothing_is_installed_that_the_pinned_key_has_not_signed) {
    const Release speedy = site.add("speedy", "1.0");
    site.publish();
    const std::string otherKey = SecretKey::generate().publicKey();
    checkRefused({"add-catalog", site.id.url, otherKey}, "signature does not match");
    BOOST_TEST(succeed({"catalogs"}).empty());
    const std::string older = readFile(site.folder / indexFileName, mebibyte);
    trust(site);
    checkRefused({"add-catalog", site.id.url, otherKey}, "already added with another key");

    std::string bytes = readFile(site.folder / speedy.file, mebibyte);
    bytes[bytes.size() / 2] ^= 1;
    writeFile(site.folder / speedy.file, bytes);
    checkRefused({"install", "speedy"}, "its hash is not the expected one");
    writeFile(site.folder / indexFileName, older);
    checkRefused({"install", "speedy"}, "older than an index that has already been seen");
    checkRefused({"add-catalog", site.id.url, site.id.key}, "older than");
    site.key = SecretKey::generate();
    site.publish();
    checkRefused({"install", "speedy"}, "signature does not match");
}

BOOST_AUTO_TEST_CASE(a_shipped_plugins_name_is_taken_only_openly) {
    const CatalogSite::Files hud{{"hud.so", shippedPluginBytes("hud")}};
    site.list("hats", "1.0.0", hud);
    site.list("hud", "1.0.0", hud).hasCode = true;
    site.add("tiles", "9.0");
    trust(site);
    checkRefused({"install", "hats"}, "holds 'hud' 1.0.0, and not 'hats' 1.0.0");
    checkRefused({"install", "tiles"}, "has the same name");
    BOOST_TEST(succeed({"update"}).starts_with("Nothing"));
    BOOST_TEST(
        mentions(succeed({"install", "hud"}), "Warning: hud has the name of a plugin shipped"));
}

BOOST_AUTO_TEST_CASE(a_mod_updates_only_from_where_it_came_and_a_list_brings_the_same_versions) {
    CatalogSite other;
    site.add("speedy", "1.0");
    trust(site);
    succeed({"install", "speedy", "robot"});
    other.add("speedy", "9.0");
    const fs::path file = other.folder / other.add("mine", "1.0").file;
    other.add("mine", "2.0");
    succeed({"install", file.string()});
    trust(other);
    succeed({"update"});
    succeed({"install", "speedy"});
    checkRefused({"install", "mine"}, "is installed from a file");
    BOOST_TEST(loaded() == "mine 1.0 robot 0.0.0 speedy 1.0 ");

    succeed({"export", "mods.txt"});
    site.add("speedy", "1.1");
    site.publish();
    fs::remove_all(scratch / "XDG_DATA_HOME");
    const std::string requests = site.requests();
    BOOST_TEST(graft({"mods", "import", "mods.txt"}).status == 1);
    BOOST_TEST(site.requests() == requests);
    BOOST_TEST(mods({"import", "mods.txt"}).says("'mine' 1.0 is in no catalogue"));
    BOOST_TEST(loaded() == "robot 0.0.0 speedy 1.0 ");
    trust(other);
    BOOST_TEST(mentions(succeed({"install", "speedy", "--from", other.id.url}), "somewhere else"));
}

BOOST_AUTO_TEST_CASE(a_kill_or_a_full_disk_at_any_step_leaves_all_of_a_change_or_none) {
    site.add("speedy", "1.0");
    trust(site);
    succeed({"install", "speedy"});
    site.add("base", "1.0");
    site.add("speedy", "2.0", "base");
    trust(site);
    const CatalogSite::Files before = filesBelow(modsFolder);
    const std::string listed = succeed({"list"});
    const auto update = [&](const char* variable, int step) {
        return execute({std::string{"LD_PRELOAD="} + RENAME_KILLER,
                        fmt::format("{}={}", variable, step), program.string(), "mods", "update",
                        "--yes"});
    };
    int undone = 0;
    for (int step = 1;; ++step) {
        BOOST_TEST_REQUIRE(update("KILL_AT_RENAME", step).status != 0);
        const Outcome after = mods({"list"});
        undone += after.says("was interrupted, and has been undone") ? 1 : 0;
        if (after.out != listed) {
            break;
        }
        const Outcome full = update("FAIL_AT_RENAME", step);
        BOOST_TEST((full.status == 1 && full.says("No space left")), full.errors);
        BOOST_TEST((filesBelow(modsFolder) == before), "at step " << step);
    }
    BOOST_TEST(undone == 4); // before each of three moves, and after them
    BOOST_TEST(loaded() == "base 1.0 speedy 2.0 ");
    succeed({"revert", "speedy"});
    BOOST_TEST(filesBelow(modsFolder).at("speedy.zip") == before.at("speedy.zip"));
}

BOOST_AUTO_TEST_CASE(tls_is_verified_and_a_proxy_is_used) {
    CatalogSite secure{true};
    secure.add("speedy", "1.0");
    secure.publish();
    checkRefused({"add-catalog", secure.id.url, secure.id.key}, "certificate");
    const std::string trusting = "CURL_CA_BUNDLE=" + secure.certificate().string();
    BOOST_TEST(
        execute({trusting, program.string(), "mods", "add-catalog", secure.id.url, secure.id.key})
            .status == 0);
    BOOST_TEST(execute({trusting, program.string(), "mods", "install", "speedy", "-y"}).status ==
               0);

    site.publish();
    BOOST_TEST(execute({"no_proxy=", "NO_PROXY=", "http_proxy=" + site.id.url, program.string(),
                        "mods", "add-catalog", "http://127.0.0.1:1", site.id.key})
                   .status == 0);
    BOOST_TEST(site.requests() == "http://127.0.0.1:1/index.json\n");
}

BOOST_AUTO_TEST_CASE(the_players_own_files_are_never_deleted_or_written_over) {
    scratch.write(modsFolder / "work/mod.toml", "name = 'speedy'");
    const fs::path other = modsFolder / "speedy.zip";
    fs::copy_file(site.folder / site.add("other", "1.0").file, other);
    const fs::path file = site.folder / site.add("speedy", "1.0").file;
    BOOST_TEST(mentions(succeed({"install", file.string()}), "Your own work is moved to"));
    BOOST_TEST(loaded() == "other 1.0 speedy 1.0 ");
    succeed({"remove", "other"});
    const CatalogSite::Files kept = filesBelow(modsFolder / "../removed-mods");
    BOOST_TEST((kept.size() == 2 && kept.contains("work/mod.toml") && kept.contains("speedy.zip")));
    scratch.write("broken.zip", "PK");
    checkRefused({"install", "broken.zip"}, "broken.zip: the archive is incomplete");
    checkRefused({"remove", "../work"}, "no mod called '../work'");
    checkRefused({"remove", "player"}, "a part of the game");
}

BOOST_AUTO_TEST_CASE(a_level_or_a_recording_says_where_its_missing_mod_is_to_be_had) {
    site.add("speedy", "1.0", "", "[types.racer]\nbase = 'enemies.walker'");
    trust(site);
    succeed({"install", "speedy"});
    const std::string level = "map = 'R'\nlegend = { R = 'speedy.racer' }";
    BOOST_TEST(play(level, 1, "", {"--record", "run.graftrec"}).errors == "");
    site.add("speedy", "2.0");
    trust(site);
    succeed({"remove", "speedy"});
    const std::string requests = site.requests();
    BOOST_TEST(play(level, 1).says("graft mods install speedy=2.0"));
    BOOST_TEST(
        graft({"replay", "run.graftrec", "--headless"}).says("graft mods install speedy=1.0"));
    BOOST_TEST(
        graft({"play", "speedy/track", "--headless", "--ticks", "1"}).says("install speedy=2.0"));
    BOOST_TEST(site.requests() == requests);

    scratch.write("terminal.py", "import pty, sys\nsys.exit(pty.spawn(sys.argv[1:]) != 0)");
    const Outcome asked = typed("echo y | python3 terminal.py " + program.string() +
                                " replay run.graftrec --headless");
    BOOST_TEST(asked.status == 0, asked.out);
    BOOST_TEST(loaded() == "speedy 1.0 ");
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
