#include "world/scenes/shot.hpp"

#include "world/objects/objects.hpp"

#include <graft/math.hpp>

#include <algorithm>

namespace graft::host {
namespace {

Vec2 nearestWhole(Vec2 point) {
    return {floor(point.x + 0.5F), floor(point.y + 0.5F)};
}

Rect playersView(const World& world) {
    return {world.camera.corner, world.viewSize()};
}

// The player's view may reach past a small level's edges, and a glide must be able to end there.
Rect allowedArea(const World& world) {
    const Rect level = world.grid.bounds();
    const Rect view = playersView(world);
    const Vec2 corner{std::min(level.x, view.x), std::min(level.y, view.y)};
    const Vec2 end{std::max(level.right(), view.right()), std::max(level.bottom(), view.bottom())};
    return {corner, end - corner};
}

// A view that is too tall stands on the area's bottom edge, since sky looks wrong underfoot.
Vec2 cornerInside(const Rect& view, const Rect& area) {
    const float x = view.w > area.w ? area.center().x - view.w / 2
                                    : clamp(view.x, area.x, area.right() - view.w);
    return {floor(x), floor(std::min(std::max(view.y, area.y), area.bottom() - view.h))};
}

Vec2 aimedCorner(const World& world, const Shot& shot) {
    const Rect own = playersView(world);
    const Vec2 size = own.size() / shot.zoom;
    const Vec2 point = shot.point ? nearestWhole(*shot.point) : own.center();
    const Vec2 pivot{clamp(point.x, own.x, own.right()), clamp(point.y, own.y, own.bottom())};
    const Vec2 corner =
        shot.isCentered ? point - size / 2 : pivot - (pivot - own.corner()) / shot.zoom;
    return cornerInside({nearestWhole(corner), size}, allowedArea(world));
}

// From 0 to 1, starting and ending slowly.
float glideProgress(const Shot& shot) {
    const float part = static_cast<float>(shot.ticksDone) / static_cast<float>(shot.ticks);
    return part * part * (3 - 2 * part);
}

bool isGliding(const Shot& shot) {
    return shot.ticksDone < shot.ticks;
}

[[gnu::noinline]] Vec2 shotCorner(const World& world, const Shot& shot) {
    const Vec2 aim = aimedCorner(world, shot);
    if (!isGliding(shot)) {
        return aim;
    }
    const Vec2 corner = Vec2{shot.fromCorner} + (aim - shot.fromCorner) * glideProgress(shot);
    // While the zoom changes, rounding would make the picture tremble.
    return shot.fromZoom == shot.zoom ? nearestWhole(corner) : corner;
}

void followSubject(World& world, Shot& shot) {
    const graft_handle subject = shot.isCentered ? shot.subject : world.camera.target;
    if (const Slot* slot = world.registry.find(subject);
        slot != nullptr && checkBody(world, *slot->type, subject, slot->body())) {
        // As it is drawn, so that it does not shimmer.
        const Rect box = slot->body().position;
        shot.point = nearestWhole(box.corner()) + nearestWhole(box.size() / 2);
    }
}

// Another object's shot is replaced whole, so that the caller gets none of its zoom or aim.
Shot nextShotOf(const World& world, graft_handle owner) {
    const std::optional<Shot>& shot = world.scene.shot;
    return shot && shot->owner == owner ? *shot : Shot{owner};
}

void startGlide(World& world, Shot next, std::uint32_t ticks) {
    next.fromCorner = visibleArea(world, false).corner();
    next.fromZoom = zoomOf(world);
    next.ticksDone = 0;
    next.ticks = ticks;
    followSubject(world, next);
    world.scene.shot = next;
}

float easedOffset(float shown, float wanted) {
    return approach(shown, wanted, abs(wanted - shown) / 16 + 0.25F);
}

// It shows nothing that the player's camera is kept from.
Vec2 limitedOffset(const World& world, const Rect& view, Vec2 offset) {
    const Rect limits = world.camera.limits;
    return {clamp(offset.x, std::min(limits.x - view.x, 0.F),
                  std::max(limits.right() - view.right(), 0.F)),
            clamp(offset.y, std::min(limits.y - view.y, 0.F),
                  std::max(limits.bottom() - view.bottom(), 0.F))};
}

// A camera that a level's edge holds back is ahead of its subject already, and needs less.
float offsetAlong(float asked, float subjectFromMiddle, float deadZoneReach, float viewLength) {
    constexpr float margin = 14;
    const float way = asked < 0 ? -1 : 1;
    const float behind = -way * subjectFromMiddle;
    const float most = std::min(abs(asked) + deadZoneReach, viewLength / 2 - margin) - behind;
    return way * clamp(most, 0, std::min(abs(asked), viewLength / 2));
}

bool isZoomInRange(float zoom) {
    return zoom >= Frame::leastZoom && zoom <= Frame::mostZoom;
}

} // namespace

void aimShot(World& world, graft_handle owner, graft_handle subject, Vec2 center,
             std::uint32_t ticks) {
    Shot next = nextShotOf(world, owner);
    const bool isSame = next.isCentered && next.subject == subject &&
                        (subject != 0 || Vec2{next.point.value_or(center)} == center);
    if (!isSame || ticks == 0) {
        next.isCentered = true;
        next.subject = subject;
        next.point = center;
        startGlide(world, next, ticks);
    }
}

void zoomShot(World& world, graft_handle owner, float zoom, std::uint32_t ticks) {
    // More than the largest view that a level may have would be more than its tiles may draw.
    constexpr float longestSide = 2048;
    const Vec2 size = world.viewSize();
    const float least = clamp(std::max(size.x, size.y) / longestSide, Frame::leastZoom, 1);
    zoom = clamp(zoom, least, Frame::mostZoom);
    Shot next = nextShotOf(world, owner);
    const bool isOwn = world.scene.shot && world.scene.shot->owner == owner;
    if (std::exchange(next.zoom, zoom) != zoom || !isOwn || ticks == 0) {
        startGlide(world, next, ticks);
    }
}

void releaseShot(World& world, graft_handle owner, std::uint32_t ticks) {
    if (world.scene.shot && world.scene.shot->owner == owner) {
        startGlide(world, {}, ticks);
    }
}

void advanceShot(World& world) {
    std::optional<Shot>& shot = world.scene.shot;
    if (!shot) {
        return;
    }
    if (shot->owner != 0 && world.registry.find(shot->owner) == nullptr) {
        startGlide(world, {}, GRAFT_TICKS_PER_SECOND / 2);
    }
    followSubject(world, *shot);
    shot->ticksDone += isGliding(*shot) ? 1 : 0;
    if (shot->owner == 0 && !isGliding(*shot)) {
        shot.reset();
    }
}

void advanceOffset(World& world) {
    SceneState& scene = world.scene;
    const Vec2 asked = std::exchange(scene.wantedOffset, {});
    if (asked == Vec2{} && scene.shownOffset == Vec2{}) {
        return;
    }
    const Rect view = playersView(world);
    const Slot* subject = world.registry.find(world.camera.target);
    const Vec2 apart =
        subject != nullptr ? Rect{subject->body().position}.center() - view.center() : Vec2{};
    const Rect zone = Camera::deadZone;
    const Vec2 wanted =
        scene.shot || !world.party.isSolo() || !isInRange(apart)
            ? Vec2{}
            : Vec2{offsetAlong(asked.x, apart.x, zone.right(), view.w),
                   offsetAlong(asked.y, apart.y, asked.y < 0 ? zone.bottom() : -zone.y, view.h)};
    scene.shownOffset = {easedOffset(scene.shownOffset.x, wanted.x),
                         easedOffset(scene.shownOffset.y, wanted.y)};
}

// The view's size changes evenly, as its corner does, so that a point can stay in its place.
float zoomOf(const World& world) {
    const std::optional<Shot>& shot = world.scene.shot;
    if (!shot || !isGliding(*shot) || shot->fromZoom == shot->zoom) {
        return shot ? shot->zoom : 1;
    }
    const float from = 1 / shot->fromZoom;
    return clamp(1 / (from + (1 / shot->zoom - from) * glideProgress(*shot)), Frame::leastZoom,
                 Frame::mostZoom);
}

Rect visibleArea(const World& world, bool isShown) {
    const SceneState& scene = world.scene;
    const Rect view = scene.shot
                          ? Rect{shotCorner(world, *scene.shot), world.viewSize() / zoomOf(world)}
                          : playersView(world);
    return isShown && scene.shownOffset != Vec2{}
               ? view + nearestWhole(limitedOffset(world, view, scene.shownOffset))
               : view;
}

Rect unzoomedView(const World& world) {
    const Rect visible = world.view();
    if (!world.scene.shot || world.viewOverride || visible.size() == world.viewSize()) [[likely]] {
        return visible;
    }
    const Vec2 size = world.viewSize();
    return {cornerInside({nearestWhole(visible.center() - size / 2), size}, allowedArea(world)),
            size};
}

std::string captureOffset(const World& world) {
    const Vec2 offset = world.scene.shownOffset;
    return offset != Vec2{} ? wire::encode(graft_vec2{offset}) : std::string{};
}

void restoreOffset(World& world, std::string_view bytes) {
    world.scene.shownOffset = wire::decode<graft_vec2>(bytes);
    wire::Reader::require(isInRange(world.scene.shownOffset));
}

std::string captureShot(const World& world) {
    return world.scene.shot ? wire::encode(*world.scene.shot) : std::string{};
}

void restoreShot(World& world, std::string_view bytes) {
    const auto shot = wire::decode<Shot>(bytes);
    // The centre of a body that is in range may be somewhat outside it.
    const Vec2 point = Vec2{shot.point.value_or(graft_vec2{})} / 2;
    wire::Reader::require(isInRange(point) && isInRange(Vec2{shot.fromCorner} / 2) &&
                          isZoomInRange(shot.zoom) && isZoomInRange(shot.fromZoom));
    world.scene.shot = shot;
}

} // namespace graft::host
