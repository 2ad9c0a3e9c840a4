// Someone whom a player talks to by pressing up.
#pragma once

#include "common/palette.hpp"

#include <graft/dialog.hpp>
#include <graft/graft.hpp>

namespace orchard {

class Speaker : public graft::Gameobject {
protected:
    /// Null unless one stands close by, and is free to talk.
    [[nodiscard]] graft::Handle listener(float reach = earshot) const {
        const graft::Handle hero = game().nearestHero(position.center(), position.grown(reach));
        return isFreeToTalk(hero) ? hero : graft::Handle{};
    }

    /// A player who runs past with the stick tilted up has not asked.
    [[nodiscard]] bool isAddressed() const {
        const graft::Handle hero = game().heroPressing("up", position.grown(earshot));
        return isFreeToTalk(hero) && game().inputOf(hero).axis("left", "right") == 0;
    }

    void drawPrompt(const graft::Canvas& canvas, const char* words) const {
        if (listener()) {
            canvas.onLayer(graft::layers::foreground)
                .panel({position.center().x, position.y - 10}, words, {.text = colors::white});
        }
    }

    graft::Dialog dialog;

private:
    static constexpr float earshot = 14;

    [[nodiscard]] bool isFreeToTalk(graft::Handle hero) const {
        return hero.field<bool>("collision.ground") && !game().controlsHolder() &&
               !dialog.isOpen() && !game().isFinished();
    }
};

} // namespace orchard
