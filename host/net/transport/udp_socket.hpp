// UDP, by Boost.Asio. Each failure is an Error.
#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace graft::host {

using NetClock = std::chrono::steady_clock;
using NetTime = NetClock::time_point;

struct Address {
    /// Every address of this computer of that family, and any free port.
    [[nodiscard]] static Address anyLike(const Address& other) { return {{}, other.isV6, 0}; }

    /// As `resolve` reads it.
    [[nodiscard]] std::string text() const;
    [[nodiscard]] bool isLoopback() const;
    [[nodiscard]] bool isAny() const { return ip == decltype(ip){}; }
    friend auto operator<=>(const Address&, const Address&) = default;

    std::array<unsigned char, 16> ip{};
    bool isV6 = false;
    std::uint16_t port = 0;
};

/// The name and the port of `192.0.2.1:47800`, `[::1]:47800` or `example.org:47800`.
[[nodiscard]] std::pair<std::string, std::uint16_t> splitAddress(std::string_view text);
/// From such a text. Looking up a name takes up to 4 s.
[[nodiscard]] Address resolve(std::string_view text);

/// The address by which others on this computer's network reach one that `isAny`. It sends nothing.
[[nodiscard]] Address outwardAddress(const Address& any);

struct Datagram {
    Address address; ///< where it came from, or is going
    std::string bytes;
};

/// For one thread, but for `wake`.
class UdpSocket {
public:
    /// No network should have to split one of this size.
    static constexpr std::size_t largestDatagram = 1232;

    explicit UdpSocket(const Address& local);
    ~UdpSocket();

    [[nodiscard]] Address address() const;
    /// One that cannot be sent is lost, as any may be.
    void send(const Datagram& datagram);
    /// Nothing if the time runs out, or `wake` is called. It drops one that is too large.
    [[nodiscard]] std::optional<Datagram> receive(NetClock::duration timeout);
    void wake();

private:
    struct Parts;
    std::unique_ptr<Parts> parts;
};

} // namespace graft::host
