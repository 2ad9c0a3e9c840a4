// A network that delays, drops, doubles and reorders, by a seed.
#pragma once

#include "net/transport/udp_socket.hpp"

#include <atomic>
#include <map>
#include <random>
#include <thread>

namespace graft::host {

struct Weather {
    std::chrono::milliseconds roundTrip{0};
    unsigned lossPercent = 0; ///< in each direction
};

/// Each packet takes half the round trip, give or take a fifth, and one in twenty comes twice.
class PacketQueue {
public:
    PacketQueue(Weather chosen, std::uint32_t seed) : weather(chosen), dice(seed) {}

    void push(const Datagram& datagram, NetTime now) {
        for (int copies = dice() % 20 == 0 ? 2 : 1; copies > 0; --copies) {
            const std::chrono::microseconds delay{weather.roundTrip.count() * (400 + dice() % 201)};
            if (dice() % 100 >= weather.lossPercent) {
                waiting.emplace(now + delay, datagram);
            }
        }
    }

    [[nodiscard]] std::optional<Datagram> pop(NetTime now) {
        if (waiting.empty() || waiting.begin()->first > now) {
            return std::nullopt;
        }
        return waiting.extract(waiting.begin()).mapped();
    }

private:
    Weather weather;
    std::mt19937 dice;
    std::multimap<NetTime, Datagram> waiting;
};

/// Between one guest and a host, on loopback.
class LossyLink {
public:
    LossyLink(const Address& hostAddress, Weather weather, std::uint32_t seed)
        : host(hostAddress), queue(weather, seed) {}

    [[nodiscard]] std::string address() const { return own.text(); }

    std::atomic<bool> isCut = false;

private:
    void work(const std::stop_token& stop) {
        Address guest;
        while (!stop.stop_requested()) {
            if (auto datagram = socket.receive(std::chrono::milliseconds{1}); datagram && !isCut) {
                guest = datagram->address != host ? datagram->address : guest;
                datagram->address = datagram->address == host ? guest : host;
                queue.push(*datagram, NetClock::now());
            }
            while (const std::optional<Datagram> due = queue.pop(NetClock::now())) {
                socket.send(*due);
            }
        }
    }

    Address host;
    PacketQueue queue;
    UdpSocket socket{resolve("127.0.0.1:0")};
    Address own = socket.address();
    std::jthread thread{[this](const std::stop_token& stop) { work(stop); }};
};

} // namespace graft::host
