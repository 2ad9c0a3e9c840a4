// The names of a level and its world, shown over the first moments of play.
#pragma once

#include "app/fixed_step.hpp"
#include "app/ui/overlay.hpp"

namespace graft::host {

struct TitleCard {
    void update(Seconds dt) { age += dt; }
    /// Nothing if it has no level, or once its time is over.
    void draw(Overlay& overlay) const;

    std::string world{};
    std::string level{};
    Seconds age{};
};

} // namespace graft::host
