#pragma once

#include "common/flag_pickup.hpp"
#include "common/scope.hpp"
#include "key_art.hpp"

namespace orchard {

class Key final : public FlagPickup {
public:
    static void describe(graft::Type<Key>& type) {
        type.help("Sets a flag, which unlocks every door that names it.");
        type.tag(graft::tags::pickup);
        type.alwaysDrawn();
        type.property("flag", &Key::flag, "The flag that it sets");
        describeScope(type, &Key::scope);
    }

    Key() : FlagPickup("key", keyArt, 0, colors::gold) {}

    void render(graft::Canvas& canvas) const override {
        FlagPickup::render(canvas);
        if (isTaken()) {
            canvas.onScreen()
                .onLayer(graft::layers::hud)
                .draw(texture, picture, graft::Vec2{5 + 16 * takenBefore(), 19});
        }
    }

private:
    void onTaken() override { game().playSound("key"); }

    /// Its place in the row of keys under the coins.
    [[nodiscard]] float takenBefore() const {
        float count = 0;
        for (const graft::Handle other : game().objectsOfType(type())) {
            if (other == handle) {
                break;
            }
            count += other.as<Key>()->isTaken() ? 1.F : 0.F;
        }
        return count;
    }
};

} // namespace orchard
