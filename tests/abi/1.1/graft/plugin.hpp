// A plugin's entry point.
#pragma once

#include <graft/ext/actions.h>
#include <graft/settings.hpp>
#include <graft/type.hpp>

#include <initializer_list>

// graft_add_plugin writes this header. Without it, a plugin is named after its file.
#if __has_include(<graft_manifest.h>)
#include <graft_manifest.h>
#else
#define GRAFT_MANIFEST ""
#endif

namespace graft {

namespace detail {

template <class T, class... Bases>
inline constexpr bool hidesAny = ((has<T, Bases> && !std::is_convertible_v<T*, Bases*>) || ...);

// Without `override`, a callback with other parameters would compile, and never be called. A
// private or overloaded one cannot be looked at.

// NOLINTBEGIN(*-macro-usage, bugprone-macro-parentheses)
#define GRAFT_CHECK_CALLBACK(Result, function, signature)                                          \
    if constexpr (requires { &T::function; }) {                                                    \
        static_assert(std::is_convertible_v<decltype(&T::function), Result(T::*) signature>,       \
                      #function " must be: " #Result " " #function #signature " override");        \
    }
// NOLINTEND(*-macro-usage, bugprone-macro-parentheses)

template <class T> constexpr void checkCallbacks() {
    GRAFT_CHECK_CALLBACK(void, update, (float dt))
    GRAFT_CHECK_CALLBACK(void, render, (graft::Canvas & canvas) const)
    GRAFT_CHECK_CALLBACK(void, onLoad, ())
    GRAFT_CHECK_CALLBACK(void, onSpawn, ())
    GRAFT_CHECK_CALLBACK(void, onRemove, ())
    GRAFT_CHECK_CALLBACK(void, onTimer, (graft::Name timer))
    GRAFT_CHECK_CALLBACK(void, onEnter, (graft::Handle other))
    GRAFT_CHECK_CALLBACK(void, onOverlap, (graft::Handle other))
    GRAFT_CHECK_CALLBACK(void, onLeave, (graft::Handle other))
    if constexpr (has<T, Tile>) {
        GRAFT_CHECK_CALLBACK(graft::TileShape, shape, () const)
        GRAFT_CHECK_CALLBACK(void, onTouch, (graft::Cell cell, graft::Handle other) const)
        static_assert(
            !Callbacks<T>::updates,
            "a graft::Tile has no update or abilities: a tile that changes is a Gameobject");
    }
}

#undef GRAFT_CHECK_CALLBACK

} // namespace detail

class Plugin {
public:
    explicit Plugin(const graft_host* host) { detail::hostTable = host; }

    /// Adds the type `<plugin>.<name>`.
    template <class T> void add(const char* name) {
        constexpr bool isGameobject = std::is_convertible_v<T*, Gameobject*>;
        static_assert(isGameobject, "a type must derive publicly from graft::Gameobject");
        static_assert(!isGameobject || std::is_default_constructible_v<T>,
                      "a type needs a public default constructor, and cannot be abstract");
        constexpr bool isDescribed = requires(Type<T> & type) {
            T::describe(type);
        };
        static_assert(
            !isGameobject || isDescribed,
            "describe must be: static void describe(graft::Type<YourClass>&), and public");
        constexpr bool hasHiddenAbility =
            detail::hidesAny<T, Gravity, TileCollision, Solid, Sprite>;
        static_assert(!hasHiddenAbility, "a type must derive publicly from each ability");
        if constexpr (isGameobject && std::is_default_constructible_v<T> && isDescribed &&
                      !hasHiddenAbility) {
            detail::checkCallbacks<T>();
            Type<T> type;
            T::describe(type);
            type.finish(name);
            detail::registrationOf<T> = {detail::host().add_type(&type.table),
                                         type.table.body_offset};
        }
    }

    /// Declares an input action, such as `action("dash", "X PadX")`.
    void action(Name name, const char* defaultKeys) {
        detail::host().add_action(name, defaultKeys);
    }
    /// The same, with the words that the controls screen shows for it.
    void action(Name name, const char* defaultKeys, const char* label) {
        detail::extension<graft_actions>(GRAFT_EXT_ACTIONS).add(name, defaultKeys, label);
    }

    /// Declares a setting that is on or off, which `game().settings().isOn(name)` reads.
    void switchSetting(const char* name, bool isOn, const char* label = "", const char* help = "") {
        graft_setting setting = settingOf(GRAFT_SETTING_SWITCH, name, label, help);
        setting.default_number = isOn ? 1 : 0;
        detail::settingCalls().add(&setting);
    }
    /// Such as `numberSetting("lives", 3, {1, 9}, "Lives")`.
    void numberSetting(const char* name, double initial, detail::SettingRange range,
                       const char* label = "", const char* help = "") {
        graft_setting setting = settingOf(GRAFT_SETTING_NUMBER, name, label, help);
        setting.default_number = initial;
        setting.least = range.least;
        setting.most = range.most;
        setting.step = range.step;
        detail::settingCalls().add(&setting);
    }
    /// Such as `choiceSetting("boss", "fair", {"easy", "fair", "hard"}, "The boss")`.
    void choiceSetting(const char* name, const char* initial,
                       std::initializer_list<detail::SettingChoice> choices, const char* label = "",
                       const char* help = "") {
        graft_setting setting = settingOf(GRAFT_SETTING_CHOICE, name, label, help);
        setting.default_choice = initial;
        setting.choices = choices.begin();
        setting.choice_count = static_cast<std::uint32_t>(choices.size());
        detail::settingCalls().add(&setting);
    }

private:
    static graft_setting settingOf(std::uint32_t kind, const char* name, const char* label,
                                   const char* help) {
        return {sizeof(graft_setting), kind, name, label, help, 0, 0, 0, 0, nullptr, nullptr, 0, 0};
    }
};

} // namespace graft

/// Once in each plugin: `GRAFT_PLUGIN(plugin) { plugin.add<Drifter>("drifter"); }`
// NOLINTBEGIN(bugprone-macro-parentheses, bugprone-exception-escape)
#define GRAFT_PLUGIN(parameter)                                                                    \
    static void graftAddTypes(::graft::Plugin&);                                                   \
    static void graftRegister(const graft_host* host) noexcept {                                   \
        ::graft::Plugin plugin{host};                                                              \
        graftAddTypes(plugin);                                                                     \
    }                                                                                              \
    GRAFT_DEFINE_PLUGIN(GRAFT_MANIFEST, graftRegister);                                            \
    static void graftAddTypes([[maybe_unused]] ::graft::Plugin& parameter)
// NOLINTEND(bugprone-macro-parentheses, bugprone-exception-escape)
