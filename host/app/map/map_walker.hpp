// The sprout on the world map, which keeps to the road and to the paths that leave it.
#pragma once

#include "app/fixed_step.hpp"
#include "app/map/map_page.hpp"

#include <algorithm>
#include <cmath>

namespace graft::host {

class MapWalker {
public:
    explicit MapWalker(const MapStop& stop)
        : x(stop.place.x), aside(stop.place.y - stop.junction.y), goal(x, aside) {}
    /// On the road.
    explicit MapWalker(float start) : x(start), goal(x, 0) {}

    void headFor(const MapStop& stop) { goal = {stop.place.x, stop.place.y - stop.junction.y}; }

    void update(Seconds dt) {
        // A long way takes hardly longer than a short one.
        const float speed = 110 + 3 * std::abs(goal.x - x);
        const float step = speed * static_cast<float>(dt.count());
        const auto approach = [&](float& value, float wanted) {
            value = std::abs(wanted - value) <= step ? wanted
                                                     : value + std::copysign(step, wanted - value);
        };
        facesLeft = goal.x != x ? goal.x < x : facesLeft;
        if (goal.x == x) {
            approach(aside, goal.y);
        } else if (aside != 0) {
            approach(aside, 0);
        } else {
            approach(x, goal.x);
        }
    }

    [[nodiscard]] Vec2 placeOn(const MapPage& page) const {
        return page.roadAt(x) + Vec2{0, aside};
    }
    [[nodiscard]] bool isWalking() const { return Vec2{x, aside} != goal; }
    [[nodiscard]] bool isFacingLeft() const { return facesLeft; }

private:
    float x;
    float aside = 0; ///< how far below the road
    Vec2 goal;       ///< an `x` and an `aside`
    bool facesLeft = false;
};

} // namespace graft::host
