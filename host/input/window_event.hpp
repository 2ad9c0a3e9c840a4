// What happens to the window, as plain data.
#pragma once

#include <string>

namespace graft::host {

struct WindowEvent {
    enum class Kind {
        closed,
        focusLost,
        focusGained,
        resized,
        keyPressed, ///< a key, or a pad's button
        keyReleased,
        axisMoved,
        padUnplugged
    };
    static constexpr int keyboard = -1;

    Kind kind = Kind::closed;
    /// A key (`X`, `Num1`, `LeftShift`), a button (`PadA`) or an axis (`StickX`, `DpadY`).
    std::string key{};     // NOLINT(readability-redundant-member-init): so that it may be left out
    int device = keyboard; ///< or a pad's number, from 0
    float position = 0;    ///< of an axis: -1 is left or up, and 1 is right or down
};

} // namespace graft::host
