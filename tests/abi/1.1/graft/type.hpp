// What a type says about itself in `describe`.
#pragma once

#include <graft/detail/callbacks.hpp>
#include <graft/ext/saves.h>
#include <graft/ext/sheets.h>

#include <initializer_list>

namespace graft {

/// Types update by phase, then by name. Any number between these will do as well.
namespace phases {
inline constexpr int early = -100;
inline constexpr int normal = 0;
inline constexpr int late = 100;
} // namespace phases

/// The name of one value of an enum: `{"angry", Mood::angry}`.
template <class Enum> struct Choice : graft_choice {
    Choice(const char* label, Enum choice)
        : graft_choice{label, static_cast<std::int64_t>(choice)} {}
};

enum class Repeat : std::uint32_t { loop = 0, once = GRAFT_ANIMATION_ONCE };

namespace detail {

template <class V> using Choices = std::initializer_list<Choice<typename FieldTraits<V>::Item>>;

// Only for their types: the message that a handler takes.
template <class Owner, class Message> Message messageOf(void (Owner::*)(Message));
template <class Owner, class Message> Message messageOf(void (Owner::*)(Message) const);
void messageOf(...);

} // namespace detail

template <class T> class Type {
public:
    /// A field that a level may set, and that snapshots keep.
    template <class V, class Owner>
    void property(const char* name, V Owner::*member, const char* help = nullptr) {
        add<V>(GRAFT_ROLE_PROPERTY, name, detail::offsetIn<T>(member), help);
    }

    /// A property of an enum type, which levels and snapshots give by name.
    template <class V, class Owner>
    void property(const char* name, V Owner::*member, detail::Choices<V> choices,
                  const char* help = nullptr) {
        add<V>(GRAFT_ROLE_PROPERTY, name, detail::offsetIn<T>(member), help, choices);
    }

    /// A field that snapshots keep. A member that is not described is a cache, and may be reset.
    template <class V, class Owner>
    void state(const char* name, V Owner::*member, detail::Choices<V> choices = {}) {
        add<V>(GRAFT_ROLE_STATE, name, detail::offsetIn<T>(member), nullptr, choices);
    }

    /// A field of a `Singleton` that outlasts the level, and that rewinding leaves alone. Its value
    /// is kept even while the plugin is absent or no longer describes it.
    template <class V, class Owner>
    void saved(const char* name, V Owner::*member, detail::Choices<V> choices = {}) {
        static_assert(detail::has<T, Singleton>, "only a graft::Singleton can have saved fields");
        static_assert(!std::is_same_v<typename detail::FieldTraits<V>::Item, Handle>,
                      "a Handle means nothing in another level: save its stableName()");
        add<V>(GRAFT_ROLE_SAVED, name, detail::offsetIn<T>(member), nullptr, choices);
    }

    /// The same, except that rewinding and restarting undo changes to it. Use it for whatever is
    /// bought or earned in play.
    template <class V, class Owner>
    void savedState(const char* name, V Owner::*member, detail::Choices<V> choices = {}) {
        saved(name, member, choices);
        detail::extension<graft_saves>(GRAFT_EXT_SAVES).mark_field(name);
    }

    /// Levels, snapshots and saves may still call this type `name`, or `plugin.name`.
    void formerly(const char* name) { detail::host().add_former_name(nullptr, name); }
    /// They may still call a field, described above, by an older name.
    void formerly(const char* field, const char* name) {
        detail::host().add_former_name(field, name);
    }

    /// Listens for the message that `Handler` takes: `type.on<&Walker::onStomp>()`.
    template <auto Handler> void on() {
        using Message = std::remove_cvref_t<decltype(detail::messageOf(Handler))>;
        static_assert(
            requires { Name(Message::name); },
            "a handler is a member such as: void onHurt(graft::Hurt& message)");
        static_assert(std::is_trivially_copyable_v<Message>,
                      "a message must be plain data: use graft::Name for text");
        hearsImpulses = hearsImpulses || std::is_same_v<Message, Impulse>;
        hearsTeleports = hearsTeleports || std::is_same_v<Message, Teleport>;
        detail::host().add_handler(Message::name,
                                   detail::Callbacks<T>::template message<Handler, Message>);
    }

    /// A label that others can test and search for. It puts the type in the spatial index.
    void tag(Name name) {
        detail::host().add_tag(name);
        indexed();
    }

    /// `name` is `<state>Left`, `<state>Right`, or `<state>` for both.
    void animation(const char* name, Texture texture, std::initializer_list<Rect> frames,
                   float frameTime = 0.1F, Repeat repeat = Repeat::loop) {
        const graft_animation animation = animationOf(name, texture, frames, frameTime, repeat);
        detail::host().add_animation(&animation);
    }

    /// The same, with a time in seconds for each frame.
    void timedAnimation(const char* name, Texture texture, std::initializer_list<Rect> frames,
                        std::initializer_list<float> seconds, Repeat repeat = Repeat::loop) {
        const graft_animation animation = animationOf(name, texture, frames, 0, repeat);
        sheets().add_timed_animation(&animation, seconds.begin(),
                                     static_cast<std::uint32_t>(seconds.size()));
    }

    /// Each tag of an Aseprite sheet, which faces right, becomes the animations of the state that
    /// it is named for. `path` is of the exported JSON, in the plugin's folder.
    void sheet(const char* path) { sheets().add_sheet(path, nullptr, nullptr); }
    /// Only one tag, as the animation `name`.
    void sheetAnimation(const char* name, const char* path, const char* tag) {
        sheets().add_sheet(path, tag, name);
    }

    /// Reuses an earlier animation. `animation("walkLeft", "reverseWalkRight")` mirrors it.
    void animation(const char* name, const char* source) {
        const graft_animation alias{sizeof(graft_animation), 0, name, source, nullptr, 0, 0, 0, 0};
        detail::host().add_animation(&alias);
    }

    /// One line for level designers.
    void help(const char* text) { table.help = text; }
    /// Lets others overlap it, though it has no tag or overlap callback of its own.
    void indexed() { table.traits |= GRAFT_TYPE_INDEXED; }
    /// The game pauses if a level loses this type, as it would the hero or the ground.
    void essential() { table.traits |= GRAFT_TYPE_ESSENTIAL; }
    /// For a tile whose look depends only on the level's tiles. The game keeps what it draws.
    void still() { table.traits |= GRAFT_TYPE_STILL; }
    void phase(int order) { table.phase = order; }
    void layer(int order) { table.layer = order; }
    /// How far past its rectangle it draws: 64 px unless set, 16 for a tile. It is not asked to
    /// render while further than that from the view.
    void drawMargin(float pixels) { table.draw_margin = pixels; }
    void alwaysDrawn() { drawMargin(GRAFT_COORDINATE_LIMIT); }

private:
    friend class Plugin;

    Type() { describeAbilities(); }

    void finish(const char* name) {
        table.name = name;
        if constexpr (detail::has<T, PerPlayer>) {
            detail::playerCalls().mark_per_player();
        }
        // Nothing would ever stop a thrown wall.
        constexpr bool isRooted = detail::has<T, Solid> && !detail::has<T, Gravity>;
        const bool isLoose = table.kind == GRAFT_KIND_OBJECT && !isRooted;
        if (isLoose && !hearsImpulses) {
            detail::host().add_handler(Impulse::name, detail::Callbacks<T>::impulse);
        }
        if (isLoose && !hearsTeleports) {
            detail::host().add_handler(Teleport::name, detail::Callbacks<T>::teleport);
        }
    }

    template <class V>
    static void add(std::uint32_t role, const char* name, std::uint32_t offset, const char* help,
                    detail::Choices<V> choices = {}) {
        graft_field field = detail::makeField<V>(role, name, offset, help);
        field.choices = choices.begin();
        field.choice_count = static_cast<std::uint32_t>(choices.size());
        detail::host().add_field(&field);
    }

    /// A member of an ability. With help it is a property, and without it state.
    template <class Ability, class Part, class V>
    static void addPart(const char* name, Part Ability::*part, V Part::*member,
                        const char* help = nullptr) {
        add<V>(help != nullptr ? GRAFT_ROLE_PROPERTY : GRAFT_ROLE_STATE, name,
               detail::offsetIn<T>(part) + detail::offsetIn<Part>(member), help);
    }

    static void describeAbilities() {
        if constexpr (detail::has<T, Gravity>) {
            using Part = Gravity::Settings;
            constexpr auto part = &Gravity::gravity;
            addPart("gravity.acceleration", part, &Part::acceleration, "px/s²");
            addPart("gravity.maxFall", part, &Part::maxFall, "The fastest fall, in px/s");
            addPart("gravity.scale", part, &Part::scale, "Multiplies the acceleration");
        }
        if constexpr (detail::has<T, TileCollision>) {
            using Part = TileCollision::Contacts;
            constexpr auto part = &TileCollision::collision;
            addPart("collision.cornerCorrection", part, &Part::cornerCorrection,
                    "How far it slides to clear a corner above it, in px");
            addPart("collision.dropThrough", part, &Part::dropThrough);
            addPart("collision.ground", part, &Part::ground);
            addPart("collision.ceiling", part, &Part::ceiling);
            addPart("collision.wallLeft", part, &Part::wallLeft);
            addPart("collision.wallRight", part, &Part::wallRight);
            addPart("collision.groundObject", part, &Part::groundObject);
            addPart("collision.groundVelocity", part, &Part::groundVelocity);
            const std::uint32_t surface =
                detail::offsetIn<T>(part) + detail::offsetIn<Part>(&Part::surface);
            add<float>(GRAFT_ROLE_STATE, "collision.grip", surface + offsetof(Surface, grip),
                       nullptr);
            add<float>(GRAFT_ROLE_STATE, "collision.speed", surface + offsetof(Surface, speed),
                       nullptr);
        }
        if constexpr (detail::has<T, Solid>) {
            using Part = Solid::Shape;
            constexpr auto part = &Solid::solid;
            addPart("solid.sides", part, &Part::sides,
                    "The sum of: left 1, right 2, top 4, bottom 8");
            addPart("solid.velocity", part, &Part::velocity);
            addPart("solid.grip", part, &Part::grip, "1 is ordinary ground, and ice is less");
            addPart("solid.speed", part, &Part::speed, "Of a conveyor, in px/s to the right");
        }
        if constexpr (detail::has<T, Sprite>) {
            using Part = Sprite::Playback;
            constexpr auto part = &Sprite::sprite;
            addPart("sprite.playing", part, &Part::playing);
            addPart("sprite.time", part, &Part::time);
            addPart("sprite.speed", part, &Part::speed, "Of the animation; 0 holds the frame");
            addPart("sprite.scale", part, &Part::scale, "Stretches the picture from its feet");
            addPart("sprite.tint", part, &Part::tint, "Multiplies the picture's colours");
            addPart("sprite.visible", part, &Part::visible, "Whether the picture is drawn");
        }
    }

    static const graft_sheets& sheets() {
        return detail::extension<graft_sheets>(GRAFT_EXT_SHEETS);
    }

    static graft_animation animationOf(const char* name, Texture texture,
                                       std::initializer_list<Rect> frames, float frameTime,
                                       Repeat repeat) {
        return {sizeof(graft_animation),
                texture.image,
                name,
                nullptr,
                frames.begin(),
                static_cast<std::uint32_t>(frames.size()),
                frameTime,
                static_cast<std::uint32_t>(repeat),
                0};
    }

    graft_type table = detail::Callbacks<T>::table();
    bool hearsImpulses = false;
    bool hearsTeleports = false;
};

} // namespace graft
