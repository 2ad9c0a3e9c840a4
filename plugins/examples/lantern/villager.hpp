// Someone who turns to the player, and talks when the player presses up.
#pragma once

#include <graft/dialog.hpp>
#include <graft/graft.hpp>

namespace lantern {

class Villager : public graft::Gameobject {
public:
    void update(float /*dt*/) override {
        if (const graft::Handle player = playerNearby()) {
            face(player.position().center().x - position.center().x);
            if (game().heroPressing("up", position.grown(16))) {
                talk();
            }
        }
    }

    void render(graft::Canvas& canvas) const override {
        if (playerNearby() && !dialog.isOpen() && !game().isPaused()) {
            canvas.panel(position.feet() - graft::Vec2{0, 22}, "{up}: talk");
        }
    }

protected:
    virtual void talk() = 0;

    graft::Dialog dialog;

private:
    [[nodiscard]] graft::Handle playerNearby() const {
        return game().nearestHero(position.center(), position.grown(16));
    }
};

} // namespace lantern
