// Hides a Journey: it closes, waits for the world, and opens again.
#pragma once

#include "shell/stage.hpp"

namespace graft::host {

class Curtain {
public:
    /// Carries the stage's journey on. When that arrives it asks for the change of state.
    void update(Stage& stage, Seconds dt);
    /// At once, and from then on it opens unless there is a journey.
    void shut() { cover = 1; }
    void draw(Overlay& overlay) const;

    /// While it is, the screen behind it stands still.
    [[nodiscard]] bool isTravelling(const Stage& stage) const { return stage.journey || underWay; }
    [[nodiscard]] bool isOpen() const { return cover == 0; }

private:
    void setOut(Stage& stage);
    void arrive(Stage& stage);

    float cover = 0;
    bool isClosing = false;
    std::shared_ptr<Arrival> underWay;
};

} // namespace graft::host
