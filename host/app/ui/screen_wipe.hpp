// Hides a Transition: it closes, waits for the world, and opens again.
#pragma once

#include "app/screen_context.hpp"

namespace graft::host {

class ScreenWipe {
public:
    /// Carries the stage's transition on. When that arrives it asks for the change of state.
    void update(ScreenContext& context, Seconds dt);
    /// At once, and from then on it opens unless there is a transition.
    void shut() { cover = 1; }
    void draw(Overlay& overlay) const;

    /// While it is, the screen behind it stands still.
    [[nodiscard]] bool isInTransition(const ScreenContext& context) const {
        return context.transition || underWay;
    }
    [[nodiscard]] bool isOpen() const { return cover == 0; }

private:
    void setOut(ScreenContext& context);
    void arrive(ScreenContext& context);

    float cover = 0;
    bool isClosing = false;
    std::shared_ptr<TransitionResult> underWay;
};

} // namespace graft::host
