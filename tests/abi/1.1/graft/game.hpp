// Everything outside an object: input, other objects, tiles, flags and the level.
#pragma once

#include <graft/effects.hpp>
#include <graft/ext/saves.h>
#include <graft/handle.hpp>
#include <graft/lights.hpp>
#include <graft/math.hpp>
#include <graft/players.hpp>
#include <graft/scenes.hpp>
#include <graft/settings.hpp>

#include <initializer_list>

namespace graft {

/// One player's actions in this tick.
class Input {
public:
    explicit Input(std::uint32_t playerIndex) : player(playerIndex) {}

    [[nodiscard]] bool isHeld(Name action) const { return is(action, GRAFT_ACTION_HELD); }
    /// True for one tick for each press, however short.
    [[nodiscard]] bool isPressed(Name action) const { return is(action, GRAFT_ACTION_PRESSED); }
    /// -1, 0 or 1.
    [[nodiscard]] float axis(Name negative, Name positive) const {
        return (isHeld(positive) ? 1.F : 0.F) - (isHeld(negative) ? 1.F : 0.F);
    }

private:
    [[nodiscard]] bool is(Name action, std::uint32_t bit) const {
        return (detail::host().action(player, action) & bit) != 0;
    }

    std::uint32_t player;
};

/// The running object's own stream. Draw once per statement: compilers order arguments differently.
struct Random {
    [[nodiscard]] std::uint32_t bits() const { return detail::host().random(); }
    /// From 0 up to but not including `count`.
    [[nodiscard]] int below(int count) const {
        return static_cast<int>(std::int64_t{bits()} * count >> 32U);
    }
    [[nodiscard]] float between(float low, float high) const {
        return low + (high - low) * (static_cast<float>(bits() >> 8U) / 16777216.F);
    }
    [[nodiscard]] bool chance(float probability) const { return between(0, 1) < probability; }
};

/// A value for one of a spawned object's properties: `{"speed", 30}`.
struct Property : graft_property {
    template <class Number>
    requires std::is_arithmetic_v<Number> || std::is_enum_v<Number> Property(const char* key,
                                                                             Number number)
        : graft_property{key, GRAFT_FIELD_FLOAT, {}} {
        if constexpr (std::is_same_v<Number, bool>) {
            kind = GRAFT_FIELD_BOOL;
            value.boolean = number;
        } else {
            value.number = static_cast<double>(number);
        }
    }
    Property(const char* key, Name v) : graft_property{key, GRAFT_FIELD_NAME, {.text = v}} {}
    Property(const char* key, Vec2 v) : graft_property{key, GRAFT_FIELD_VEC2, {.vec2 = v}} {}
    Property(const char* key, Rect v) : graft_property{key, GRAFT_FIELD_RECT, {.rect = v}} {}
    Property(const char* key, Color v)
        : graft_property{key, GRAFT_FIELD_COLOR, {.color = v.rgba}} {}
    Property(const char* key, Handle v)
        : graft_property{key, GRAFT_FIELD_HANDLE, {.handle = v.raw()}} {}
};

/// How long a flag keeps its value.
enum class Scope : std::uint32_t {
    life = GRAFT_SCOPE_LIFE,   ///< until `startLife`
    level = GRAFT_SCOPE_LEVEL, ///< until the level is left or restarted
    save = GRAFT_SCOPE_SAVE,   ///< across levels; rewinding does not undo it
    savedState = 0x100         ///< across levels, but rewinding and restarting undo it
};

/// A set of a rectangle's sides.
namespace sides {
inline constexpr std::uint32_t none = 0;
inline constexpr std::uint32_t left = GRAFT_SIDE_LEFT;
inline constexpr std::uint32_t right = GRAFT_SIDE_RIGHT;
inline constexpr std::uint32_t top = GRAFT_SIDE_TOP;
inline constexpr std::uint32_t bottom = GRAFT_SIDE_BOTTOM;
inline constexpr std::uint32_t all = left | right | top | bottom;
} // namespace sides

struct TileInfo {
    Name type;           ///< empty for an empty cell, and outside the level
    std::uint32_t solid; ///< its solid `sides`
    bool isSlope;
};

struct RayHit {
    bool hit;
    Vec2 point;    ///< where the ray ended
    Vec2 normal;   ///< out of what it hit
    Handle object; ///< none for a tile

