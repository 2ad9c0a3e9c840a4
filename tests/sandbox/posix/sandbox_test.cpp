// What a plugin can reach of the player's, and what happens where there is no sandbox.
#include "assets/asset_folder.hpp"
#include "levels/level_job.hpp"
#include "support/game.hpp"
#include "support/mods.hpp"

#include <boost/test/unit_test.hpp>

#include <cerrno>
#include <future>

namespace graft::host {
namespace {

struct SandboxBench : GameFixture {
    [[nodiscard]] Outcome playWithoutSeccomp(int refusal, const Words& more) const {
        scratch.write("empty.toml", "map = '.'");
        Words words{WITHOUT_SECCOMP,  std::to_string(refusal),
                    program.string(), "play",
                    "empty.toml",     "--headless",
                    "--ticks=1",      "--dump=-",
                    "--plugins=mods"};
        words.insert(words.end(), more.begin(), more.end());
        return execute(words);
    }

    fs::path secret = scratch.write("home/secret.txt", "mine");
};

BOOST_FIXTURE_TEST_SUITE(sandbox, SandboxBench)

BOOST_AUTO_TEST_CASE(it_allows_the_standard_library_and_nothing_else_from_the_first_instruction) {
    scratch.write("mods/prober.so", modBytes("prober", secret.string()));
    const Outcome caged = play("map = '.'", 1, "", {"--plugins", "mods"});
    BOOST_TEST(caged.status == 0, caged.errors);
    BOOST_TEST(caged.dump()["flags"] == (nlohmann::json{{"library", 1}, {"loading library", 1}}));
    BOOST_TEST(readFile(secret, mebibyte) == "mine");
    BOOST_TEST(std::distance(fs::directory_iterator{scratch / "home"}, {}) == 1);

    // The same probes all work where there is no sandbox, so they do test it.
    const Outcome loose = play("map = '.'", 1, "", {"--plugins", "mods", "--in-process"});
    BOOST_TEST(loose.says("unprotected"));
    BOOST_TEST(loose.dump()["flags"].size() == 2 * 15U + 2, loose.dump()["flags"]);
}

BOOST_AUTO_TEST_CASE(a_plugin_links_only_to_libraries_of_the_system) {
    const auto refusalFor = [&](const std::string& needed) {
        std::string bytes = modBytes("prober", secret.string());
        scratch.write("mods/prober.so", bytes.replace(bytes.find("libz.so.1"), 9, needed));
        return graft({"plugins", "--plugins", "mods", "--json"})
            .plugin("prober")
            .value("reason", "");
    };
    BOOST_TEST(refusalFor("libq.so.1").ends_with("No such file or directory"));
    BOOST_TEST(refusalFor("/dev/zero").ends_with("only to the system's libraries, by their names"));
}

BOOST_AUTO_TEST_CASE(with_no_sandbox_mods_stay_unloaded_until_the_player_agrees) {
    scratch.write("mods/prober.so", modBytes("prober", secret.string()));
    scratch.write("mods/zipped.zip", "PK");
    for (const int refusal : {ENOSYS, EINVAL, 0}) {
        const Outcome wary = playWithoutSeccomp(refusal, {});
        BOOST_TEST(wary.status == 3, wary.errors);
        BOOST_TEST(wary.plugin("player").at("status") == "loaded");
        for (const char* mod : {"prober", "zipped"}) {
            BOOST_TEST(wary.plugin(mod).value("reason", "").ends_with("--trust-mods"), mod);
        }
        BOOST_TEST(std::distance(fs::directory_iterator{scratch / "home"}, {}) == 1);
    }
    const Outcome trusting = playWithoutSeccomp(ENOSYS, {"--trust-mods"});
    BOOST_TEST(trusting.dump()["flags"].contains("loading read"));
    BOOST_TEST(trusting.plugin("zipped").value("reason", "").ends_with("still being copied"));
}

BOOST_AUTO_TEST_CASE(trust_does_not_weaken_a_sandbox_that_works) {
    scratch.write("mods/prober.so", modBytes("prober", secret.string()));
    BOOST_TEST(
        play("map = '.'", 1, "", {"--plugins=mods", "--trust-mods"}).dump()["flags"].size() == 2U);
}

BOOST_AUTO_TEST_CASE(a_link_that_leads_out_is_refused_whether_or_not_its_target_exists) {
    scratch.write("mod/art/own.png", "own");
    fs::create_symlink("art/own.png", scratch / "mod/inside.png");
    fs::create_symlink("../home/absent", scratch / "mod/dangling.png");
    fs::create_symlink("ring.png", scratch / "mod/ring.png");
    fs::create_directory_symlink(scratch / "home", scratch / "mod/home");
    const AssetFolder files{scratch / "mod", Origin::mod};
    BOOST_TEST(files.find("inside.png").value().read(mebibyte) == "own");
    for (const char* name : {"dangling.png", "ring.png", "home/secret.txt", "home/absent"}) {
        BOOST_CHECK_THROW(static_cast<void>(files.find(name)), Error);
    }
    BOOST_TEST(files.list("home").empty());
}

BOOST_AUTO_TEST_CASE(the_decoder_has_a_proven_sandbox_and_no_file_of_the_games) {
    std::string status;
    std::ptrdiff_t descriptors = 0;
    const auto lookAtDecoder = [&](const FileQuestion&) {
        const fs::path process =
            "/proc/" + std::to_string(std::stoi(readFile("/proc/thread-self/children", mebibyte)));
        status = readFile(process / "status", mebibyte);
        descriptors = std::distance(fs::directory_iterator{process / "fd"}, {});
        return FileAnswer{};
    };
    const LevelJob job{"a.tmx", R"(<map width="1" height="1" tilewidth="16" tileheight="16"
        orientation="orthogonal"><tileset firstgid="1" source="a.tsx"/></map>)",
                       true};
    // On a new thread, which has no decoder yet. The job itself fails.
    std::async(std::launch::async, [&] {
        return decodeLevel(Origin::mod, job, lookAtDecoder);
    }).wait();
    BOOST_TEST(status.starts_with("Name:\tgraft-decoder"));
    BOOST_TEST(status.find("NoNewPrivs:\t1\nSeccomp:\t2\n") != std::string::npos, status);
    BOOST_TEST(descriptors == 5); // four to /dev/null, and the channel
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
