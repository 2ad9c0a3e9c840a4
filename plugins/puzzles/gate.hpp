// A portcullis.
#pragma once

#include "bodies.hpp"
#include "gate_art.hpp"

namespace orchard {

class Gate final : public graft::Gameobject, public graft::Solid {
public:
    static void describe(graft::Type<Gate>& type) {
        type.help("Bars the way until a flag is set. It waits for the way to clear to close.");
        type.layer(graft::layers::objects - 10);
        type.property("flag", &Gate::flag, "The flag that opens it");
        type.property("needs", &Gate::needs, "The least value of the flag, such as 2 plates");
        type.property("inverted", &Gate::inverted, "Whether the flag closes it instead");
        type.property("rows", &Gate::rows, "Its height in cells, up from its own");
        type.state("lowered", &Gate::lowered);
        type.on<&Gate::onFlagChanged>();
    }

    Gate() { position = {0, 0, 12, 32}; }

    void onSpawn() override {
        const graft::Vec2 feet = position.feet();
        position.h = graft::clamp(static_cast<float>(rows), 1, 64) * game().cellSize().y;
        position.setFeet(feet);
        setOpen(shouldOpen());
        lowered = isOpen() ? 0 : 1;
    }

    // It reads the flag each tick, as rewinding may put it out of step with one of save scope.
    void update(float dt) override {
        setOpen(shouldOpen() || (isOpen() && hasBodyIn(position)));
        lowered = graft::approach(lowered, isOpen() ? 0 : 1, 8 * dt);
    }

    void render(graft::Canvas& canvas) const override {
        const graft::Rect bars = gateArt.frame(0);
        const float length = graft::floor(position.h * lowered);
        for (int piece = 1; static_cast<float>(piece - 1) * bars.h < length; ++piece) {
            const float top = length - static_cast<float>(piece) * bars.h;
            const float cut = top < 0 ? -top : 0;
            canvas.draw(texture, {bars.x, cut, bars.w, bars.h - cut},
                        position.corner() + graft::Vec2{0, top + cut});
        }
        canvas.draw(texture, gateArt.frame(1), position.corner());
    }

private:
    [[nodiscard]] bool isOpen() const { return state == "open"; }
    [[nodiscard]] bool shouldOpen() const { return (game().flag(flag) >= needs) != inverted; }

    void setOpen(bool open) {
        state = open ? graft::Name{"open"} : graft::Name{"closed"};
        solid.sides = open ? graft::sides::none : graft::sides::all;
    }

    // The rumble tells a player that a switch has worked, even on a gate out of sight.
    void onFlagChanged(const graft::FlagChanged& change) const {
        if (change.flag == flag && shouldOpen() != isOpen()) {
            game().shake(1, 0.15F);
            game().playSound("gate", {.pitch = isOpen() ? 0.8F : 1});
            game().emit(position.feet(), {.color = colors::pebble, .speed = 30});
        }
    }

    graft::Name flag = "switch";
    int needs = 1;
    bool inverted = false;
    int rows = 2;
    float lowered = 1; ///< the part of its height that is drawn
    graft::Texture texture = gateArt.texture();
};

} // namespace orchard
