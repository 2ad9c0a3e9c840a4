#pragma once

#include "common/burst.hpp"
#include "common/flag_pickup.hpp"
#include "common/ticks.hpp"
#include "gem_count.hpp"

#include <string>

namespace orchard {

class Gem final : public FlagPickup {
public:
    static void describe(graft::Type<Gem>& type) {
        type.help("Once collected it stays so, in the save, and leaves an outline.");
        type.tag(graft::tags::pickup);
    }

    Gem() : FlagPickup({}, gemArt, 0, colors::peach) { scope = graft::Scope::save; }

    void onLoad() override { flag = handle.stableName(); }

    void render(graft::Canvas& canvas) const override {
        FlagPickup::render(canvas);
        if (isTaken()) {
            // On a layer of its own, so that a mod's sheet does not take it for the gem.
            canvas.onLayer(graft::layers::objects - 1)
                .draw(texture, gemArt.frame(1), position.corner() - graft::Vec2{0, 2});
        } else {
            // Over whatever hides it, as a clue.
            constexpr Burst glints{colors::white, {13, 13}, 0.5F, 4};
            glints.draw(canvas.onLayer(graft::layers::foreground + 1), position.center(),
                        secondsIn(static_cast<int>(game().tick() % 90)));
        }
    }

private:
    void onTaken() override {
        const graft::Name foundHere = std::string{graft::flags::gemsIn} + game().levelKey().text;
        game().setFlag(foundHere, game().flag(foundHere) + 1, graft::Scope::save);
        game().playSound("gem");
        game().freeze(0.15F);
        game().broadcast(GemFound{});
    }
};

} // namespace orchard
