// How one screen asks for another.
#pragma once

#include <optional>
#include <utility>

namespace graft::host {

enum class StateId {
    title,
    play,
    pause,
    finished,
    failure,
    levels,
    options,
    controls,
    assist,
    mods,
    trust,          ///< whether mods may run with no sandbox
    continueNotice, ///< Continue could not go on exactly where the player quit
    levelError,     ///< a level would not open
    ending,
    modAbout,
    modSettings,
    slots,
    deleteSlot,
    credits,
    browse,  ///< the catalogues' mods
    listing, ///< one of them
    modFilter,
    modSearch,
    catalogs,
    addCatalog,
    modChange, ///< an install, an update or a removal
    editor,
    together,
    lobby,
    invitation, ///< where one is pasted
    relay
};

struct StateChange {
    enum class Kind { replace, open, close };
    Kind kind = Kind::replace;
    StateId state = StateId::title;
};

/// Requests take effect between frames, so that no screen is destroyed while it runs.
class Navigator {
public:
    /// Replaces all screens.
    void goTo(StateId state) { change = {StateChange::Kind::replace, state}; }
    /// Opens a screen on top of the present one.
    void open(StateId state) { change = {StateChange::Kind::open, state}; }
    void close() { change = {StateChange::Kind::close}; }
    void quit() { isQuitting = true; }

    [[nodiscard]] bool hasChange() const { return change.has_value(); }
    [[nodiscard]] bool wantsToQuit() const { return isQuitting; }
    [[nodiscard]] std::optional<StateChange> takeChange() {
        if (change && change->kind == StateChange::Kind::replace) {
            replaced = std::exchange(bottom, change->state);
        }
        return std::exchange(change, std::nullopt);
    }

    /// The screen that the last `goTo` replaced.
    [[nodiscard]] StateId cameFrom() const { return replaced; }

    /// The pause screen says so if it was an unplugged gamepad that opened it.
    void setPausedForPad(bool isSo) { isForPad = isSo; }
    [[nodiscard]] bool isPausedForPad() const { return isForPad; }

private:
    std::optional<StateChange> change;
    StateId bottom = StateId::title;
    StateId replaced = StateId::title;
    bool isForPad = false;
    bool isQuitting = false;
};

} // namespace graft::host
