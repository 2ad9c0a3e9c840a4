// Real processes on loopback.
#include "net/invitation.hpp"
#include "net/lossy_link.hpp"
#include "net/player_process.hpp"
#include "support/mods.hpp"
#include "support/random_keys.hpp"

#include <boost/test/unit_test.hpp>
#include <fmt/format.h>

#include <deque>
#include <iostream>

namespace graft::host {

using namespace std::chrono_literals;

struct Match {
    using Words = GameFixture::Words;

    PlayerProcess& join(Words more, std::optional<Weather> weather = {}) {
        more.insert(more.begin(), {"join", invitation});
        if (weather) {
            const Address target = resolve(parseInvitation(invitation).address);
            more.insert(more.end(), {"--address",
                                     links.emplace_back(target, *weather, links.size()).address()});
        }
        PlayerProcess& guest = players.at(++guests);
        guest.begin(more);
        return guest;
    }

    /// Four players with random keys, whose game must be the one that `play` gives.
    void playFour(std::size_t ticks, Weather weather, const Words& more) {
        const std::string level = "1-3-making-hay";
        std::vector<std::vector<Input>> keys;
        for (PlayerProcess& player : players) {
            player.secondsAllowed += static_cast<int>(ticks / 30);
            keys.push_back(player.keys =
                               randomKeys(static_cast<std::uint32_t>(keys.size()), ticks));
        }
        Words words{"--ticks", std::to_string(ticks)};
        words.insert(words.end(), more.begin(), more.end());
        Words hosting{"--players", "4"};
        hosting.insert(hosting.end(), words.begin(), words.end());
        invitation = host.host(level, hosting);
        for (int guest = 0; guest < 3; ++guest) {
            BOOST_TEST_REQUIRE(join(words, weather).comesToSay("you have joined"));
        }
        const GameFixture sofa;
        sofa.scratch.write("keys.txt", scriptLines(mergedKeys(keys)));
        const std::string wanted =
            sofa.graft({"play", level, "--players", "4", "--headless", "--no-render", "--ticks",
                        words[1], "--input", "keys.txt", "--dump", "-"})
                .dump()
                .at("hash");
        for (const PlayerProcess& player : players) {
            BOOST_TEST(player.hash() == wanted);
            BOOST_TEST(player.count("desyncs") == 0);
            BOOST_TEST(player.count("rollbacks") > 0);
        }
    }

    void printFigures(std::size_t ticks) const {
        for (const PlayerProcess& player : players) {
            std::cout << fmt::format(
                "{}: {:.2f}% of frames stalled, {:.0f} bytes a second, {} rollbacks\n",
                &player == &host ? "host" : "guest",
                100 * player.count("stalls") / player.count("frames"),
                player.count("bytes") * 60 / static_cast<double>(ticks), player.count("rollbacks"));
        }
    }

    /// The guest comes late to a level with the mod `stranger`.
    PlayerProcess& joinStranger(const std::string& flag) {
        for (const PlayerProcess& player : players) {
            player.scratch.write(libraryFile("mods/stranger"), modBytes("stranger"));
        }
        const Words both{"--ticks", "180", "--plugins", "mods", "--record", "run.graftrec"};
        Words hosting{"--flag", flag};
        hosting.insert(hosting.end(), both.begin(), both.end());
        invitation = host.host("1-1-morning-orchard", hosting);
        std::this_thread::sleep_for(100ms);
        return join(both);
    }

