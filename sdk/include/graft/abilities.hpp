// Behaviour that a type opts into by deriving from it, beside Gameobject. In each tick an object
// runs `update`, then Gravity, then TileCollision, then Sprite.
#pragma once

#include <graft/gameobject.hpp>
#include <graft/vocabulary.hpp>

namespace graft {

/// Pulls the object down. Without `TileCollision` it also moves the object by its velocity.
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

/// Moves the object by its velocity, across and then down, and stops it at solid tiles and the
/// level's sides. It cannot pass through a tile at any speed.
struct TileCollision {
    struct Contacts {
        float cornerCorrection = 0; ///< how far it may slide to clear a corner above it, in px
        bool dropThrough = false;   ///< falls through floors that are solid on top only
        bool ground = false;
        bool ceiling = false;
        bool wallLeft = false;
        bool wallRight = false;

        void apply(Body& body, float dt) {
            graft_move move{sizeof(graft_move), dropThrough ? std::uint32_t{GRAFT_MOVE_DROP} : 0U,
                            body.velocity * dt, cornerCorrection, 0};
            detail::host().move(reinterpret_cast<graft_body*>(&body), &move);
            ground = (move.blocked & sides::bottom) != 0;
            ceiling = (move.blocked & sides::top) != 0;
            wallLeft = (move.blocked & sides::left) != 0;
            wallRight = (move.blocked & sides::right) != 0;
            if (wallLeft || wallRight) {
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
};

/// Draws the type's animation `<state><Facing>`, or else `<state>`, centred on the bottom edge.
/// A change of state starts the new animation from its first frame.
struct Sprite {
    struct Playback {
        Name playing;
        float time = 0;
        Vec2 scale{1, 1};
        Color tint;
        bool visible = true;

        void advance(const Body& body, float dt) {
            time = playing == body.state ? time + dt : 0;
            playing = body.state;
        }

        void draw(const Body& body, std::int32_t layer) const {
            if (visible) {
                // A message or an overlap may have changed the state since `advance`.
                const graft_sprite command{sizeof(graft_sprite), layer, tint.rgba,
                                           playing == body.state ? time : 0, scale};
                detail::host().draw_sprite(&command);
            }
        }
    } sprite;
};

} // namespace graft
