// Behaviour that a type opts into by deriving from it, beside Gameobject. In each tick an object
// runs `update`, then Gravity, then TileCollision, then Solid, then Sprite.
#pragma once

#include <graft/gameobject.hpp>
#include <graft/vocabulary.hpp>

namespace graft {

/// Pulls the object down. It also moves the object by its velocity.
struct Gravity {
    struct Settings {
        float acceleration = 800; ///< px/s²
        float maxFall = 400;      ///< px/s
        float scale = 1;

        void apply(Gameobject& object, float dt) const {
            const float pull = object.stat(stats::gravity, acceleration * scale);
            const float cap = object.stat(stats::maxFall, maxFall);
            const float faster = object.velocity.y + pull * dt;
            object.velocity.y = faster > cap ? cap : faster; // a NaN stays, to be reported
        }
    } gravity;
};

/// Moves the object by its velocity, across and then down, and stops it at tiles, `Solid`
/// objects and the level's sides. It cannot pass through a tile at any speed.
struct TileCollision {
    struct Contacts {
        float cornerCorrection = 0; ///< how far it may slide to clear a corner above it, in px
        bool dropThrough = false;   ///< falls through floors that are solid on top only
        bool ground = false;
        bool ceiling = false;
        bool wallLeft = false;
        bool wallRight = false;
        Handle groundObject{}; ///< what it stands on, unless that is a tile
        Vec2 groundVelocity{}; ///< of that object
        Surface surface{};     ///< of what it stands on

        void apply(Body& body, float dt) {
            graft_move move{};
            move.size = sizeof move;
            move.flags = dropThrough ? std::uint32_t{GRAFT_MOVE_DROP} : 0U;
            move.by = (body.velocity + Vec2{ground ? surface.speed : 0, 0}) * dt;
            move.corner_correction = cornerCorrection;
            detail::host().move(reinterpret_cast<graft_body*>(&body), &move);
            ground = (move.blocked & sides::bottom) != 0;
            ceiling = (move.blocked & sides::top) != 0;
            wallLeft = (move.blocked & sides::left) != 0;
            wallRight = (move.blocked & sides::right) != 0;
            groundObject = Handle{move.ground};
            groundVelocity = move.ground_velocity;
            surface = {move.surface.grip, move.surface.speed};
            // A conveyor may press it against a wall that it is walking away from.
            if (body.velocity.x < 0 ? wallLeft : wallRight) {
                body.velocity.x = 0;
            }
            if (ground || ceiling) {
                body.velocity.y = 0;
            }
        }
    } collision;

    // What stopped the object in its last move.
    [[nodiscard]] bool onGround() const { return collision.ground; }
    [[nodiscard]] bool onCeiling() const { return collision.ceiling; }
    [[nodiscard]] bool onWall() const { return collision.wallLeft || collision.wallRight; }
    [[nodiscard]] bool onWall(Facing side) const {
        return side == Facing::left ? collision.wallLeft : collision.wallRight;
    }
    /// The speed that a moving floor or a conveyor lends to a jump from it.
    [[nodiscard]] Vec2 groundSpeed() const {
        return collision.groundVelocity + Vec2{collision.surface.speed, 0};
    }
};

/// Stops objects that have `TileCollision`, as a tile does. It moves by its velocity, and however
/// it moves in its update it carries what stands on it and pushes what is in its way. What it
/// pushes against something else is sent `Crushed`, if all four of its sides are solid.
struct Solid {
    struct Shape {
        std::uint32_t sides = sides::all; ///< `sides::none` turns it off
        Vec2 velocity{};                  ///< of its last move
        float grip = 1;
        float speed = 0; ///< see `Surface`

        void apply(const Body& body, Vec2 from, float dt) {
            velocity = (body.position.corner() - from) / dt;
            if (velocity != Vec2{} && sides != sides::none) {
                detail::host().carry(from);
            }
        }
    } solid;
};
static_assert(sizeof(Solid::Shape) == sizeof(graft_solid));

/// Draws the type's animation `<state><Facing>`, or else `<state>`, centred on the bottom edge.
/// A change of state starts the new animation from its first frame.
struct Sprite {
    struct Playback {
        Name playing;
        float time = 0;  ///< seconds into the animation; set it to pick a frame
        float speed = 1; ///< 0 holds the frame
        Vec2 scale{1, 1};
        Color tint;
        bool visible = true;

        void advance(const Body& body, float dt) {
            time = playing == body.state ? time + dt * speed : 0;
            playing = body.state;
        }

        void draw(const Body& body, std::int32_t layer) const {
            if (visible) {
                // A message or an overlap may have changed the state since `advance`.
                const graft_sprite command{sizeof(graft_sprite),
                                           0,
                                           layer,
                                           tint.rgba,
                                           playing == body.state ? time : 0,
                                           0,
                                           scale,
                                           nullptr};
                detail::host().draw_sprite(&command);
            }
        }
    } sprite;
};

} // namespace graft