    explicit operator bool() const { return hit; }
};

class Game : public SceneCalls, public PlayerCalls {
public:
    /// In a callback of a hero or of a `PerPlayer` singleton, and in the handlers of the messages
    /// that it sends, player 0 stands for the player whose it is.
    [[nodiscard]] Input input(std::uint32_t player = 0) const { return Input{player}; }
    [[nodiscard]] Input inputOf(Handle hero) const { return Input{playerOf(hero)}; }
    /// A hero in the area whose player has pressed the action in this tick, if there is one.
    [[nodiscard]] Handle heroPressing(Name action, Rect area) const {
        for (const Handle hero : objectsIn(area, tags::player)) {
            if (inputOf(hero).isPressed(action)) {
                return hero;
            }
        }
        return {};
    }
    [[nodiscard]] Random random() const { return {}; }
    /// What the player has chosen for this plugin's settings.
    [[nodiscard]] detail::SettingReader settings() const { return {}; }

    /// Ticks since the level started, apart from those in which a plugin had paused it.
    [[nodiscard]] std::uint64_t tick() const { return level().tick; }
    /// Seconds since the level started.
    [[nodiscard]] float time() const { return static_cast<float>(tick()) / GRAFT_TICKS_PER_SECOND; }
    [[nodiscard]] Name levelName() const { return level().name; }
    /// Its file's name without the extension, such as `1-1-morning-orchard`, if the level is the
    /// game's, your plugin's, or that of one which yours depends on. Another mod's is `MOD/NAME`,
    /// and one of the game's that is named like one of yours is `graft/NAME`.
    [[nodiscard]] Name levelKey() const { return level().key; }
    [[nodiscard]] Vec2 cellSize() const { return level().cell_size; }
    [[nodiscard]] Rect bounds() const { return level().bounds; }
    /// Where the camera is in the level, and the screen's size. A zoom changes only `visibleArea`.
    [[nodiscard]] Rect view() const { return level().view; }
    [[nodiscard]] bool isFinished() const { return level().finished != 0; }

    void finishLevel() const { detail::host().finish_level(); }
    /// Leaves for another level when this tick ends. It is named as a level's `next` is.
    void goToLevel(const char* name) const { detail::host().go_to_level(name); }
    /// Clears the flags of life scope, and broadcasts `LifeStarted`. A hero that calls it while
    /// another player's is still up only goes down.
    void startLife() const { detail::host().start_life(); }
    /// A saved game that no longer fits its level or plugins goes on from the calling object.
    void reachCheckpoint() const { detail::host().reach_checkpoint(); }
    /// Points the camera at an object, from now on.
    void follow(Handle object) const { detail::host().follow(object.raw()); }
    /// Keeps the view inside `area` in this tick, or centred on it if it is smaller. The camera
    /// glides when that starts and when it stops.
    void confineCamera(Rect area) const { detail::host().confine_camera(area); }
    void shake(float pixels, float seconds = 0.25F) const { detail::host().shake(pixels, seconds); }
    /// Covers the view in a colour that dies away. The player may have turned flashes down.
    void flash(Color color = {}, float seconds = 0.25F) const {
        detail::lights().flash(color.rgba, seconds);
    }
    /// Covers the view by degrees, and keeps it so until `fadeIn` or the calling object's end.
    void fadeOut(float seconds = 0.5F, Color color = rgb(0x000000)) const {
        detail::lights().fade(color.rgba, seconds);
    }
    void fadeIn(float seconds = 0.5F) const { detail::lights().fade(0, seconds); }
    /// Holds the picture for a moment, at most 0.5 s, to give a hit weight. Play is the same.
    void freeze(float seconds = 0.06F) const { detail::host().freeze(seconds); }

    /// Plays `sounds/<name>` from the plugin's folder, or else from the game's.
    void playSound(const char* name, SoundStyle style = {}) const {
        const graft_sound sound{sizeof sound, 0, name, style.volume, style.pitch, {}};
        detail::host().play_sound(&sound);
    }
    /// The same from a place in the level: to one side, and fading out past the view's edges.
    void playSoundAt(Vec2 place, const char* name, SoundStyle style = {}) const {
        const graft_sound sound{sizeof sound, GRAFT_SOUND_PLACED, name,
                                style.volume, style.pitch,        place};
        detail::host().play_sound(&sound);
    }
    /// Loops `music/<name>` in place of the level's own music. The empty name is silence.
    void playMusic(const char* name) const { detail::host().play_music(name); }

