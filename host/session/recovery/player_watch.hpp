// Tells a player that is gone for good from one that a mod is about to bring back.
#pragma once

#include "model/inspection.hpp"
#include "world/names.hpp"

#include <algorithm>
#include <optional>

namespace graft::host {

class PlayerWatch {
public:
    /// A level begins. A saved state with no player gets no time to find one.
    void begin(bool isRestored) {
        status = {};
        goneSince.reset();
        isOverdue = isRestored;
    }

    /// `tick` is by the level's clock. A cutscene may keep the player away for long.
    void note(const PlayerStatus& fresh, std::uint64_t tick, bool isInCutscene = false) {
        if (fresh.lostType.empty()) {
            begin(false);
            return;
        }
        // A world that was started again does not know who removed it.
        status = {fresh.lostType, fresh.remover.empty() ? status.remover : fresh.remover};
        goneSince = std::min(goneSince.value_or(tick), tick);
        isOverdue = isOverdue || tick - *goneSince >= (isInCutscene ? longPatience : patience);
    }

    /// From now on it waits much longer.
    void tolerate() {
        patience = longPatience;
        goneSince.reset();
        isOverdue = false;
    }

    /// For however short a time.
    [[nodiscard]] bool isGone() const { return !status.lostType.empty(); }
    /// A plugin may do as it likes with a player of its own.
    [[nodiscard]] bool isLost() const { return isGone() && isOverdue && remover() != owner(); }
    /// Empty if it is not known.
    [[nodiscard]] const std::string& remover() const { return status.remover; }
    [[nodiscard]] std::string owner() const { return std::string{pluginOf(status.lostType)}; }

private:
    static constexpr std::uint64_t longPatience = 30 * GRAFT_TICKS_PER_SECOND;

    PlayerStatus status;
    std::optional<std::uint64_t> goneSince;
    bool isOverdue = false;
    std::uint64_t patience = 3 * GRAFT_TICKS_PER_SECOND / 2;
};

} // namespace graft::host
