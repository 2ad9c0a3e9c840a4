// The recent past of a level: keyframes, and the inputs since the oldest.
#pragma once

#include "session/link/connection.hpp"

#include <deque>

namespace graft::host {

class Timeline {
public:
    static constexpr std::uint64_t rewindableTicks = 60 * GRAFT_TICKS_PER_SECOND;
    static constexpr std::size_t memoryBudget = std::size_t{256} << 20U;

    /// Without history it cannot be rewound past the newest keyframe. Either way it keeps a few
    /// from the last ten minutes, among which the cause of a fault can be sought.
    explicit Timeline(bool withHistory) : keepsHistory(withHistory) {}

    /// `fresh` is how the level began, if the snapshot is of its very start.
    void restart(std::uint64_t tick, std::string snapshot,
                 std::optional<StartState> fresh = std::nullopt);
    /// The state now is one that the past does not lead to, so it cannot be rewound from.
    void replacePresent(std::string snapshot);
    void addTick(const Input& input);
    /// Of the state now.
    void addKeyframe(std::string snapshot);
    /// Forgets all that came after `tick`.
    void cutAfter(std::uint64_t tick);
    /// Makes it now, from `oldest` to `newest`. What came after is kept until something else does.
    void seek(std::uint64_t tick);
    void forgetFuture();

    [[nodiscard]] std::uint64_t now() const { return oldest() + inputs.size(); }
    [[nodiscard]] std::uint64_t oldest() const { return keyframes.front().tick; }
    [[nodiscard]] std::uint64_t newest() const { return now() + futureInputs.size(); }
    [[nodiscard]] std::uint64_t newestKeyframe() const { return keyframes.back().tick; }
    /// At least 1.
    [[nodiscard]] std::uint64_t ticksToNextKeyframe() const;

    /// Takes a world to `tick`, starting from the last keyframe at or before `from`.
    [[nodiscard]] Route route(std::uint64_t from, std::uint64_t tick) const;
    [[nodiscard]] Route routeToNow() const { return route(now(), now()); }
    /// From a tick that is not before the newest keyframe.
    [[nodiscard]] std::vector<Input> inputsSince(std::uint64_t tick) const {
        return {inputs.end() - static_cast<std::ptrdiff_t>(now() - tick), inputs.end()};
    }
    /// The first is `routeToNow`. Each starts about four times as far back as the one before, and
    /// the last as far back as is known. An edit or a reload on the way is left out of them.
    [[nodiscard]] std::vector<Route> routesToNow() const;

    [[nodiscard]] std::size_t snapshotBytes() const { return bytes; }

private:
    struct Keyframe {
        std::uint64_t tick;
        std::string snapshot;
    };

    /// Of a keyframe that is too old to rewind to, or of the level's start.
    struct OldStart {
        std::uint64_t tick;
        StartState startState;
    };

    void retireOldest();

    bool keepsHistory;
    std::deque<OldStart> oldStarts; ///< ever further apart as they grow older
    std::deque<Input> oldInputs;    ///< from the first of those to the oldest keyframe
    std::deque<Keyframe> keyframes;
    std::deque<Input> inputs;
    std::deque<Keyframe> futureKeyframes;
    std::deque<Input> futureInputs;
    std::size_t bytes = 0; ///< of `keyframes`
};

} // namespace graft::host
