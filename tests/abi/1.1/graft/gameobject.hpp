// The base classes of everything in a level.
#pragma once

#include <graft/canvas.hpp>
#include <graft/game.hpp>

namespace graft {

template <class T> class Type;

enum class Facing : std::int32_t { left = -1, right = 1 };

/// The part of an object that the host reads. Snapshots keep it without being told.
struct Body {
    Rect position{0, 0, 16, 16};
    Vec2 velocity; ///< px/s; `Gravity` and `TileCollision` move the object by it
    Handle handle; ///< this object, as others refer to it; set after the constructor
    Name state = "idle";
    Facing facing = Facing::right;
    std::uint32_t hostFlags = 0;
};
static_assert(sizeof(Body) == sizeof(graft_body));

/// An entity. Derive from it, list what must last in `static void describe(Type<T>&)`, and add the
/// class in `GRAFT_PLUGIN`. The constructor only sets defaults and asks for textures.
class Gameobject : public Body {
public:
    Gameobject(const Gameobject&) = delete;
    Gameobject& operator=(const Gameobject&) = delete;
    virtual ~Gameobject() = 0;

    /// For a type with nothing to describe.
    template <class T> static void describe(Type<T>& /*type*/) {}

    /// Each tick; `dt` is always 1/60 s.
    virtual void update(float /*dt*/) {}
    /// May be skipped or repeated, so it changes nothing. A `Sprite` is drawn just before it.
    virtual void render(Canvas& /*canvas*/) const {}

    /// Fills caches, before `onSpawn` and after each restore. It may not change the world.
    virtual void onLoad() {}
    /// Once, when it has its place and properties and all the level's objects exist.
    virtual void onSpawn() {}
    virtual void onRemove() {}
    virtual void onTimer(Name /*timer*/) {}

    // Overriding any of these three puts the type in the spatial index.
    virtual void onEnter(Handle /*other*/) {}
    /// Each tick that it overlaps another indexed object, after all have moved.
    virtual void onOverlap(Handle /*other*/) {}
    /// `other` may be gone.
    virtual void onLeave(Handle /*other*/) {}

    [[nodiscard]] Game game() const { return {}; }
    /// Such as `demo.drifter`.
    [[nodiscard]] Name type() const { return handle.type(); }

    /// -1 or 1.
    [[nodiscard]] float direction() const { return static_cast<float>(facing); }
    /// Faces the way that `dx` points; 0 changes nothing.
    void face(float dx) {
        if (dx != 0) {
            facing = dx < 0 ? Facing::left : Facing::right;
        }
    }

    /// `base` with every modifier on this object's stat: (base + adds) * multipliers.
    [[nodiscard]] float stat(Name name, float base) const {
        const bool isModified = (hostFlags & GRAFT_BODY_MODIFIED) != 0;
        return isModified ? detail::host().stat(handle.raw(), name, base) : base;
    }

    /// It goes when the running phase of the tick ends.
    void remove() const { handle.remove(); }

protected:
    Gameobject() = default;

    /// Calls `onTimer` once, after `seconds`. Starting a running timer starts it over.
    static void startTimer(Name timer, float seconds) {
        detail::host().set_timer(timer, seconds < 0 ? 0 : seconds);
    }
    static void cancelTimer(Name timer) { detail::host().set_timer(timer, -1); }
};

inline Gameobject::~Gameobject() = default;

/// Every level has one of each, without placing it: a HUD, a rule, or a plugin's shared state.
class Singleton : public Gameobject {
protected:
    Singleton() = default;
};

/// A singleton of which each player has their own, from joining until leaving.
class PerPlayer : public Singleton {
public:
    [[nodiscard]] std::uint32_t player() const { return game().playerOf(handle); }
    [[nodiscard]] Handle hero() const { return game().heroOf(player()); }
    /// Whether a hero, such as the `who` of an `Intent`, is this player's.
    [[nodiscard]] bool owns(Handle who) const { return game().playerOf(who) == player(); }

protected:
    PerPlayer() = default;
};

struct Cell {
    int column;
    int row;
    Rect area;
};

/// How the top of a tile or of a solid object feels to what stands on it.
struct Surface {
    float grip = 1;  ///< ice has less; a walker multiplies its acceleration by it
    float speed = 0; ///< of a conveyor, in px/s to the right
};

/// A floor's heights at its cell's two edges, in fractions of the cell: `{0, 1}` rises to the
/// right.
struct Slope {
    float left = 0;
    float right = 0;
};

struct TileShape {
    std::uint32_t solid = sides::none; ///< the sides that stop a body coming from outside
    Rect touch{0, 0, 1, 1};            ///< where `onTouch` fires, in fractions of the cell
    Slope slope{};
    Surface surface{};
};

/// A stateless tile. One unchanging object serves every cell with the same properties; of
/// `Gameobject`'s callbacks it gets only `onLoad`. A tile with state is an ordinary object.
class Tile : public Gameobject {
public:
    /// Asked once, after the properties are set.
    [[nodiscard]] virtual TileShape shape() const { return {}; }
    virtual void renderCell(Canvas& canvas, Cell cell) const = 0;
    /// Each tick that an object with `TileCollision` is in the shape's `touch` area.
    virtual void onTouch(Cell /*cell*/, Handle /*other*/) const {}

protected:
    Tile() = default;
};

} // namespace graft
