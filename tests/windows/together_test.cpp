// A game online between the two systems.
#include "net/player_process.hpp"
#include "support/mods.hpp"
#include "support/random_keys.hpp"
#include "windows/windows_game.hpp"

#include <boost/test/unit_test.hpp>

namespace graft::host { // NOLINT(modernize-concat-nested-namespaces): the suite is one

BOOST_FIXTURE_TEST_SUITE(wine_together, WindowsGame)

BOOST_AUTO_TEST_CASE(a_guest_on_windows_plays_with_a_host_on_linux_and_gets_its_mod) {
    PlayerProcess host;
    host.keys = randomKeys(1, 300);
    host.scratch.write("mods/fast/mod.toml",
                       "[change.'player.hero']\nproperties = { runSpeed = 130 }");
    const std::string invitation = host.host(
        "2-3-grub-garden", {"--players", "2", "--ticks", "300", "--plugins", "mods", "--unpaced"});
    scratch.write("keys.txt", scriptLines(randomKeys(2, 300)));
    const Outcome guest = windows({"join", invitation, "--yes", "--trust-mods", "--headless",
                                   "--unpaced", "--stats", "--input", "keys.txt", "--dump", "-"});
    BOOST_TEST_REQUIRE(guest.status == 0, guest.errors);
    BOOST_TEST(guest.dump().at("hash").get<std::string>() == host.hash());
    BOOST_TEST(guest.says("desyncs=0"));
    BOOST_TEST(guest.all("player.hero").at(1).at("fields").at("runSpeed") == 130);
}

BOOST_AUTO_TEST_CASE(a_guest_on_linux_plays_with_a_host_on_windows) {
    auto host = std::async(std::launch::async, [&] {
        return windows({"host", "1-1-morning-orchard", "--players", "2", "--listen", "127.0.0.1:0",
                        "--invite", "invite", "--ticks", "120", "--headless", "--unpaced", "--dump",
                        "-"});
    });
    BOOST_TEST_REQUIRE(eventually([&] { return fs::exists(scratch / "invite"); }));
    PlayerProcess guest;
    guest.keys = randomKeys(3, 120);
    guest.begin({"join", readFile(scratch / "invite", mebibyte), "--unpaced"});
    BOOST_TEST(host.get().dump().at("hash").get<std::string>() == guest.hash());
    BOOST_TEST(guest.count("desyncs") == 0);
}

BOOST_AUTO_TEST_CASE(no_library_is_taken_where_the_sandbox_is_unproven_even_if_mods_are_trusted) {
    PlayerProcess host;
    host.scratch.write(libraryFile("mods/stranger"), modBytes("stranger"));
    const std::string invitation =
        host.host("ending", {"--players", "2", "--ticks", "1", "--plugins", "mods"});
    const Outcome guest = windows({"join", invitation, "--yes", "--trust-mods", "--headless"});
    BOOST_TEST(guest.status == 1);
    BOOST_TEST(guest.says("the sandbox cannot be proven here"), guest.errors);
    BOOST_TEST(graft({"join", invitation, "--yes", "--headless"}).status == 0);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace graft::host
