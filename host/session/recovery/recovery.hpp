// What is done about a fault: quarantining its cause, and undoing the harm.
#pragma once

#include "session/level_in_play.hpp"
#include "session/link/worker_process.hpp"
#include "session/recovery/culprit.hpp"

#include <stdexcept>

namespace graft::host {

/// Worlds keep failing, and no one plugin is the cause.
/// It is not an Error, so that it passes the handlers for a level that will not open.
struct WorldLost : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// It runs worlds of its own, and never the one in play. Any function may throw WorldLost.
class Recovery {
public:
    Recovery(WorkerProcess& process, LevelInPlay& played, Observer& listener)
        : worker(process), level(played), timeline(played.timeline), observer(listener) {}

    /// After a fault in `scenario`, which it may change so that it can be tried again.
    /// `leadsToNow` says that the scenario was to bring back the present.
    void prepareRetry(const Fault& fault, Scenario& scenario, bool leadsToNow);

    /// `faulty` are the inputs from now to the fault.
    [[nodiscard]] Inquiry inquiryInto(const Fault& fault, std::span<const Input> faulty) const;
    /// True if the world needs a repair too.
    bool quarantineCulprits(const Inquiry& inquiry);
    /// Rids the world of what plugins that are now left out did to it, going back no further than
    /// it must. The level's clock runs on. False, with the world as it was, if nothing helps.
    bool repair(const Fault* fault, std::span<const Input> faulty, bool mayRestart);

    void countUnexplainedFault(const Fault& fault);
    /// After a minute without a fault, the unexplained ones are forgotten.
    void countTicksWithoutFault(std::uint64_t ticks);
    void forget();

    std::string repaired; ///< the state that a repair gave, until a recording has been told

private:
    [[nodiscard]] bool mayHaveLeftovers() const;
    bool restartAtCheckpoint();
    [[nodiscard]] std::optional<Reply> tryRoute(Route route, const Fault* fault,
                                                std::span<const Input> faulty) const;

    WorkerProcess& worker;
    LevelInPlay& level;
    Timeline& timeline;
    Observer& observer;
    int unexplained = 0;                 ///< faults that no plugin was blamed for
    std::uint64_t ticksWithoutFault = 0; ///< since the last of them
};

} // namespace graft::host
