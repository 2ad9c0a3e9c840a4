// Someone whom a player talks to by pressing up.
#pragma once

#include "common/palette.hpp"

#include <graft/dialog.hpp>
#include <graft/graft.hpp>

namespace orchard {

class Speaker : public graft::Gameobject {
protected:
    /// Null unless one stands close by, and is free to talk.
    [[nodiscard]] graft::Handle listener(float reach = 14) const {
        const graft::Handle player =
            game().objectsIn(position.grown(reach), graft::tags::player).first();
        const bool isFree = !game().controlsHolder() && !dialog.isOpen() && !game().isFinished();
        return player && isFree && player.field<bool>("collision.ground") ? player
                                                                          : graft::Handle{};
    }

    /// A player who runs past with the stick tilted up has not asked.
    [[nodiscard]] bool isAddressed() const {
        const graft::Input input = game().input();
        return input.isPressed("up") && input.axis("left", "right") == 0 && listener();
    }

    void drawPrompt(const graft::Canvas& canvas, const char* words) const {
        if (listener()) {
            canvas.onLayer(graft::layers::foreground)
                .panel({position.center().x, position.y - 10}, words, {.text = colors::white});
        }
    }

    graft::Dialog dialog;
};

} // namespace orchard
