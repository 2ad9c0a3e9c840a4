// What happens to the window, as plain data.
#pragma once

#include "input/key_names.hpp"

#include <graft/abi.h>

#include <chrono>
#include <string>

namespace graft::host {

// NOLINTBEGIN(readability-redundant-member-init): so that members may be left out
struct WindowEvent {
    enum class Kind {
        closed, ///< `text` says why, unless the player did it
        focusLost,
        focusGained,
        resized,
        keyPressed, ///< a key, or a pad's button
        keyReleased,
        axisMoved,
        padPlugged,
        padUnplugged,
        mouseMoved,
        mousePressed,
        mouseReleased,
        wheelTurned,
        wheelTilted, ///< or a touchpad stroked sideways
        textEntered,
        keyLabelled ///< the keyboard's layout has `text` on `key`
    };
    static constexpr int keyboard = -1;

    Kind kind = Kind::closed;
    /// A key (`X`, `Num1`, `LeftShift`), a button (`PadA`, `MouseLeft`, `MouseRight`,
    /// `MouseMiddle`) or an axis (`StickX`, `DpadY`, `PadLeftTrigger`). A key that types is named
    /// by its place, as on a US keyboard, whatever the layout.
    std::string key{};
    int device = keyboard; ///< which the mouse counts as; or a pad's number, from 0
    /// Of an axis, -1 is left or up, and 1 is right or down; a trigger goes from 0 to 1. Of the
    /// wheel, the notches turned up or tilted left.
    float position = 0;
    graft_vec2 inWindow{}; ///< where the mouse is, in the window's pixels
    graft_vec2 inView{};   ///< the same in the view's pixels; it may be outside the view
    std::string text{};    ///< one printable character, in UTF-8
    PadModel model = PadModel::xbox360; ///< of a pad that was plugged in
};
// NOLINTEND(readability-redundant-member-init)

/// What a pad is asked to do. It stops by itself.
struct Rumble {
    int pad = 0;
    float strength = 0; ///< from 0 to 1
    std::chrono::milliseconds length{};
};

} // namespace graft::host
