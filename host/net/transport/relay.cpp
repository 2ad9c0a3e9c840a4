#include "net/transport/relay.hpp"

#include <algorithm>

namespace graft::host {

std::optional<Datagram> Relay::handle(const Datagram& datagram, NetTime now) {
    forgetSilent(now);
    const Address& from = datagram.address;
    std::optional<ClearPacket> answer;
    if (firstByteOf(datagram.bytes) < firstRelayedByte) {
        const std::optional<ClearPacket> packet = readClearPacket(datagram.bytes);
        if (const auto* request = packet ? std::get_if<packets::Register>(&*packet) : nullptr) {
            answer = registerHost(*request, from, now);
        } else if (const auto* knock = packet ? std::get_if<packets::Knock>(&*packet) : nullptr) {
            answer = admitGuest(*knock, from, now);
        } else {
            return std::nullopt;
        }
    }
    return answer ? Datagram{from, wire::encode(*answer)} : forward(datagram, now);
}

Cookie Relay::cookieOf(const Address& address) const {
    return cookieFor(cookieKey, wire::encode(address));
}

ClearPacket Relay::registerHost(const packets::Register& request, const Address& from,
                                NetTime now) {
    if (request.cookie != cookieOf(from)) {
        return packets::Challenge{cookieOf(from)};
    }
    const packets::Refusal full{packets::Reason::relayFull, echoOf(request.room)};
    if (const auto room = rooms.find(request.room); room == rooms.end()) {
        forget(from);
        const auto isFromSameComputer = [&](const auto& entry) {
            // One household has all the IPv6 addresses that share their first half.
            return std::equal(from.ip.begin(), from.ip.begin() + 8, entry.second.host.ip.begin());
        };
        if (rooms.size() >= limits.games ||
            std::cmp_greater_equal(std::ranges::count_if(rooms, isFromSameComputer),
                                   RelayLimits::gamesPerAddress)) {
            return full;
        }
        rooms[request.room].host = from;
    } else if (room->second.host != from) {
        return full;
    }
    members[from] = {request.room, std::nullopt, now};
    return packets::Registered{};
}

std::optional<ClearPacket> Relay::admitGuest(const packets::Knock& knock, const Address& from,
                                             NetTime now) {
    if (knock.cookie != cookieOf(from)) {
        return packets::Challenge{cookieOf(from)};
    }
    if (const auto known = members.find(from);
        known != members.end() && known->second.room == knock.room && known->second.slot) {
        return std::nullopt;
    }
    forget(from);
    const auto room = rooms.find(knock.room);
    if (room == rooms.end()) {
        return packets::Refusal{packets::Reason::unknownGame, echoOf(knock.key)};
    }
    auto& guests = room->second.guests;
    for (std::size_t slot = 0; slot < guests.size(); ++slot) {
        if (!guests.at(slot)) {
            guests.at(slot) = from;
            members[from] = {knock.room, static_cast<std::uint8_t>(slot), now};
            return std::nullopt;
        }
    }
    return packets::Refusal{packets::Reason::relayFull, echoOf(knock.key)};
}

std::optional<Datagram> Relay::forward(const Datagram& datagram, NetTime now) {
    const auto sender = members.find(datagram.address);
    if (sender == members.end()) {
        return std::nullopt;
    }
    Room& room = rooms.at(sender->second.room);
    const double rate = static_cast<double>(limits.kilobytesPerSecond) * 1000;
    const std::chrono::duration<double> passed = now - std::exchange(room.creditedAt, now);
    room.credit = std::min(room.credit + passed.count() * rate, rate);
    // A tiny packet costs a network as much as one of this size.
    const auto cost = static_cast<double>(std::max<std::size_t>(datagram.bytes.size(), 64));
    if (room.credit < cost) {
        return std::nullopt;
    }
    room.credit -= cost;
    sender->second.heardAt = now;
    if (const std::optional<std::uint8_t> slot = sender->second.slot) {
        return Datagram{room.host, static_cast<char>(firstRelayedByte + *slot) + datagram.bytes};
    }
    const std::size_t slot = firstByteOf(datagram.bytes) - firstRelayedByte;
    if (const std::optional<Address> guest =
            slot < room.guests.size() ? room.guests.at(slot) : std::nullopt) {
        return Datagram{*guest, datagram.bytes.substr(1)};
    }
    return std::nullopt;
}

void Relay::forget(Address address) {
    const auto node = members.extract(address);
    if (node.empty()) {
        return;
    }
    const Member& member = node.mapped();
    if (member.slot) {
        rooms.at(member.room).guests.at(*member.slot).reset();
    } else {
        rooms.erase(member.room);
        std::erase_if(members, [&](const auto& entry) { return entry.second.room == member.room; });
    }
}

void Relay::forgetSilent(NetTime now) {
    constexpr std::chrono::seconds longestSilence{10};
    if (now - sweptAt < std::chrono::seconds{1}) {
        return;
    }
    sweptAt = now;
    std::vector<Address> silent;
    for (const auto& [address, member] : members) {
        if (now - member.heardAt > longestSilence) {
            silent.push_back(address);
        }
    }
    for (const Address& address : silent) {
        forget(address);
    }
}

} // namespace graft::host
