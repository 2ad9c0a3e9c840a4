// Hosts, guests and a relay, with no sockets and on a clock of their own.
#include "net/lossy_link.hpp"
#include "net/mutation.hpp"
#include "net/transport/guest_endpoint.hpp"
#include "net/transport/host_endpoint.hpp"
#include "net/transport/relay.hpp"

#include <boost/test/unit_test.hpp>

namespace graft::host {

using namespace std::chrono_literals;

struct Wires {
    explicit Wires(bool hasRelay = false, Weather weather = {100ms, 25})
        : host(secret, hasRelay ? std::optional{relayAddress} : std::nullopt),
          guest(secret, hasRelay ? relayAddress : hostAddress), queue(weather, 1) {}

    // While it waits, a packet's first bytes say where it is from.
    void launch(const Address& from, Datagram datagram) {
        seen.push_back(datagram.bytes);
        datagram.bytes.insert(0, wire::encode(from));
        queue.push(datagram, now);
    }

    void deliver(const Datagram& due) {
        const Datagram received{wire::Reader{due.bytes}.next<Address>(),
                                due.bytes.substr(wire::encode(Address{}).size())};
        if (due.address == hostAddress) {
            host.handle(received, now);
        } else if (due.address == guestAddress) {
            guest.handle(received, now);
        } else if (const std::optional<Datagram> passed = relay.handle(received, now)) {
            launch(relayAddress, *passed);
        }
    }

    void run(std::chrono::milliseconds length) {
        for (const NetTime end = now + length; now < end; now += 4ms) {
            for (const Datagram& datagram : host.poll(now)) {
                launch(hostAddress, datagram);
            }
            for (const Datagram& datagram : guest.poll(now)) {
                launch(guestAddress, datagram);
            }
            while (const std::optional<Datagram> due = queue.pop(now)) {
                deliver(*due);
            }
        }
    }

    /// Gives the host's id for the guest, and the guest's for the host.
    std::pair<PeerId, PeerId> connect() {
        for (int i = 0; i < 100 && (host.peers().empty() || guest.peers().empty()); ++i) {
            run(100ms);
            if (guest.refusal()) { // it has knocked before the host had registered
                guest.redial();
            }
        }
        return {host.peers().at(0), guest.peers().at(0)};
    }

