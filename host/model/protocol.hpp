// The messages between the game and a world.
#pragma once

#include "base/wire.hpp"
#include "model/cues.hpp"
#include "model/field_shape.hpp"
#include "model/inspection.hpp"
#include "model/requests.hpp"
#include "model/type_rule.hpp"

#include <boost/mp11/algorithm.hpp>

namespace graft::host {

struct Library {
    std::string name;
    std::string path;                 ///< empty for a mod with no code
    std::vector<std::string> needs{}; ///< the system's libraries that it links to
    bool isTrusted = false;           ///< it may be loaded where the sandbox cannot be proven
    std::vector<TypeRule> rules{};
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
    std::string base{}; ///< of a variant
};

struct PluginSummary {
    std::string refusal; ///< empty if it loaded
    std::vector<TypeSummary> types;
    std::vector<ActionInfo> actions;
    std::vector<SettingInfo> settings{};
    std::vector<TypeClash> clashes{}; ///< those that it wins
};

struct LoadReply {
    std::vector<PluginSummary> plugins; ///< one for each library
    std::string sandboxGap;             ///< why the sandbox could not be proven
};

/// They cross together, and are carried out in order.
using RequestList = std::vector<Request>;

template <class Asked> using ResultOf = typename Asked::Result;
/// Its alternatives are in the order of Request's.
using RequestResult = boost::mp11::mp_transform<ResultOf, Request>;

/// What every reply says of the world, as the last request left it.
struct WorldStatus {
    static constexpr std::size_t mostSavedTicks = 64;

    std::uint64_t tick = 0;
    bool finished = false;
    Cues cues; ///< since the last reply
    AudioName music;
    std::uint64_t checkpoint = 0; ///< for `Setup::checkpoint`
    PlayerStatus player;
    Progress progress;
    /// The part of `progress` that rewinds, as the level began with it. An unset flag is 0.
    Progress savedStateAtStart{};
    std::uint64_t pausedTicks = 0; ///< of `tick`
    bool areControlsTaken = false;
    bool isAtDoor = false;                   ///< the last tick asked for another level
    std::vector<std::uint64_t> savedTicks{}; ///< in order: see `Advance::savesEvery`
    PlayerSet players{};
};

struct Reply {
    /// Of the first request of that type; null if there was none.
    template <class Asked> [[nodiscard]] ResultOf<Asked>* find() {
        for (RequestResult& result : results) {
            if (auto* found = std::get_if<ResultOf<Asked>>(&result)) {
                return found;
            }
        }
        return nullptr;
    }

    /// Moves out the result of such a request. It is blank if there was none.
    template <class Asked> [[nodiscard]] ResultOf<Asked> take() {
        ResultOf<Asked>* found = find<Asked>();
        return found != nullptr ? std::move(*found) : ResultOf<Asked>{};
    }

    std::string error; ///< why the level cannot begin; there is no world then, and no results
    std::vector<RequestResult> results; ///< one for each request
    WorldStatus status;
    std::vector<ImageRequest> newImages;
    std::vector<std::string> warnings;
};

static_assert(sizeof(DrawCommand) == 72, "it must have no padding");
template <> inline constexpr bool wire::isFlat<DrawCommand> = true;

/// Comes before each message between processes. A reply repeats its request's token.
struct Envelope {
    static constexpr std::uint64_t largest = std::uint64_t{1} << 29U;

    std::uint64_t token = 0;
    std::uint64_t size = 0;
    std::uint64_t snapshotSize = 0; ///< a reply's snapshot is this many bytes at its front
};

/// A reply that fits is left on the reply buffer, which is memory that both processes map. A larger
/// one follows its envelope through the channel, which takes several times as long.
inline constexpr std::size_t replyBufferSize = std::size_t{32} << 20U;

/// The order in which a world's process is handed its shared memory.
inline constexpr std::size_t crashNoteMemory = 0;
inline constexpr std::size_t replyBufferMemory = 1;

} // namespace graft::host
