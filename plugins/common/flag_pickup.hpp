// A pickup that sets a flag. The flag is all its state, so it is back when the flag is cleared.
#pragma once

#include "common/sheet.hpp"

#include <graft/graft.hpp>

namespace orchard {

class FlagPickup : public graft::Gameobject {
public:
    void onOverlap(graft::Handle other) override {
        if (other.hasTag(graft::tags::player) && !isTaken()) {
            game().setFlag(flag, 1, scope);
            game().emit(position.center(), {.color = glint, .count = 14, .speed = 70});
            onTaken();
        }
    }

    void render(graft::Canvas& canvas) const override {
        if (!isTaken()) {
            const graft::Vec2 bob{0, 1.5F * graft::sin(3 * game().time()) - 2};
            canvas.draw(texture, picture, position.corner() + bob);
        }
    }

protected:
    FlagPickup(graft::Name flagName, const Sheet& art, int frame, graft::Color glintColor)
        : flag(flagName), texture(art.texture()), picture(art.frame(frame)), glint(glintColor) {
        position = {{}, art.frameSize};
    }

    virtual void onTaken() {}

    [[nodiscard]] bool isTaken() const { return game().flag(flag) != 0; }

    graft::Name flag;
    graft::Scope scope = graft::Scope::level;
    graft::Texture texture;
    graft::Rect picture;

private:
    graft::Color glint;
};

} // namespace orchard
