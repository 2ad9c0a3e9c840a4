#include "app/tween.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <span>
#include <tuple>

namespace graft::host {
namespace {

using Draws = std::span<const DrawCommand* const>;

/// As it is drawn. Moves are taken between whole pixels, so that the camera and what it follows,
/// which make the same steps, are moved by the same.
float onPixel(float coordinate) {
    return std::floor(coordinate + 0.5F);
}

Vec2 onPixel(Vec2 point) {
    return {onPixel(point.x), onPixel(point.y)};
}

float reachOf(Vec2 step) {
    return std::max(std::abs(step.x), std::abs(step.y));
}

/// Along one axis. A picture that changes its size is held by `anchor`, or by an edge that is
/// still.
float stepAlong(float fromStart, float fromLength, float toStart, float toLength, float anchor) {
    const float start = onPixel(toStart) - onPixel(fromStart);
    const float growth = onPixel(toLength) - onPixel(fromLength);
    return start == 0 || start + growth == 0 ? 0 : std::trunc(start + growth * anchor);
}

Vec2 stepBetween(const DrawCommand& from, const DrawCommand& to) {
    const graft_rect& a = from.target;
    const graft_rect& b = to.target;
    return {stepAlong(a.x, a.w, b.x, b.w, 0.5F), stepAlong(a.y, a.h, b.y, b.h, 1)};
}

auto groupOf(const DrawCommand* draw) {
    return std::tuple{draw->owner, draw->layer, draw->flags & GRAFT_DRAW_SCREEN, draw->text != 0};
}

/// By group, and in the order of the calls within each. Tiles stand still, and are left out.
std::vector<const DrawCommand*> grouped(const std::vector<DrawCommand>& draws) {
    std::vector<const DrawCommand*> sorted;
    for (const DrawCommand& draw : draws) {
        if (draw.owner != 0 && isInRange(draw.target) && isInRange(draw.angle)) {
            sorted.push_back(&draw);
        }
    }
    std::ranges::stable_sort(sorted, {}, groupOf);
    return sorted;
}

template <class Group> Draws membersOf(const Group& group, Draws sorted) {
    return {std::ranges::lower_bound(sorted, group, {}, groupOf),
            std::ranges::upper_bound(sorted, group, {}, groupOf)};
}

/// Which of its group's former draws the one at `index` was; null if none. It is mostly the one in
/// the same place in the order, but a scrolling layer gains and loses pieces at its ends.
const DrawCommand* findPrevious(Draws before, Draws now, std::size_t index, float ticks) {
    constexpr float plainStep = 4;
    constexpr std::size_t neighbours = 4;
    const DrawCommand& draw = *now[index];
    const DrawCommand* best = nullptr;
    float nearest = Tween::longestStep * ticks + 1;
    for (std::size_t i = index - std::min(index, neighbours);
         i < std::min(before.size(), index + neighbours + 1); ++i) {
        const DrawCommand& other = *before[i];
        const bool isAlike = other.image == draw.image && (other.color ^ draw.color) <= 0xffU;
        const bool isInTurn = i == index && (isAlike || before.size() == now.size());
        const bool isTwin = isAlike && Rect{other.target}.size() == Rect{draw.target}.size();
        const float reach = reachOf(stepBetween(other, draw));
        if (isInTurn && reach <= plainStep * ticks) {
            return &other;
        }
        if ((isInTurn || isTwin) && reach < nearest) {
            best = &other;
            nearest = reach;
        }
    }
    return best;
}

/// How far back to take something along one axis. It is rounded against the level or against the
/// view, whichever it moves less in, so that it never seems to turn round there.
float backBy(float step, float cameraStep, float part) {
    return std::abs(step - cameraStep) < std::abs(step)
               ? std::round(cameraStep * part) + std::round((step - cameraStep) * part)
               : std::round(step * part);
}

/// Likewise for a map's layer. Its step in the view was its share of the camera's, rounded one way
/// or the other; taking the shorter never puts it behind where it was.
float layerBackBy(float share, float cameraStep, float part) {
    return std::round(cameraStep * part) - std::round(std::trunc(cameraStep * share) * part);
}

} // namespace

void Tween::update(const std::shared_ptr<const Frame>& frame, std::uint64_t tick) {
    constexpr std::uint64_t mostTicks = 4;
    constexpr std::size_t mostDraws = 20'000;
    if (tick == lastTick) {
        return;
    }
    const bool isValid =
        isInRange(frame->camera) && isInRange(frame->shake) && frame->draws.size() <= mostDraws;
    const bool followsOn = tick > lastTick && tick - lastTick <= mostTicks;
    ticks = followsOn ? static_cast<float>(tick - lastTick) : 1;
    // A shake is meant to jump, and the player may have turned it down.
    const Vec2 camera = onPixel(Vec2{frame->camera} - frame->shake);
    cameraStep = camera - lastCamera;
    moves.clear();
    previous.reset();
    if (isValid && followsOn && latest && !latest->draws.empty() && latest->zoom == frame->zoom &&
        reachOf(cameraStep) <= longestCameraStep * ticks) {
        previous = std::move(latest);
    } else {
        cameraStep = {};
    }
    latest = isValid ? frame : nullptr;
    lastCamera = camera;
    lastTick = tick;
}

void Tween::findMoves() {
    const std::vector<const DrawCommand*> former = grouped(previous->draws);
    const std::vector<const DrawCommand*> current = grouped(latest->draws);
    for (Draws rest = current; !rest.empty();) {
        const auto group = groupOf(rest.front());
        const Draws now = membersOf(group, rest);
        const Draws before = membersOf(group, former);
        for (std::size_t i = 0; i < now.size(); ++i) {
            if (const DrawCommand* was = findPrevious(before, now, i, ticks)) {
                moves.push_back(
                    {static_cast<std::size_t>(now[i] - latest->draws.data()),
                     stepBetween(*was, *now[i]),
                     std::remainder(now[i]->angle - was->angle, 2 * std::numbers::pi_v<float>)});
            }
        }
        rest = rest.subspan(now.size());
    }
    previous.reset();
}

void Tween::interpolate(DisplayList& list, double lead) {
    constexpr float longestTurn = 0.7F;
    if (lead == 0) {
        return;
    }
    if (previous) {
        findMoves();
    }
    const float part = static_cast<float>(lead) / ticks;
    list.camera.x -= std::round(cameraStep.x * part);
    list.camera.y -= std::round(cameraStep.y * part);
    const std::vector<graft_vec2>& parallaxes = list.frame.parallaxes;
    const bool scrolls = !parallaxes.empty() && cameraStep != Vec2{};
    for (std::size_t i = 0; scrolls && i < list.draws.size(); ++i) {
        if (const std::size_t layer = list.draws[i]->parallax;
            layer != 0 && layer <= parallaxes.size()) {
            const Vec2 share = parallaxes[layer - 1];
            DrawCommand& draw = list.edit(i);
            draw.target.x -= layerBackBy(share.x, cameraStep.x, part);
            draw.target.y -= layerBackBy(share.y, cameraStep.y, part);
        }
    }
    for (const Move& move : moves) {
        // A frame may change with no tick, when a plugin is reloaded.
        if (move.draw < list.draws.size()) {
            DrawCommand& draw = list.edit(move.draw);
            const Vec2 camera = (draw.flags & GRAFT_DRAW_SCREEN) != 0 ? Vec2{} : cameraStep;
            draw.target.x -= backBy(move.step.x, camera.x, part);
            draw.target.y -= backBy(move.step.y, camera.y, part);
            draw.angle -= std::abs(move.turn) <= longestTurn * ticks ? move.turn * part : 0;
        }
    }
}

} // namespace graft::host
