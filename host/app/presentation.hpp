// What the player sees and hears in this frame.
#pragma once

#include "app/fixed_step.hpp"
#include "app/session_thread.hpp"

#include <algorithm>
#include <memory>
#include <string>
#include <utility>
#include <vector>

namespace graft::host {

class Presentation {
public:
    /// It changes only at the start of a frame and just before drawing.
    [[nodiscard]] const SessionView& view() const { return *shown; }
    void show(std::shared_ptr<const SessionView> latest) { shown = std::move(latest); }

    /// The part of a tick by which the world is ahead of this frame.
    [[nodiscard]] double lead() const { return tickLead; }
    void setLead(double partOfTick) { tickLead = partOfTick; }

    /// For how much longer a hit-stop holds the picture still.
    [[nodiscard]] Seconds freeze() const { return freezeLeft; }
    void freezeFor(Seconds length) { freezeLeft = std::max(freezeLeft, length); }
    void endFreeze() { freezeLeft = {}; }
    /// Counts the freeze down by `dt`, and returns the part of `dt` that is left for the world.
    [[nodiscard]] Seconds advanceFreeze(Seconds dt) {
        const Seconds frozen = std::min(freezeLeft, dt);
        freezeLeft -= frozen;
        return dt - frozen;
    }

    /// Queues one of the menus' sounds. `name` may be null.
    void playSound(const char* name) {
        if (name != nullptr) {
            queuedSounds.emplace_back(name);
        }
    }
    [[nodiscard]] std::vector<std::string> takeSounds() { return std::exchange(queuedSounds, {}); }

private:
    std::shared_ptr<const SessionView> shown;
    double tickLead = 0;
    Seconds freezeLeft{};
    std::vector<std::string> queuedSounds;
};

} // namespace graft::host
