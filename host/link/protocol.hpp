// What a shell and its world say to each other.
#pragma once

#include "level/level.hpp"
#include "search/order.hpp"
#include "world/cues.hpp"
#include "world/field.hpp"
#include "world/frame.hpp"
#include "world/input.hpp"
#include "world/object_view.hpp"
#include "world/player_status.hpp"
#include "world/progress.hpp"
#include "world/survey.hpp"

#include <optional>
#include <span>

namespace graft::host {

struct Library {
    std::string name;
    std::string path;
    std::vector<std::string> needs{}; ///< the system's libraries that it links to
    bool isTrusted = false;           ///< it may be loaded where the sandbox cannot be proven
};

struct PropertySummary {
    std::string name;
    std::string help;
    std::string takes;
    FieldShape shape;
    Value defaultValue;
};

struct TypeSummary {
    std::string name;
    std::string help;
    std::uint32_t kind = 0; ///< GRAFT_KIND_*
    bool isEssential = false;
    graft_vec2 defaultSize{};
    std::vector<PropertySummary> properties;
};

struct PluginSummary {
    std::string refusal; ///< empty if it loaded
    std::vector<TypeSummary> types;
    std::vector<ActionInfo> actions;
};

struct LoadReply {
    std::vector<PluginSummary> plugins; ///< one for each library
    std::string sandboxGap;             ///< why the sandbox could not be proven
};

/// How a world begins: from a snapshot, or else at the start of its level.
struct Beginning {
    std::string snapshot;
    std::uint64_t seed = 0;
    Progress progress;
    bool keepsPlayer = false; ///< where it is in the world that this one replaces
    Setup setup{};
    std::uint64_t tick = 0; ///< for a level that starts again while its clock runs on
};

struct Wants {
    bool render = false;   ///< call `render` after each tick
    bool frame = false;    ///< give the last Frame
    bool hashes = false;   ///< of the state after each tick, or as it is if there are no ticks
    bool snapshot = false; ///< of the last state
    bool view = false;     ///< of the last state
    bool stopAtFinish = false;
    bool stopAtDoor = false;            ///< when a plugin asks for another level
    std::optional<Portrait> portrait{}; ///< what the Frame shows, if not the camera's view
    bool times = false;                 ///< of each type's callbacks
    std::optional<Subject> survey{};    ///< of the last state, with the fields of this one
    bool busiest = false;               ///< the plugins that the ticks' time is owed to
};

/// In seconds.
struct TypeTime {
    std::string type;
    double update = 0; ///< and every other callback but `render`
    double render = 0;
};

/// Its parts are carried out in this order.
struct RunRequest {
    std::optional<Level> level; ///< the world keeps it for later beginnings
    std::optional<Beginning> beginning;
    std::vector<std::string> quarantined;
    /// A snapshot loses all that those plugins had spawned, and not only a crowd.
    bool discardsOffspring = false;
    std::vector<Input> inputs; ///< a tick for each
    std::optional<Progress> progress;
    std::optional<Edit> edit;
    Wants wants;
    /// Goes on with a search, which starts anew at a beginning and leaves the world anywhere.
    std::optional<SearchOrder> search{};
};

struct RunReply {
    std::string error; ///< why the level cannot begin; there is no world then
    std::uint32_t ticksRun = 0;
    std::uint64_t tick = 0;
    bool finished = false;
    std::vector<std::uint64_t> hashes;
    Frame frame;
    Cues cues;
    AudioName music;
    std::uint64_t checkpoint = 0; ///< for `Setup::checkpoint`
    std::string nextLevel;        ///< that the last tick asked for
    std::string snapshot;
    WorldView view;
    Survey survey;
    std::string editRefusal;
    std::vector<TypeTime> times;
    std::vector<std::string> busiest; ///< the likeliest first
    PlayerStatus player;
    Progress progress;
    std::vector<std::string> missingTypes; ///< after a beginning
    std::vector<ImageRequest> newImages;
    std::vector<std::string> warnings;
    SearchReport search;
};

// Decoding throws wire::Malformed.
[[nodiscard]] std::string encode(const std::vector<Library>& libraries);
[[nodiscard]] std::string encode(const RunRequest& request);
/// These give the room that they need, and have written it all if there is that much.
std::size_t encode(const LoadReply& reply, std::span<char> room);
std::size_t encode(const RunReply& reply, std::span<char> room);
void decode(std::string_view bytes, std::vector<Library>& libraries);
void decode(std::string_view bytes, LoadReply& reply);
void decode(std::string_view bytes, RunRequest& request);
void decode(std::string_view bytes, RunReply& reply);

/// Comes before each message between processes. A reply repeats its request's token.
struct Envelope {
    static constexpr std::uint64_t largest = std::uint64_t{1} << 29U;

    std::uint64_t token = 0;
    std::uint64_t size = 0;
    std::uint64_t snapshotSize = 0; ///< a reply's snapshot is this many bytes at its front
};

/// A reply that fits is left on the tray, which is memory that both processes map. A larger one
/// follows its envelope through the channel, which takes several times as long.
inline constexpr std::size_t traySize = std::size_t{32} << 20U;

/// A world process's descriptors. Its standard output and error lead to `output` too.
namespace descriptors {
inline constexpr int channel = 3;
inline constexpr int output = 4;
inline constexpr int crashNote = 5;
inline constexpr int tray = 6;
inline constexpr int program = 7;
inline constexpr int firstLibrary = 8;
} // namespace descriptors

} // namespace graft::host
