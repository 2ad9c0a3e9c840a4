// What the game can ask of a world. Each request has its own type of result.
#pragma once

#include "model/edit.hpp"
#include "model/frame.hpp"
#include "model/input.hpp"
#include "model/inspection.hpp"
#include "model/level.hpp"
#include "model/progress.hpp"
#include "model/search_order.hpp"
#include "model/sheet.hpp"

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace graft::host {

/// How a world begins: from a snapshot, or else at the start of its level.
struct StartState {
    std::string snapshot;
    std::uint64_t seed = 0;
    Progress progress;
    bool keepsPlayer = false; ///< where it is in the world that this one replaces
    Setup setup{};
    std::uint64_t tick = 0; ///< for a level that starts again while its clock runs on
    /// A snapshot keeps its own values, so with one these serve only for settings that it lacks.
    SettingValues settings{};
    std::uint64_t pausedTicks = 0; ///< of `tick`
    PlayerSet players{};
};

/// In seconds.
struct TypeTime {
    std::string type;
    double update = 0; ///< and every other callback but `render`
    double render = 0;
};

namespace requests {

/// Replaces the world with a new one. If there is such a request, it comes first.
struct Start {
    struct Result {
        std::vector<std::string> missingTypes;
        bool hasOtherSettings = false; ///< its snapshot has other values than the StartState's
    };

    StartState state{};
    std::optional<Level> level{}; ///< the world keeps it, so it is sent only when it changes
    std::vector<std::string> quarantined{};
    /// A snapshot loses all that those plugins had spawned, and not only a crowd.
    bool discardsOffspring = false;
    /// One of `WorldStatus::savedTicks`, to go back to in place. Of the state, only the settings
    /// count then.
    std::optional<std::uint64_t> savedTick{};
};

/// Runs a tick for each input.
struct Advance {
    struct Result {
        std::uint32_t ticksRun = 0;
        std::vector<std::uint64_t> hashes{};
        std::string nextLevel{}; ///< that the last tick asked for
    };

    std::vector<Input> inputs{};
    bool renders = false; ///< calls `render` after each tick, and keeps nothing of what it draws
    bool hashes = false;  ///< the state after each tick
    bool stopsAtFinish = false;
    bool stopsAtDoor = false; ///< when a plugin asks for another level
    /// The world keeps the state after every so many ticks, counted back from the last. With 0 it
    /// forgets all those that it has.
    std::uint32_t savesEvery = 0;
};

struct SetProgress {
    struct Result {
        bool hasChanged = false;
    };

    Progress progress{};
    bool keepsSavedState = false; ///< the part that rewinds stays as the world has it
};

struct ApplyEdit {
    struct Result {
        std::string refusal; ///< empty if the edit was made
    };

    Edit edit{};
};

struct Draw {
    using Result = Frame;

    std::optional<ViewOverride> view{}; ///< what to show, if not the camera's view
};

/// At most one in a list of requests.
struct TakeSnapshot {
    struct Result {
        std::string bytes;
    };
};

struct Hash {
    struct Result {
        std::uint64_t value = 0;
    };
};

struct ListObjects {
    using Result = WorldView;
};

struct Inspect {
    using Result = Inspection;

    Subject chosen{}; ///< whose fields are wanted
};

/// The objects that the level has placed, and that reach into the area.
struct ListPlaced {
    struct Result {
        std::vector<PlacedObject> objects;
    };

    graft_rect area{};
};

struct ListArt {
    using Result = TypeArt;

    std::string type;
};

/// Times the plugins' callbacks in the requests before it.
struct Profile {
    struct Result {
        std::vector<TypeTime> times;
        std::vector<std::string> busiest; ///< the plugins that the time is owed to, likeliest first
    };

    bool namesBusiest = false; ///< which takes a look at every object
};

/// Goes on with a search, which begins anew after a Start. It leaves the world in any state.
struct Solve {
    using Result = SearchReport;

    SearchOrder order{};
};

} // namespace requests

using Request =
    std::variant<requests::Start, requests::Advance, requests::SetProgress, requests::ApplyEdit,
                 requests::Draw, requests::TakeSnapshot, requests::Hash, requests::ListObjects,
                 requests::Inspect, requests::ListPlaced, requests::ListArt, requests::Profile,
                 requests::Solve>;

template <class Asked> [[nodiscard]] bool isA(const Request& request) {
    return std::holds_alternative<Asked>(request);
}

} // namespace graft::host
