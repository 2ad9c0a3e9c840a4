// Messages in order and without loss, over packets that may be lost, doubled or reordered.
// A short message is in every packet until it is acknowledged, so a loss costs one tick and not a
// round trip. A long one is cut into fragments, of which only the lost ones are sent again.
#pragma once

#include "net/transport/udp_socket.hpp"

#include <deque>
#include <map>
#include <vector>

namespace graft::host {

/// Of a game's ticks.
struct TickMarks {
    std::uint32_t settled = 0; ///< the sender has said all that it will about the ticks before this
    std::uint32_t present = 0; ///< its clock
};

/// What has come from one peer.
struct Delivery {
    std::vector<std::string> messages;
    std::uint32_t settled = 0; ///< as of the last of those messages
    /// The peer's present tick, as it must be by now.
    std::optional<double> clock;
    NetClock::duration roundTrip{};
    std::size_t bytesOfNext = 0; ///< that have come of a long message
    std::size_t bytesUnsent = 0; ///< or not yet acknowledged
    NetClock::duration silence{};
    bool isBroken = false; ///< it has sent what makes no sense, or is gone
};

class MessageChannel {
public:
    static constexpr std::size_t largestPacket = 1200;

    /// It holds no more than `limit` bytes that have not been taken.
    explicit MessageChannel(std::size_t limit) : mostWaiting(limit) {}

    void send(std::string_view message);
    /// At least one.
    [[nodiscard]] std::vector<std::string> makePackets(TickMarks marks, NetTime now);
    /// How long it may go without sending.
    [[nodiscard]] NetClock::duration patience() const;
    [[nodiscard]] bool isDrained() const { return outgoing.empty(); }

    /// Throws wire::Malformed.
    void receive(std::string_view packet, bool isNewest, NetTime now);
    [[nodiscard]] Delivery take(NetTime now);

private:
    /// Fragments that may be on their way at once, which is one for each bit of a mask.
    static constexpr std::size_t window = 64;

    struct Fragment {
        std::string bytes;
        bool isLast = true; ///< of its message
        bool isAcknowledged = false;
        std::optional<NetTime> sentAt{};
    };

    /// What two peers learn the round trip and each other's clock from. Times are in milliseconds.
    struct Timing {
        std::uint16_t stamp = 0;
        std::optional<std::uint16_t> echo; ///< the other's last stamp, and the time since it came
        std::uint32_t present = 0;
    };

    [[nodiscard]] bool isDue(const Fragment& fragment, NetTime now) const;
    [[nodiscard]] std::string header(std::size_t first, std::size_t end, TickMarks marks,
                                     NetTime now);
    void acknowledge(std::uint16_t next, std::uint64_t later);
    void noteTiming(const Timing& timing, NetTime now);
    void accept(std::int64_t number, const Fragment& fragment);

    std::size_t mostWaiting;

    std::deque<Fragment> outgoing;
    std::uint64_t firstOutgoing = 0; ///< the number of its front
    std::size_t outgoingBytes = 0;

    std::int64_t nextIncoming = 0;
    std::map<std::int64_t, Fragment> early;
    std::string partial;
    std::vector<std::string> messages;
    std::size_t waitingBytes = 0;
    std::uint32_t settled = 0;
    bool owesAcknowledgement = false; ///< of a long message, whose sender waits for it

    NetTime timedAt{};
    std::optional<std::pair<Timing, NetTime>> lastTiming;
    std::optional<NetClock::duration> roundTrip;
};

} // namespace graft::host
