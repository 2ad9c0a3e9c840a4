#include "net/messages.hpp"

#include "base/wire.hpp"

namespace graft::host {
namespace {

// Keys are most of the traffic, so they have a short form, whose first byte is this plus the
// player.
constexpr unsigned shortKeysByte = 0x80;
// An action below this takes one byte.
constexpr unsigned longActionByte = 0x80;

template <class Message> std::string encodeEither(const Message& message) {
    const auto* keys = std::get_if<messages::Keys>(&message);
    if (keys == nullptr) {
        return wire::encode(message);
    }
    std::string bytes = wire::encode(static_cast<std::uint8_t>(shortKeysByte + keys->player));
    wire::write(bytes, static_cast<std::uint16_t>(keys->tick));
    for (const unsigned action : keys->actions) {
        if (action >= longActionByte) {
            wire::write(bytes, static_cast<std::uint8_t>(longActionByte + (action >> 8U)));
        }
        wire::write(bytes, static_cast<std::uint8_t>(action));
    }
    return bytes;
}

template <class Message> Message decodeEither(std::string_view bytes, std::uint64_t near) {
    wire::Reader reader{bytes};
    const unsigned first = reader.next<std::uint8_t>();
    if (first < shortKeysByte) {
        return wire::decode<Message>(bytes);
    }
    const auto ahead = static_cast<std::int16_t>(reader.next<std::uint16_t>() - near);
    const std::int64_t tick = static_cast<std::int64_t>(near) + ahead;
    wire::Reader::require(tick >= 0);
    messages::Keys keys{static_cast<std::uint8_t>(first - shortKeysByte),
                        static_cast<std::uint64_t>(tick)};
    while (!reader.atEnd()) {
        const unsigned start = reader.next<std::uint8_t>();
        keys.actions.push_back(static_cast<std::uint16_t>(
            start < longActionByte ? start
                                   : (start - longActionByte) << 8U | reader.next<std::uint8_t>()));
    }
    return keys;
}

} // namespace

std::string encodeMessage(const GuestMessage& message) {
    return encodeEither(message);
}

std::string encodeMessage(const HostMessage& message) {
    return encodeEither(message);
}

GuestMessage decodeGuestMessage(std::string_view bytes, std::uint64_t tick) {
    return decodeEither<GuestMessage>(bytes, tick);
}

HostMessage decodeHostMessage(std::string_view bytes, std::uint64_t tick) {
    return decodeEither<HostMessage>(bytes, tick);
}

} // namespace graft::host
