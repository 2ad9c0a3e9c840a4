// A grub with spines.
#pragma once

#include "grub_art.hpp"
#include "light.hpp"

#include <graft/graft.hpp>

namespace orchard::caves {

class Grub final : public graft::Gameobject {
public:
    static void describe(graft::Type<Grub>& type) {
        type.help("Crawls round the tiles that it touches: floors, walls and ceilings. It cannot "
                  "be stomped, but a thrown crate knocks it off.");
        type.tag(graft::tags::enemy);
        type.property("speed", &Grub::speed, "px/s");
        type.property("clockwise", &Grub::clockwise, "Whether it goes right on a floor");
        type.state("home", &Grub::home);
        type.state("corner", &Grub::corner);
        type.state("heading", &Grub::heading);
        type.state("crawled", &Grub::crawled);
        type.on<&Grub::onStomp>();
        type.on<&Grub::onImpulse>();
        type.on<&Grub::onLifeStarted>();
    }

    Grub() { position = {0, 0, 10, 10}; }

    void onLoad() override { light.load(); }

    void onSpawn() override {
        home = position.center();
        restart();
    }

    void update(float dt) override {
        if (state != "crawl") {
            return;
        }
        const float side = game().cellSize().x;
        crawled += graft::clamp(speed * dt, 0, side / 2);
        if (crawled >= side) {
            crawled -= side;
            corner += heading * side;
            heading = nextHeading(corner, heading);
        }
        const graft::Vec2 before = position.center();
        place();
        velocity = (position.center() - before) / dt;
    }

    void onOverlap(graft::Handle other) override {
        if (other.hasTag(graft::tags::player)) {
            other.send(graft::Hurt{.by = handle});
        }
    }

    void render(graft::Canvas& canvas) const override {
        const graft::Vec2 out = outward(heading);
        const bool isOnWall = heading.x == 0;
        const graft::Rect picture =
            grubArt.frame(static_cast<int>(crawled / 2) % 4, isOnWall ? 1 : 0);
        graft::Rect area = picture;
        area.setCenter(position.center() + out * (picture.h - position.h) / 2);
        light.draw(canvas, position.center(), 22, faded(colors::gold, 36));
        canvas.draw(texture, picture, area,
                    {.flipX = isOnWall ? out.x > 0 : heading.x < 0,
                     .flipY = isOnWall ? heading.y < 0 : out.y > 0});
    }

private:
    /// Away from what it clings to when it goes along `way`.
    [[nodiscard]] graft::Vec2 outward(graft::Vec2 way) const {
        return graft::Vec2{way.y, -way.x} * (clockwise ? 1 : -1);
    }

    [[nodiscard]] bool isGround(graft::Vec2 from, graft::Vec2 diagonal) const {
        const graft::Vec2 point = from + diagonal;
        return game().tileAt(point).solid == graft::sides::all || !game().bounds().contains(point);
    }

    /// At a corner of the grid: up a wall that is in its way, on along the ground, or round its
    /// end.
    [[nodiscard]] graft::Vec2 nextHeading(graft::Vec2 at, graft::Vec2 way) const {
        const graft::Vec2 out = outward(way);
        if (isGround(at, way + out)) {
            return out;
        }
        return isGround(at, way - out) ? way : -out;
    }

    /// Its feet follow the grid's lines. Its body leans into each turn, so that it never jumps.
    void place() {
        const float side = game().cellSize().x;
        const float radius = position.h / 2;
        const graft::Vec2 out = outward(heading);
        const bool isNearEnd = crawled > side / 2;
        const graft::Vec2 toEnd = isNearEnd ? heading : -heading;
        const graft::Vec2 end = isNearEnd ? corner + heading * side : corner;
        const float left = isNearEnd ? side - crawled : crawled;
        float back = left;
        if (isGround(end, toEnd + out)) {
            back = radius + left * (1 - 2 * radius / side);
        } else if (!isGround(end, toEnd - out)) {
            back = left * (1 + 2 * radius / side) - radius;
        }
        position.setCenter(end - toEnd * back + out * radius);
    }

    /// It takes hold of the first side of its cell that has ground: floor, ceiling, then walls.
    void restart() {
        const graft::Vec2 cell = game().cellSize();
        const graft::Vec2 middle{(graft::floor(home.x / cell.x) + 0.5F) * cell.x,
                                 (graft::floor(home.y / cell.y) + 0.5F) * cell.y};
        state = "idle";
        velocity = {};
        for (const graft::Vec2 out : {graft::Vec2{0, -1}, {0, 1}, {1, 0}, {-1, 0}}) {
            if (isGround(middle, -out * cell.x)) {
                state = "crawl";
                heading = -outward(out);
                corner = middle - (out + heading) * cell.x / 2;
                crawled = cell.x / 2;
                place();
                return;
            }
        }
    }

    void onStomp(graft::Stomp& stomp) {
        if (!stomp.by.hasTag(graft::tags::player)) {
            stomp.stomped = true;
            game().playSoundAt(position.center(), "stomp");
            game().emit(position.center(), {.color = colors::gold, .count = 12, .gravity = 300});
            remove();
        }
    }

    /// It holds on.
    void onImpulse(const graft::Impulse& /*message*/) const {}

    void onLifeStarted(const graft::LifeStarted& /*message*/) { restart(); }

    float speed = 28;
    bool clockwise = true;
    graft::Vec2 home;
    graft::Vec2 corner;        ///< of the grid, the last that it passed
    graft::Vec2 heading{1, 0}; ///< along one of the grid's lines
    float crawled = 0;         ///< since that corner, in px
    graft::Texture texture = grubArt.texture();
    Light light;
};

} // namespace orchard::caves
