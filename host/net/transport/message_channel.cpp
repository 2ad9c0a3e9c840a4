#include "net/transport/message_channel.hpp"

#include "base/wire.hpp"

#include <graft/abi.h>

#include <algorithm>

namespace graft::host {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t longestFragment = 1100;
constexpr std::size_t longestRepeated = 40;
constexpr std::size_t longestHeader = 32;
/// Even an empty one takes memory while it waits.
constexpr std::size_t costOfMessage = 32;

// Bits of a packet's first byte, for the parts that follow its two fragment numbers.
constexpr unsigned hasMask = 1;
constexpr unsigned hasSettled = 2;
constexpr unsigned hasTiming = 4;

// A fragment starts with its size, or else with one of these and its size in two bytes.
constexpr std::uint8_t longLastMark = 254;
constexpr std::uint8_t longInnerMark = 255;

std::uint16_t stampOf(NetClock::duration time) {
    return static_cast<std::uint16_t>(
        std::chrono::duration_cast<std::chrono::milliseconds>(time).count());
}

void appendFragment(std::string& body, const std::string& bytes, bool isLast) {
    if (isLast && bytes.size() < longLastMark) {
        wire::write(body, static_cast<std::uint8_t>(bytes.size()));
    } else {
        wire::write(body, isLast ? longLastMark : longInnerMark);
        wire::write(body, static_cast<std::uint16_t>(bytes.size()));
    }
    body += bytes;
}

} // namespace

void MessageChannel::send(std::string_view message) {
    outgoingBytes += message.size();
    do {
        const std::string_view part = message.substr(0, longestFragment);
        message.remove_prefix(part.size());
        outgoing.push_back({std::string{part}, message.empty()});
    } while (!message.empty());
}

bool MessageChannel::isDue(const Fragment& fragment, NetTime now) const {
    return !fragment.isAcknowledged &&
           (!fragment.sentAt || fragment.bytes.size() <= longestRepeated ||
            now - *fragment.sentAt > roundTrip.value_or(150ms) * 5 / 4 + 15ms);
}

std::vector<std::string> MessageChannel::makePackets(TickMarks marks, NetTime now) {
    std::vector<std::string> packets;
    const std::size_t count = std::min(outgoing.size(), window);
    std::size_t covered = 0;
    for (std::size_t next = 0; next < count;) {
        const std::size_t first = next;
        std::string body;
        for (; next < count && isDue(outgoing[next], now) &&
               body.size() + outgoing[next].bytes.size() + 3 <= largestPacket - longestHeader;
             ++next) {
            appendFragment(body, outgoing[next].bytes, outgoing[next].isLast);
            outgoing[next].sentAt = now;
        }
        if (next == first) {
            ++next;
        } else {
            packets.push_back(header(first, next, marks, now) + body);
            covered = next;
        }
    }
    if (packets.empty() || covered < count) {
        packets.push_back(header(count, count, marks, now));
    }
    owesAcknowledgement = false;
    return packets;
}

// For a packet with the outgoing fragments from `first` up to `end`.
std::string MessageChannel::header(std::size_t first, std::size_t end, TickMarks marks,
                                   NetTime now) {
    std::uint64_t mask = 0;
    for (const auto& [number, fragment] : early) {
        mask |= std::uint64_t{1} << static_cast<unsigned>(number - nextIncoming);
    }
    const unsigned parts = (mask != 0 ? hasMask : 0) | (end == outgoing.size() ? hasSettled : 0) |
                           (now - timedAt >= 125ms ? hasTiming : 0);
    std::string bytes = wire::encode(static_cast<std::uint8_t>(parts));
    wire::write(bytes, static_cast<std::uint16_t>(nextIncoming));
    wire::write(bytes, static_cast<std::uint16_t>(firstOutgoing + first));
    if ((parts & hasMask) != 0) {
        wire::write(bytes, mask);
    }
    if ((parts & hasSettled) != 0) {
        wire::write(bytes, marks.settled);
    }
    if ((parts & hasTiming) != 0) {
        Timing timing{stampOf(now.time_since_epoch()), std::nullopt, marks.present};
        if (lastTiming) {
            timing.echo = static_cast<std::uint16_t>(lastTiming->first.stamp +
                                                     stampOf(now - lastTiming->second));
        }
        wire::write(bytes, timing);
        timedAt = now;
    }
    return bytes;
}