    Address hostAddress = resolve("127.0.0.1:1");
    Address guestAddress = resolve("127.0.0.2:2");
    Address relayAddress = resolve("127.0.0.3:3");
    Secret secret = makeSecret();
    HostEndpoint host;
    GuestEndpoint guest;
    Relay relay{{}};
    PacketQueue queue;
    NetTime now = NetTime{} + 1h;
    std::vector<std::string> seen;
};

BOOST_AUTO_TEST_SUITE(transport)

BOOST_AUTO_TEST_CASE(messages_come_whole_in_order_and_unreadable_through_loss_and_a_relay) {
    for (const bool hasRelay : {false, true}) {
        Wires wires{hasRelay};
        const auto [toGuest, toHost] = wires.connect();
        std::mt19937 dice{2};
        std::vector<std::string> sent;
        for (std::uint32_t i = 0; i < 200; ++i) {
            const std::size_t size = i % 50 == 7 ? 90'000 : dice() % 3 * (dice() % 700);
            sent.push_back("plain words " + std::string(size, static_cast<char>(i)));
            wires.host.send(toGuest, sent.back());
            wires.host.flush({i + 1, i});
            wires.run(16ms);
            // The mark never comes before the messages that it covers.
            const Delivery delivery = wires.guest.receive(toHost, wires.now);
            for (const std::string& message : delivery.messages) {
                BOOST_TEST_REQUIRE((message == sent.front()));
                sent.erase(sent.begin());
            }
            BOOST_TEST_REQUIRE(delivery.settled <= i + 1 - sent.size());
        }
        wires.run(15s);
        const Delivery rest = wires.guest.receive(toHost, wires.now);
        BOOST_TEST((rest.messages == sent));
        BOOST_TEST(rest.settled == 200U);
        BOOST_TEST(std::abs(rest.roundTrip / 1ms - (hasRelay ? 200 : 100)) < 25);
        BOOST_TEST(wires.host.isDrained());
        BOOST_TEST(std::ranges::none_of(wires.seen, [](const std::string& packet) {
            return packet.find("plain words") != std::string::npos;
        }));
    }
}

BOOST_AUTO_TEST_CASE(numbers_wrap_round_in_a_long_game) {
    Wires wires{false, {8ms, 0}};
    const auto [toGuest, toHost] = wires.connect();
    std::size_t received = 0;
    for (std::size_t sent = 0; sent < 70'000;) {
        for (int i = 0; i < 50; ++i) {
            wires.guest.send(toHost, std::to_string(sent++));
        }
        wires.guest.flush({});
        wires.host.flush({});
        wires.run(24ms);
        for (const std::string& message : wires.host.receive(toGuest, wires.now).messages) {
            received += message == std::to_string(received) ? 1 : 0;
        }
        wires.seen.clear();
    }
    BOOST_TEST(received > 69'000U);
}

BOOST_AUTO_TEST_CASE(copied_or_damaged_packets_say_nothing_new_and_get_no_larger_answer) {
    Wires wires{false, {}};
    const auto [toGuest, toHost] = wires.connect();
    wires.guest.send(toHost, "once");
    wires.run(500ms);
    BOOST_TEST(wires.host.receive(toGuest, wires.now).messages.size() == 1U);

    const Address stranger = resolve("127.0.0.9:9");
    std::mt19937 dice{3};
    int answers = 0;
    for (int round = 0; round < 4000; ++round) {
        const std::string& original = wires.seen[round % 2 == 0 ? 0 : dice() % wires.seen.size()];
        const Datagram datagram{stranger, round % 7 == 0 ? original : mutated(original, dice)};
        wires.host.handle(datagram, wires.now);
        std::vector<Datagram> replies = wires.host.poll(wires.now);
        if (const std::optional<Datagram> reply = wires.relay.handle(datagram, wires.now)) {
            replies.push_back(*reply);
        }
        for (const Datagram& reply : replies) {
            answers += reply.address == stranger ? 1 : 0;
            BOOST_TEST_REQUIRE(
                (reply.address != stranger || reply.bytes.size() <= datagram.bytes.size()));
        }
    }
    BOOST_TEST(answers > 1000);
    BOOST_TEST(wires.host.peers().size() == 1U);
    wires.guest.send(toHost, "twice");
    wires.run(500ms);
    BOOST_TEST(wires.host.receive(toGuest, wires.now).messages ==
               std::vector<std::string>{"twice"});
}

BOOST_AUTO_TEST_CASE(a_wrong_secret_and_another_protocol_are_told_so) {
    Wires wires;
    GuestEndpoint wrong{makeSecret(), wires.hostAddress};
    wires.host.handle({wires.guestAddress, wrong.poll(wires.now).at(0).bytes}, wires.now);
    wrong.handle({wires.hostAddress, wires.host.poll(wires.now).at(0).bytes}, wires.now);
    BOOST_TEST((wrong.refusal() == packets::Reason::unknownGame));

    std::string newer = wires.guest.poll(wires.now).at(0).bytes + "more";
    ++newer[1];
    wires.host.handle({wires.guestAddress, newer}, wires.now);
    wires.guest.handle({wires.hostAddress, wires.host.poll(wires.now).at(0).bytes}, wires.now);
    BOOST_TEST((wires.guest.refusal() == packets::Reason::otherProtocol));
    BOOST_TEST(wires.host.peers().empty());
}

BOOST_AUTO_TEST_CASE(a_peer_that_sends_too_much_or_nonsense_breaks_only_its_link) {
    Wires wires{false, {}};
    const auto [toGuest, toHost] = wires.connect();
    wires.guest.send(toHost, std::string(HostEndpoint::mostWaitingBytes + 1, 'x'));
    wires.run(2s);
    BOOST_TEST(wires.host.receive(toGuest, wires.now).isBroken);

    std::mt19937 dice{4};
    MessageChannel sender{0};
    for (const std::size_t size : {3, 0, 300, 3000, 5}) {
        sender.send(std::string(size, 'x'));
    }
    const std::vector<std::string> packets = sender.makePackets({}, wires.now);
    int refused = 0;
    for (int round = 0; round < 3000; ++round) {
        MessageChannel channel{4000};
        channel.send("waiting");
        try {
            for (const std::string& packet : packets) {
                channel.receive(mutated(packet.substr(0, 24), dice) + packet.substr(24), true,
                                wires.now);
            }
            static_cast<void>(channel.makePackets({}, wires.now));
        } catch (const wire::Malformed&) {
            ++refused;
        }
    }
    BOOST_TEST((refused > 0 && refused < 3000));
}

BOOST_AUTO_TEST_CASE(a_relay_keeps_to_its_limits_and_forgets_those_who_fall_silent) {
    Relay relay{{.games = 6, .kilobytesPerSecond = 10}};
    NetTime now = NetTime{} + 1h;
    const auto sendWithCookie = [&](const Address& from, auto packet) {
        const auto challenge = relay.handle({from, wire::encode(ClearPacket{packet})}, now);
        packet.cookie = std::get<packets::Challenge>(*readClearPacket(challenge->bytes)).cookie;
        return *relay.handle({from, wire::encode(ClearPacket{packet})}, now);
    };
    const auto registers = [&](const std::string& address, unsigned char room) {
        return std::holds_alternative<packets::Registered>(
            *readClearPacket(sendWithCookie(resolve(address), packets::Register{{room}}).bytes));
    };
    std::string results;
    for (unsigned char room = 1; room <= 8; ++room) {
        const std::string computer = room <= 5 ? "127.0.0.1:" : "127.0.0.2:";
        results += registers(computer + std::to_string(room), room) ? 'y' : 'n';
    }
    BOOST_TEST(results == "yyyynyyn");
    BOOST_TEST(!registers("127.0.0.3:1", 1));

    std::size_t admitted = 0;
    for (int port = 1; port <= 10; ++port) {
        const Address guest = resolve("127.0.0.4:" + std::to_string(port));
        admitted += sendWithCookie(guest, packets::Knock{.room = {1}}).address != guest ? 1 : 0;
    }
    BOOST_TEST(admitted == RelayLimits::guestsPerGame);

    int passed = 0;
    for (int i = 0; i < 3000; ++i, now += 1ms) {
        passed += relay.handle({resolve("127.0.0.4:1"), std::string(1000, '\x80')}, now) ? 1 : 0;
    }
    BOOST_TEST((passed >= 30 && passed <= 40), passed);

    now += 11s;
    BOOST_TEST(registers("127.0.0.3:1", 1));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace graft::host
