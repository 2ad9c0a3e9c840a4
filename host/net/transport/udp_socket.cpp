#include "net/transport/udp_socket.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/udp.hpp>
#include <boost/asio/post.hpp>
#include <fmt/format.h>

#include <future>
#include <thread>

namespace graft::host {
namespace {

namespace asio = boost::asio;
using asio::ip::udp;
using AsioError = boost::system::error_code;

udp::endpoint endpointOf(const Address& address) {
    const auto& ip = address.ip;
    if (address.isV6) {
        return {asio::ip::address_v6{ip}, address.port};
    }
    return {asio::ip::address_v4{{ip[0], ip[1], ip[2], ip[3]}}, address.port};
}

Address addressOf(const udp::endpoint& endpoint) {
    Address address{{}, endpoint.address().is_v6(), endpoint.port()};
    if (address.isV6) {
        std::ranges::copy(endpoint.address().to_v6().to_bytes(), address.ip.begin());
    } else {
        std::ranges::copy(endpoint.address().to_v4().to_bytes(), address.ip.begin());
    }
    return address;
}

// The system's lookup cannot be cancelled, so one that takes too long is left to end by itself.
std::optional<Address> lookUp(const std::string& name) {
    std::packaged_task task{[name]() -> std::optional<Address> {
        asio::io_context context;
        AsioError ignored;
        std::optional<Address> best;
        for (const auto& entry : udp::resolver{context}.resolve(name, "0", ignored)) {
            best = !best || best->isV6 ? addressOf(entry.endpoint()) : best;
        }
        return best;
    }};
    std::future found = task.get_future();
    std::thread{std::move(task)}.detach();
    return found.wait_for(std::chrono::seconds{4}) == std::future_status::ready ? found.get()
                                                                                : std::nullopt;
}

} // namespace

std::string Address::text() const {
    const std::string name = endpointOf(*this).address().to_string();
    return isV6 ? fmt::format("[{}]:{}", name, port) : fmt::format("{}:{}", name, port);
}

bool Address::isLoopback() const {
    return endpointOf(*this).address().is_loopback();
}

std::pair<std::string, std::uint16_t> splitAddress(std::string_view text) {
    const std::size_t colon = text.rfind(':');
    const std::optional<std::uint16_t> port = colon != std::string_view::npos
                                                  ? toNumber<std::uint16_t>(text.substr(colon + 1))
                                                  : std::nullopt;
    std::string name{text.substr(0, colon)};
    const bool isBracketed = name.starts_with('[') && name.ends_with(']');
    if (!port || name.empty() || printable(name, 255) != name ||
        (!isBracketed && name.find_first_of(": /") != std::string::npos)) {
        throw Error{fmt::format("'{}' is not an address and a port, such as 192.168.1.5:47800",
                                printable(text, 100))};
    }
    return {isBracketed ? name.substr(1, name.size() - 2) : name, *port};
}

Address resolve(std::string_view text) {
    const auto [name, port] = splitAddress(text);
    AsioError isNoNumber;
    const asio::ip::address ip = asio::ip::make_address(name, isNoNumber);
    std::optional<Address> address = isNoNumber ? lookUp(name) : addressOf({ip, 0});
    if (!address) {
        throw Error{fmt::format("no computer with the name '{}' can be found", name)};
    }
    address->port = port;
    return *address;
}

Address outwardAddress(const Address& any) {
    // Connecting only picks a route. These addresses are set aside for examples.
    const udp::endpoint elsewhere =
        endpointOf(resolve(any.isV6 ? "[2001:db8::1]:9" : "192.0.2.1:9"));
    asio::io_context context;
    udp::socket socket{context};
    AsioError failure;
    static_cast<void>(socket.connect(elsewhere, failure));
    Address address = failure ? resolve(any.isV6 ? "[::1]:0" : "127.0.0.1:0")
                              : addressOf(socket.local_endpoint(failure));
    address.port = any.port;
    return address;
}

struct UdpSocket::Parts {
    [[nodiscard]] std::optional<Datagram> receiveNow() {
        std::array<char, largestDatagram + 1> buffer{};
        udp::endpoint from;
        AsioError failure;
        const std::size_t size = socket.receive_from(asio::buffer(buffer), from, 0, failure);
        if (failure || size == 0 || size > largestDatagram) {
            return std::nullopt;
        }
        return Datagram{addressOf(from), {buffer.data(), size}};
    }

    asio::io_context context;
    udp::socket socket{context};
    bool isWaiting = false;
};

UdpSocket::UdpSocket(const Address& local) : parts(std::make_unique<Parts>()) {
    constexpr int roomForBursts = 1 << 20;
    try {
        const udp::endpoint endpoint = endpointOf(local);
        parts->socket.open(endpoint.protocol());
        parts->socket.bind(endpoint);
        parts->socket.non_blocking(true);
        parts->socket.set_option(udp::socket::receive_buffer_size{roomForBursts});
    } catch (const boost::system::system_error& error) {
        throw Error{fmt::format("cannot listen on {}: {}", local.text(), error.code().message())};
    }
}

UdpSocket::~UdpSocket() = default;

Address UdpSocket::address() const {
    return addressOf(parts->socket.local_endpoint());
}

void UdpSocket::send(const Datagram& datagram) {
    AsioError ignored;
    parts->socket.send_to(asio::buffer(datagram.bytes), endpointOf(datagram.address), 0, ignored);
}

std::optional<Datagram> UdpSocket::receive(NetClock::duration timeout) {
    if (std::optional<Datagram> waiting = parts->receiveNow()) {
        return waiting;
    }
    if (!std::exchange(parts->isWaiting, true)) {
        parts->socket.async_wait(udp::socket::wait_read,
                                 [this](const AsioError&) { parts->isWaiting = false; });
    }
    parts->context.restart();
    parts->context.run_one_for(timeout);
    return parts->receiveNow();
}

void UdpSocket::wake() {
    asio::post(parts->context, [] {});
}

} // namespace graft::host