NetClock::duration MessageChannel::patience() const {
    const bool hasLongMessage = outgoing.size() > window || outgoingBytes > longestFragment;
    if (owesAcknowledgement || hasLongMessage) {
        return 5ms;
    }
    return outgoing.empty() ? 100ms : 40ms;
}

void MessageChannel::receive(std::string_view packet, bool isNewest, NetTime now) {
    wire::Reader reader{packet};
    const unsigned parts = reader.next<std::uint8_t>();
    const auto acknowledged = reader.next<std::uint16_t>();
    std::int64_t number =
        nextIncoming + static_cast<std::int16_t>(reader.next<std::uint16_t>() - nextIncoming);
    acknowledge(acknowledged, (parts & hasMask) != 0 ? reader.next<std::uint64_t>() : 0);
    const std::uint32_t mark = (parts & hasSettled) != 0 ? reader.next<std::uint32_t>() : 0;
    if (const auto timing = (parts & hasTiming) != 0 ? reader.next<Timing>() : Timing{};
        (parts & hasTiming) != 0 && isNewest) {
        noteTiming(timing, now);
    }
    while (!reader.atEnd()) {
        const auto start = reader.next<std::uint8_t>();
        const std::size_t size = start < longLastMark ? start : reader.next<std::uint16_t>();
        wire::Reader::require(size <= longestFragment);
        Fragment fragment{std::string(size, '\0'), start != longInnerMark};
        reader.take(fragment.bytes.data(), size);
        owesAcknowledgement = owesAcknowledgement || !fragment.isLast;
        accept(number++, fragment);
    }
    if (number <= nextIncoming) {
        settled = std::max(settled, mark);
    }
}

// The peer has all before `next`, and those after it that have their bit in `later`.
void MessageChannel::acknowledge(std::uint16_t next, std::uint64_t later) {
    const auto count = static_cast<std::int16_t>(next - firstOutgoing);
    if (count < 0) {
        return;
    }
    wire::Reader::require(static_cast<std::size_t>(count) <= std::min(outgoing.size(), window));
    for (int i = 0; i < count; ++i, ++firstOutgoing) {
        outgoingBytes -= outgoing.front().bytes.size();
        outgoing.pop_front();
    }
    for (std::size_t i = 1; i < std::min(outgoing.size(), window); ++i) {
        outgoing[i].isAcknowledged = outgoing[i].isAcknowledged || (later >> i & 1U) != 0;
    }
}

void MessageChannel::noteTiming(const Timing& timing, NetTime now) {
    lastTiming = {timing, now};
    if (timing.echo) {
        const std::chrono::milliseconds measured{
            static_cast<std::int16_t>(stampOf(now.time_since_epoch()) - *timing.echo)};
        const NetClock::duration sample = std::clamp(measured, 0ms, 2000ms);
        roundTrip = (roundTrip.value_or(sample) * 7 + sample) / 8;
    }
}

void MessageChannel::accept(std::int64_t number, const Fragment& fragment) {
    if (number < nextIncoming) {
        return;
    }
    wire::Reader::require(number < nextIncoming + std::int64_t{window});
    early.try_emplace(number, fragment);
    for (; !early.empty() && early.begin()->first == nextIncoming; ++nextIncoming) {
        const Fragment next = std::move(early.extract(early.begin()).mapped());
        partial += next.bytes;
        wire::Reader::require(waitingBytes + partial.size() <= mostWaiting);
        if (next.isLast) {
            waitingBytes += partial.size() + costOfMessage;
            messages.push_back(std::exchange(partial, {}));
        }
    }
}

Delivery MessageChannel::take(NetTime now) {
    Delivery delivery{std::exchange(messages, {}), settled,        std::nullopt,
                      roundTrip.value_or(0ms),     partial.size(), outgoingBytes};
    waitingBytes = 0;
    if (lastTiming && roundTrip) {
        const std::chrono::duration<double> age = now - lastTiming->second + *roundTrip / 2;
        delivery.clock = lastTiming->first.present + age.count() * GRAFT_TICKS_PER_SECOND;
    }
    return delivery;
}

} // namespace graft::host
