#pragma once

#include "area.hpp"
#include "common/ticks.hpp"

namespace orchard {

class Storm final : public Area {
public:
    static void describe(graft::Type<Storm>& type) {
        type.help("Aims lightning at a player in it, from above the view. Any roof is a shelter.");
        describeArea(type);
        type.property("interval", &Storm::interval, "Seconds between bolts");
        type.property("lead", &Storm::lead, "It aims at where the player will be in these seconds");
        type.state("ticks", &Storm::ticks);
        type.on<&Storm::onLifeStarted>();
    }

    void update(float /*dt*/) override {
        const graft::Handle player = playerInside();
        ticks = player ? tickLater(ticks) : 0;
        if (player && ticks >= ticksIn(interval)) {
            ticks = 0;
            const float x = player.position().center().x + player.velocity().x * lead;
            game().spawn("canopy.bolt", {x, game().view().y - 32});
        }
    }

private:
    void onLifeStarted(const graft::LifeStarted& /*message*/) { ticks = 0; }

    float interval = 1.8F;
    float lead = 0;
    int ticks = 0; ///< since the last bolt
};

} // namespace orchard
