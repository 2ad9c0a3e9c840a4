// Keys, from a window's messages.
#pragma once

#include "input/window_event.hpp"
#include "os/win32/api.hpp"

#include <deque>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace graft::host {

class Win32Keyboard {
public:
    /// Takes any message of the window's.
    void handle(const MSG& message);
    /// Call it once the waiting messages have been handled. Windows sends none for the first of
    /// two Shift keys to be let go.
    void checkShiftKeys();

    [[nodiscard]] bool hasEvents() const { return !events.empty(); }
    // As the SystemWindow's.
    [[nodiscard]] std::optional<WindowEvent> next();
    [[nodiscard]] std::vector<WindowEvent> newLabels();

private:
    void press(unsigned scanCode, const std::string& key, DWORD time);
    void release(unsigned scanCode);
    void undoControlOfAltGr(DWORD time);

    std::deque<WindowEvent> events;
    std::map<unsigned, std::string> down;  ///< by scan code, with the name that each was given
    std::optional<DWORD> controlPressedAt; ///< if the left Ctrl was the last key to go down
    HKL labelledLayout = nullptr;
};

} // namespace graft::host
