// The inspector's part on the session's thread: it applies commands and reads the world.
#pragma once

#include "session/session.hpp"

#include <graft/geometry.hpp>

#include <map>
#include <memory>

namespace graft::host {

struct InspectorCommands {
    std::optional<std::uint64_t> seek;
    std::vector<Edit> edits;
    Subject chosen;
};

struct InspectorView {
    Inspection inspection;
    Rect view; ///< of the frame, in the level's pixels
    std::uint64_t tick = 0;
    std::uint64_t oldestTick = 0;
    std::uint64_t newestTick = 0;
    std::shared_ptr<const std::vector<TypeSummary>> types; ///< by name; null with no level
    std::vector<TypeTime> times;                           ///< for one tick and one frame
};

class InspectorProbe : public std::enable_shared_from_this<InspectorProbe> {
public:
    /// From then on the plugins are timed.
    InspectorView inspect(Session& session, const InspectorCommands& commands);
    /// Stops timing the plugins.
    static void stopTiming(Session& session) { session.supervisor.onTimed = nullptr; }

private:
    void addTimes(std::uint32_t ticks, const std::vector<TypeTime>& times);

    std::uint64_t typesFrom = 0; ///< a connection's serial
    std::shared_ptr<const std::vector<TypeSummary>> types;
    std::map<std::string, TypeTime> sums;
    std::uint32_t ticksSummed = 0;
    std::uint32_t framesSummed = 0;
    std::vector<TypeTime> means;
};

} // namespace graft::host
