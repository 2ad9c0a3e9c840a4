// What a host and its guests tell each other. Ticks count from the start of the game, across
// levels.
#pragma once

#include "assets/data_files.hpp"
#include "model/requests.hpp"

namespace graft::host {
namespace messages {

// In both directions.

/// What a player holds from this tick on.
struct Keys {
    std::uint8_t player = 0;
    std::uint64_t tick = 0;
    /// Each is twice its place in `Offer::actions`, and one more if it is pressed in that tick.
    std::vector<std::uint16_t> actions{};
};

struct Pause {
    std::optional<std::uint8_t> player; ///< who has paused; none to go on
};

// From a guest.

struct Hello {
    std::string version;
    std::uint64_t identity = 0; ///< the same when it comes back after a drop
};

/// Those at the guest's own keys and pads.
struct LocalPlayers {
    PlayerSet players;
};

/// Asks for a `Parcel`.
struct Fetch {
    std::uint32_t offer = 0;
    std::optional<std::uint32_t> plugin; ///< in the offer; with none it is for the level
    std::uint64_t levelHash = 0;
};

/// It has all that the offer lists.
struct Ready {
    std::uint32_t offer = 0;
    std::uint64_t scriptLength = 0;
};

/// Answers a `SharedWorld` whose level it lacks.
struct Away {};

/// Answers a `SharedWorld` that has a log. Its keys from here on are for that log.
struct Following {};

struct Check {
    std::uint64_t tick = 0;
    std::uint32_t revision = 0;
    std::uint64_t hash = 0;
    bool isLast = false; ///< the guest leaves once it is answered
};

struct PluginFailed {
    std::string name;
    std::string reason;
};

struct DesyncFound {
    std::string difference;
};

struct Leave {};

// From the host.

struct OfferedPlugin {
    std::string name;
    std::string version;
    bool isShipped = false;
    bool hasLibrary = false;
    bool isNeeded = false; ///< if not, it has only levels, sounds or text
    std::uint64_t hash = 0;
    std::uint64_t size = 0; ///< in bytes, about
    std::vector<DataFileHash> files{};
};

struct OfferedLevel {
    std::string location;
    std::string name;
    std::uint64_t hash = 0;
};

/// What the game is played with.
struct Offer {
    static constexpr std::size_t mostPlugins = 2048;
    static constexpr std::size_t mostActions = 1024;

    std::uint32_t serial = 0;
    bool isFromWindows = false;
    std::vector<OfferedPlugin> plugins{};
    std::vector<std::string> actions{};
    std::optional<OfferedLevel> level{};
};

/// A mod's archive, or an encoded `LevelParcel`.
struct Parcel {
    std::string bytes;
};

struct RosterEntry {
    std::uint8_t player = 0;
    std::optional<std::uint8_t> local{}; ///< which of the receiver's own players it is
    bool isReady = false;
    std::uint16_t ping = 0; ///< to the host, in milliseconds
    friend bool operator==(const RosterEntry&, const RosterEntry&) = default;
};

struct Roster {
    std::vector<RosterEntry> players;
};

/// Who plays from this tick on.
struct Seating {
    std::uint64_t tick = 0;
    PlayerSet seated;
    PlayerSet cleared{0}; ///< those whose keys from this tick on are void
};

struct LogContents {
    std::vector<Seating> seatings;
    std::vector<Keys> keys;
};

struct SetAside {
    std::string name;
    std::string reason; ///< for its quarantine; empty if it is only left out
};

/// The world at a tick, after anything but a tick has changed it, or for a guest who comes in.
struct SharedWorld {
    std::uint64_t tick = 0;
    std::uint32_t revision = 0;
    OfferedLevel level{};
    StartState start{};
    std::uint64_t levelTick = 0;
    std::uint64_t hash = 0;
    std::vector<SetAside> setAside{}; ///< of the offer's plugins
    bool goesOn = false;              ///< it is the same attempt at the level as before
    bool isHealing = false;           ///< some guest's hash has differed
    std::optional<LogContents> log{}; ///< for a guest who has not followed the game up to here
};

/// The host is in the menus.
struct NoLevel {};

/// The game has no ticks from this one on.
struct Over {
    std::uint64_t tick = 0;
};

struct Goodbye {
    enum class Reason : std::uint8_t {
        finished,
        hostLeft,
        full,
        otherVersion,
        dropped,
        nonsense,
        gameFailed,
        tooLarge
    };

    Reason reason{};
    std::string detail{};
};

} // namespace messages

// Hello and Goodbye come first, so that any two versions can tell that they differ.
using GuestMessage =
    std::variant<messages::Hello, messages::Keys, messages::Pause, messages::LocalPlayers,
                 messages::Fetch, messages::Ready, messages::Away, messages::Following,
                 messages::Check, messages::PluginFailed, messages::DesyncFound, messages::Leave>;
using HostMessage =
    std::variant<messages::Goodbye, messages::Keys, messages::Pause, messages::Offer,
                 messages::Parcel, messages::Roster, messages::Seating, messages::SharedWorld,
                 messages::NoLevel, messages::Over>;

[[nodiscard]] std::string encodeMessage(const GuestMessage& message);
[[nodiscard]] std::string encodeMessage(const HostMessage& message);

// `Keys` carry only the low bits of their tick, which is taken to be near `tick`. These throw
// wire::Malformed.
[[nodiscard]] GuestMessage decodeGuestMessage(std::string_view bytes, std::uint64_t tick);
[[nodiscard]] HostMessage decodeHostMessage(std::string_view bytes, std::uint64_t tick);

} // namespace graft::host