    void emit(Vec2 center, const Particles& p) const {
        const auto count = static_cast<std::uint32_t>(p.count > 0 ? p.count : 0);
        const graft_particles recipe{sizeof recipe, count,     center,  p.color.rgba,
                                     p.layer,       p.speed,   p.angle, p.spread,
                                     p.gravity,     p.seconds, p.size};
        detail::host().emit(&recipe);
    }

    /// Makes an object of any plugin's type. It joins the world when the running phase of the tick
    /// ends, and first updates in the next tick. An unknown type gives a warning and no object.
    // NOLINTNEXTLINE(modernize-use-nodiscard)
    Handle spawn(Name type, Vec2 center, std::initializer_list<Property> properties = {}) const {
        return Handle{detail::host().spawn(type, center, properties.begin(),
                                           static_cast<std::uint32_t>(properties.size()))};
    }
    /// The same, with the middle of its bottom edge at `feet`.
    // NOLINTNEXTLINE(modernize-use-nodiscard)
    Handle spawnStanding(Name type, Vec2 feet,
                         std::initializer_list<Property> properties = {}) const {
        const Handle made = spawn(type, feet, properties);
        if (graft_body* body = detail::host().body(made.raw())) {
            body->position.y -= body->position.h / 2;
        }
        return made;
    }

    [[nodiscard]] Handles objects() const { return find({}, {}, nullptr); }
    [[nodiscard]] Handles objectsOfType(Name type) const { return find(type, {}, nullptr); }
    [[nodiscard]] Handles objectsTagged(Name tag) const { return find({}, tag, nullptr); }
    [[nodiscard]] Handles objectsIn(Rect area, Name tag = {}) const { return find({}, tag, &area); }
    /// The objects with `TileCollision` that stand on `solid`.
    [[nodiscard]] Handles ridersOf(Handle solid, Name tag = {}) const {
        return Handles{{sizeof(graft_query), Name{}, tag, nullptr, solid.raw()}};
    }

    /// The first solid side, slope or object with `tag` on the way, other than the calling object.
    [[nodiscard]] RayHit raycast(Vec2 from, Vec2 to, Name tag = {}) const {
        graft_ray ray{sizeof(graft_ray), from, to, tag, 0, 1, {}, 0};
        detail::host().raycast(&ray);
        return {ray.hit != 0, from + (to - from) * ray.fraction, ray.normal, Handle{ray.object}};
    }

    /// Delivers at once to every object that listens; each sees the changes of those before it.
    template <class Message> void broadcast(Message&& message) const {
        detail::send(nullptr, message);
    }

    /// 0 for a flag that is not set.
    [[nodiscard]] double flag(Name name) const { return detail::host().flag(name); }
    /// Broadcasts `FlagChanged` if the value is new.
    void setFlag(Name name, double value, Scope scope = Scope::level) const {
        if (scope == Scope::savedState) {
            detail::extension<graft_saves>(GRAFT_EXT_SAVES).mark_flag(name);
            scope = Scope::save;
        }
        detail::host().set_flag(name, value, static_cast<std::uint32_t>(scope));
    }

    [[nodiscard]] TileInfo tile(int column, int row) const {
        graft_tile_shape shape{sizeof(graft_tile_shape), 0, {}, 0, 0, {}};
        const Name type = detail::host().tile_at(column, row, &shape);
        return {type, shape.solid, shape.slope_left != 0 || shape.slope_right != 0};
    }
    [[nodiscard]] TileInfo tileAt(Vec2 point) const {
        const Vec2 cell = cellSize();
        return tile(cellIndex(point.x / cell.x), cellIndex(point.y / cell.y));
    }
    /// Puts a tile with default properties in a cell; the empty name clears it.
    void setTile(int column, int row, Name type) const {
        detail::host().set_tile(column, row, type);
    }

private:
    static int cellIndex(float cells) {
        return isInRange(cells) ? static_cast<int>(floor(cells)) : -1;
    }

    static graft_level level() {
        graft_level info{};
        info.size = sizeof info;
        detail::host().level(&info);
        return info;
    }

    static Handles find(Name type, Name tag, const graft_rect* area) {
        return Handles{{sizeof(graft_query), type, tag, area, 0}};
    }
};

/// The same as `Gameobject::game()`, for code outside an object.
[[nodiscard]] inline Game game() {
    return {};
}

} // namespace graft
