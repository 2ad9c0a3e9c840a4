// Carries an Endpoint's packets on a thread of its own, so that a slow plugin does not make a
// player seem to be gone.
#pragma once

#include "net/transport/endpoint.hpp"

#include <thread>

namespace graft::host {

class SocketThread {
public:
    /// Throws an Error if it cannot listen there.
    SocketThread(const Address& local, Endpoint& carried)
        : socket(local), bound(socket.address()), endpoint(carried),
          thread([this](const std::stop_token& stop) { work(stop); }) {}

    [[nodiscard]] const Address& address() const { return bound; }

    void flush(TickMarks marks) {
        endpoint.flush(marks);
        socket.wake();
    }

private:
    // It goes on for a moment after it is stopped, so that a goodbye arrives.
    void work(const std::stop_token& stop) {
        constexpr std::chrono::milliseconds longestWait{5};
        constexpr std::chrono::milliseconds longestGoodbye{600};
        NetTime runningAt = NetClock::now();
        for (bool isDone = false; !isDone;) {
            if (const std::optional<Datagram> datagram = socket.receive(longestWait)) {
                endpoint.handle(*datagram, NetClock::now());
            }
            const NetTime now = NetClock::now();
            runningAt = stop.stop_requested() ? runningAt : now;
            isDone =
                stop.stop_requested() && (endpoint.isDrained() || now - runningAt > longestGoodbye);
            for (const Datagram& datagram : endpoint.poll(now)) {
                socket.send(datagram);
            }
        }
    }

    UdpSocket socket;
    Address bound;
    Endpoint& endpoint;
    std::jthread thread;
};

} // namespace graft::host
