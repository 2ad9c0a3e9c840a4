// Real games on loopback, against a peer that has the invitation and sends damaged messages.
#include "net/guest_game.hpp"
#include "net/host_game.hpp"
#include "net/mutation.hpp"
#include "net/offer.hpp"
#include "support/rig.hpp"
#include "support/system.hpp"

#include <boost/test/unit_test.hpp>

namespace graft::host {

struct Deceived : Rig {
    Deceived() {
        options.wantsFrames = false;
        options.wantsHashes = false;
        start("1-1-morning-orchard");
    }

    /// Gives the game frames until that is so, or it is over.
    void runUntil(NetGame& game, const std::function<bool()>& isSo) {
        for (int i = 0; !isSo() && !game.status().isOver(); ++i) {
            BOOST_TEST_REQUIRE(i < 20'000);
            try {
                game.update(*session, {std::vector<Input>(1)});
            } catch (const WorldLost&) {
                world().abandon();
            }
            std::this_thread::sleep_for(std::chrono::milliseconds{1});
        }
    }

    /// Gives the guest's last status, after a host that says all this and then leaves.
    NetStatus guestHearing(const std::vector<std::string>& said, bool agrees = true) {
        const Secret secret = makeSecret();
        HostEndpoint host{secret, std::nullopt};
        SocketThread socket{resolve("127.0.0.1:0"), host};
        Folders own;
        own.assets = loader.assets();
        own.userPlugins = scratch / "mods";
        GuestGame guest{
            {{socket.address().text(), secret}, own, agrees ? std::optional{false} : std::nullopt},
            {},
            told};
        runUntil(guest, [&] { return !host.peers().empty(); });
        for (const std::string& message : said) {
            host.send(host.peers().at(0), message);
        }
        host.send(host.peers().at(0), encodeMessage(HostMessage{messages::Goodbye{}}));
        socket.flush({});
        runUntil(guest, [] { return false; });
        return guest.status();
    }

    std::mt19937 dice{6};
};

BOOST_FIXTURE_TEST_SUITE(hostile_peers, Deceived)

BOOST_AUTO_TEST_CASE(a_guest_survives_a_host_whose_messages_and_snapshots_are_damaged) {
    run(40, "0 right 2:joinGame");
    const LevelPtr level = world().level();
    messages::SharedWorld shared{.tick = 40, .level = offerOf(*level, false), .levelTick = 40};
    shared.start.snapshot = world().query(requests::TakeSnapshot{}).bytes;
    messages::SharedWorld healing = shared;
    healing.goesOn = healing.isHealing = true;
    shared.log.emplace();
    const std::vector<std::string> sound{
        encodeMessage(HostMessage{offerOf(world().connect())}),
        encodeMessage(HostMessage{messages::Roster{{{0}, {1, 0}}}}),
        encodeMessage(HostMessage{shared}),
        encodeMessage(HostMessage{messages::Seating{41, {0b11}}}),
        encodeMessage(HostMessage{healing})};
    BOOST_TEST((guestHearing(sound).phase == NetStatus::Phase::hostGone));
    int failed = 0;
    for (std::size_t round = 0; round < 20; ++round) {
        std::vector<std::string> said = sound;
        said[round % said.size()] = mutated(said[round % said.size()], dice);
        session->endBorrowing();
        failed += guestHearing(said).phase == NetStatus::Phase::failed ? 1 : 0;
    }
    BOOST_TEST(failed > 0);
    session->endBorrowing();
    session->open(level);
    run(10);
    BOOST_TEST(world().tick() == 10U);
}

BOOST_AUTO_TEST_CASE(a_library_is_refused_unasked_under_another_guise_or_with_no_sandbox) {
    scratch.write(libraryFile("elsewhere/stranger"), modBytes("stranger"));
    const PluginPtr mod = readPlugin(scratch / libraryFile("elsewhere/stranger"), false);
    messages::Offer offer = offerOf(world().connect());
    offer.plugins.push_back({"stranger", "1.0.0", false, true, true, mod->hash});
    const auto ending = [&](bool agrees) {
        return guestHearing({encodeMessage(HostMessage{offer}),
                             encodeMessage(HostMessage{messages::Parcel{archiveOf(*mod)}})},
                            agrees)
            .ending;
    };
    const auto says = [](const std::string& text, std::string_view part) {
        return text.find(part) != std::string::npos;
    };
    BOOST_TEST(says(ending(true), testsTrustMods ? "cannot be proven" : "The host has left"));
    BOOST_TEST(says(ending(false), testsTrustMods ? "cannot be proven" : "makes no sense"));
    offer.plugins.back().hasLibrary = false;
    BOOST_TEST(says(ending(true), "not the one that was listed"));
    offer.plugins.back().name = "../stranger";
    BOOST_TEST(says(ending(true), "makes no sense"));
    BOOST_TEST(fs::is_empty(scratch / "mods"));
}

BOOST_AUTO_TEST_CASE(a_host_plays_on_whatever_its_guests_say) {
    HostGame host{{"127.0.0.1:0"}, {}, told};
    runUntil(host, [&] { return !host.status().invitation.empty(); });
    const Invitation invitation = parseInvitation(host.status().invitation);
    const std::vector<GuestMessage> sound{messages::Hello{GRAFT_VERSION, 1},
                                          messages::LocalPlayers{{0b11}},
                                          messages::Fetch{1, {}, 0},
                                          messages::Ready{1, 0},
                                          messages::Following{},
                                          messages::Keys{1, 200, {1}},
                                          messages::Pause{1},
                                          messages::Check{30, 1, 0},
                                          messages::PluginFailed{"x", "y"},
                                          messages::DesyncFound{"\x1b[2J"},
                                          messages::Away{},
                                          messages::Fetch{1, 0, 0}};
    for (std::size_t round = 0; round < 4 * sound.size(); ++round) {
        GuestEndpoint guest{invitation.secret, resolve(invitation.address)};
        SocketThread socket{resolve("127.0.0.1:0"), guest};
        runUntil(host, [&] { return !guest.peers().empty(); });
        const PeerId link = guest.peers().at(0);
        for (std::size_t i = 0; i < sound.size(); ++i) {
            const std::string bytes = encodeMessage(sound[i]);
            guest.send(link, i == round % sound.size() ? mutated(bytes, dice) : bytes);
        }
        guest.send(link, encodeMessage(GuestMessage{messages::Leave{}}));
        socket.flush({});
        runUntil(host, [&] {
            const Delivery heard = guest.receive(link, NetClock::now());
            return std::ranges::any_of(heard.messages, [](const std::string& bytes) {
                return std::holds_alternative<messages::Goodbye>(decodeHostMessage(bytes, 40'000));
            });
        });
        guest.flush({});
    }
    const std::uint64_t before = session->updates();
    runUntil(host, [&] { return session->updates() > before + 20; });
    BOOST_TEST((host.status().phase == NetStatus::Phase::playing), host.status().ending);
    BOOST_TEST(world().players().size() == 1);
    BOOST_TEST(!told.says("\x1b"));
}

BOOST_AUTO_TEST_CASE(a_mod_goes_to_a_guest_without_what_else_lies_in_its_folder) {
    for (const char* name :
         {"levels/a.toml", "art/a.png", "sounds/a.sfx", "secret.key", "notes.txt", "main.cpp",
          "compile_commands.json", ".git/a.png", "private.toml"}) {
        scratch.write(fs::path{"project"} / name, "map = ''");
    }
    scratch.write(libraryFile("project/stranger"), modBytes("stranger"));
    const std::string archive =
        archiveOf(*readPlugin(scratch / libraryFile("project/stranger"), false));
    const PluginPtr received = readPlugin(scratch.write("stranger.zip", archive), false);
    BOOST_TEST(received->problem == "");
    std::vector<std::string> names = received->files.list(".");
    std::erase(names, libraryFile("stranger"));
    BOOST_TEST(names == (std::vector<std::string>{"art", "levels", "sounds"}),
               boost::test_tools::per_element());
    BOOST_TEST(archive.find(".git") == std::string::npos);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace graft::host
