// The recent past of a level: keyframes, and the inputs since the oldest.
#pragma once

#include "link/protocol.hpp"

#include <deque>

namespace graft::host {

class Timeline {
public:
    static constexpr std::uint64_t rewindableTicks = 60 * GRAFT_TICKS_PER_SECOND;
    static constexpr std::size_t memoryBudget = std::size_t{256} << 20U;

    /// Without history it keeps only what recovery needs: the newest keyframe.
    explicit Timeline(bool withHistory) : keepsHistory(withHistory) {}

    void restart(std::uint64_t tick, std::string snapshot);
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
    [[nodiscard]] RunRequest route(std::uint64_t from, std::uint64_t tick) const;
    [[nodiscard]] RunRequest routeToNow() const { return route(now(), now()); }

    [[nodiscard]] std::size_t snapshotBytes() const { return bytes; }

private:
    struct Keyframe {
        std::uint64_t tick;
        std::string snapshot;
    };

    bool keepsHistory;
    std::deque<Keyframe> keyframes;
    std::deque<Input> inputs;
    std::deque<Keyframe> futureKeyframes;
    std::deque<Input> futureInputs;
    std::size_t bytes = 0; ///< of `keyframes`
};

} // namespace graft::host