    std::deque<LossyLink> links;
    std::array<PlayerProcess, 4> players;
    PlayerProcess& host = players.front();
    std::size_t guests = 0;
    std::string invitation;
};

BOOST_FIXTURE_TEST_SUITE(online, Match)

BOOST_AUTO_TEST_CASE(four_players_end_alike_through_delay_and_heavy_loss) {
    playFour(400, {100ms, 25}, {"--unpaced"});
}

// These two give the figures in docs/performance.md.
BOOST_AUTO_TEST_CASE(measure_half_an_hour, *boost::unit_test::disabled()) {
    playFour(108'000, {100ms, 25}, {});
    printFigures(108'000);
}

BOOST_AUTO_TEST_CASE(measure_stalls_and_traffic, *boost::unit_test::disabled()) {
    playFour(3600, {100ms, 5}, {});
    printFigures(3600);
}

BOOST_AUTO_TEST_CASE(doors_restarts_and_the_goal_come_out_as_on_one_computer_whatever_the_delay) {
    const std::string legend =
        "\n[legend]\n'#' = 'tiles.solid'\nP = 'player.hero'\nG = 'items.goal'\n"
        "D = { type = 'puzzles.levelDoor', level = 'second' }";
    for (const PlayerProcess& player : players) {
        player.scratch.write("mods/pack/levels/first.toml",
                             R"(map = ".\n.\n.DP....\n#######")" + legend);
        player.scratch.write("mods/pack/levels/second.toml",
                             R"(map = ".\n.\n..P......G\n##########")" + legend);
    }
    const std::vector<std::string> scripts{"0 jump\n10\n50 right\n60\n200",
                                           "0 left\n5 up\n6\n30 restart\n31 right\n300"};
    std::vector<std::vector<Input>> keys;
    for (const std::string& script : scripts) {
        keys.push_back(ProofJob{"script", script + "\n301"}.run());
        players.at(keys.size() - 1).keys = keys.back();
    }
    invitation = host.host("pack/first",
                           {"--players", "2", "--plugins", "mods", "--delay", "0", "--unpaced"});
    PlayerProcess& guest =
        join({"--plugins", "mods", "--delay", "5", "--unpaced", "--record", "run.graftrec"},
             {{40ms, 10}});
    players[2].scratch.write("keys.txt", scriptLines(mergedKeys(keys)));
    const nlohmann::json wanted =
        players[2]
            .graft({"play", "pack/first", "--players", "2", "--plugins", "mods", "--headless",
                    "--input", "keys.txt", "--dump", "-"})
            .dump();
    BOOST_TEST(wanted.at("finished") == true);
    BOOST_TEST(wanted.at("levelTick") == wanted.at("tick").get<int>() - 31);
    BOOST_TEST(host.hash() == wanted.at("hash").get<std::string>());
    BOOST_TEST(guest.hash() == host.hash());
    BOOST_TEST(guest.outcome().dump().at("tick") == wanted.at("tick"));
    const Outcome replayed =
        guest.graft({"replay", "run.graftrec", "--plugins", "mods", "--headless", "--dump", "-"});
    BOOST_TEST(replayed.dump().at("hash") == wanted.at("hash"), replayed.errors);
}

BOOST_AUTO_TEST_CASE(a_plugin_that_crashes_for_one_is_set_aside_for_all) {
    const PlayerProcess& guest = joinStranger("stranger.crashes");
    BOOST_TEST(guest.hash() == host.hash());
    BOOST_TEST(guest.outcome().plugin("stranger").at("status") == "quarantined");
    BOOST_TEST(host.outcome().says("it failed for player 2"), host.outcome().errors);
    BOOST_TEST(host.outcome().all("player.hero").size() == 2U);
    BOOST_TEST(host.count("desyncs") + guest.count("desyncs") == 0);
}

BOOST_AUTO_TEST_CASE(a_desync_is_healed_and_its_plugin_and_field_are_named) {
    const PlayerProcess& guest = joinStranger("stranger.drifts");
    BOOST_TEST(guest.hash() == host.hash());
    for (const PlayerProcess* player : {&guest, static_cast<const PlayerProcess*>(&host)}) {
        BOOST_TEST(
            player->outcome().says("plugin 'stranger': field 'mood' of stranger.stranger is"),
            player->outcome().errors);
        BOOST_TEST(player->count("desyncs") == 1);
    }
    BOOST_TEST(guest.outcome().says("report: "));
}

BOOST_AUTO_TEST_CASE(
    a_mod_and_its_level_come_from_the_host_only_by_agreement_and_stay_only_if_kept) {
    host.scratch.write(libraryFile("mods/stranger/stranger"), modBytes("stranger"));
    host.scratch.write("mods/fast/mod.toml",
                       "[change.'player.hero']\nproperties = { runSpeed = 7 }");
    host.scratch.write("mods/own.toml", "name = 'Own'\nmap = \"..P..\\n#####\"\n"
                                        "legend = { '#' = 'tiles.solid', P = 'player.hero' }");
    host.scratch.write("mods/unplayed.toml", "map = ''");
    invitation =
        host.host("own/own", {"--players", "3", "--ticks", "40", "--plugins", "mods", "--unpaced"});
    const Outcome& unasked = join({}).outcome();
    BOOST_TEST(unasked.status == 1);
    BOOST_TEST(unasked.says("the mod stranger 1.0.0, with code ("), unasked.errors);
    BOOST_TEST((unasked.says("the mod fast") && unasked.says("the level Own") &&
                !unasked.says("unplayed")));

    const PlayerProcess& borrower = join({"--yes", "--unpaced"}, {{20ms, 10}});
    const PlayerProcess& keeper = join({"--yes", "--keep", "--unpaced"});
    BOOST_TEST(borrower.hash() == host.hash());
    BOOST_TEST(keeper.hash() == host.hash());
    BOOST_TEST(keeper.outcome().one("player.hero").at("fields").at("runSpeed") == 7);
    BOOST_TEST(borrower.graft({"plugins"}).out.find("stranger") == std::string::npos);
    const Outcome later =
        keeper.graft({"play", "own", "--headless", "--ticks", "1", "--dump", "-"});
    BOOST_TEST(later.plugin("stranger").at("status") == "loaded");
    BOOST_TEST(later.one("player.hero").at("fields").at("runSpeed") == 7);
}

BOOST_AUTO_TEST_CASE(a_relay_carries_a_game_and_a_fifth_player_is_told_that_it_is_full) {
    const GameFixture server;
    auto relay = std::async(std::launch::async, [&] {
        return server.execute({"sh", "-c", "echo $$ >pid; exec \"$0\" relay --listen 127.0.0.1:0",
                               server.program.string()});
    });
    const auto said = [&](const char* file) {
        return fs::exists(server.scratch / file) ? readFile(server.scratch / file, mebibyte) : "";
    };
    BOOST_TEST_REQUIRE(eventually([&] { return said(".out").ends_with('\n'); }));
    const std::string address = said(".out").substr(13, said(".out").size() - 14);
    invitation = host.host("ending", {"--relay", address, "--players", "4", "--ticks", "120"});
    BOOST_TEST(invitation.starts_with("graft://" + address + '/'));
    for (int guest = 0; guest < 3; ++guest) {
        BOOST_TEST(join({}).comesToSay("you have joined"));
    }
    const GameFixture other;
    BOOST_TEST(other.graft({"join", invitation, "--headless"}).errors ==
               "graft: The game is full.\n");
    invitation.back() = invitation.back() == '0' ? '1' : '0';
    BOOST_TEST(other.graft({"join", invitation, "--headless"}).says("The invitation is wrong"));
    for (const PlayerProcess& player : players) {
        BOOST_TEST(player.hash() == host.hash());
    }
    BOOST_TEST(other.typed("kill " + said("pid")).status == 0);
    BOOST_TEST(relay.get().status == 0);
}

// Each of these three takes some seconds of waiting, so they wait together.
BOOST_AUTO_TEST_CASE(a_dropped_guest_comes_back_and_a_lost_or_absent_host_is_reported) {
    const UdpSocket deaf{resolve("127.0.0.1:0")};
    PlayerProcess lonely;
    lonely.begin({"join", Invitation{deaf.address().text(), makeSecret()}.text()});

    Match doomed;
    doomed.host.secondsAllowed = 4;
    doomed.invitation = doomed.host.host("ending", {"--players", "2", "--ticks", "9000"});
    const PlayerProcess& orphan = doomed.join({"--ticks", "1000"});

    invitation = host.host("1-1-morning-orchard", {"--ticks", "300"});
    players[1].keys = randomKeys(1, 300);
    const PlayerProcess& guest = join({}, {{20ms, 0}});
    BOOST_TEST_REQUIRE(guest.comesToSay("you have joined"));
    std::this_thread::sleep_for(500ms);
    links.front().isCut = true;
    BOOST_TEST(host.comesToSay("player 2 has left"));
    links.front().isCut = false;
    BOOST_TEST(guest.hash() == host.hash());
    BOOST_TEST(guest.outcome().says("trying to reach it again"));
    BOOST_TEST(guest.outcome().all("player.hero").size() == 2U);

    BOOST_TEST(orphan.outcome().says("The host has left."), orphan.outcome().errors);
    BOOST_TEST(orphan.outcome().dump().at("tick") == 1000);
    BOOST_TEST(orphan.outcome().all("player.hero").size() == 1U);
    BOOST_TEST(lonely.outcome().status == 1);
    BOOST_TEST(lonely.outcome().says("does not answer"));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace graft::host
