// What SFML cannot do with its window, or not well enough: see the folders `x11` and `win32`.
#pragma once

#include "backend/window/window.hpp"

#include <vector>

namespace sf {
class RenderWindow;
} // namespace sf

namespace graft::host {

/// It must outlive SFML's window.
class SystemWindow {
public:
    SystemWindow() = default;
    SystemWindow(const SystemWindow&) = delete;
    SystemWindow& operator=(const SystemWindow&) = delete;
    virtual ~SystemWindow() = default;

    /// Takes in what the system has sent. False if `nextKey` has nothing to give.
    [[nodiscard]] virtual bool receive() = 0;
    /// The next press or release, but no repeat. Its `key` is empty if the game has no name for it.
    /// SFML's own would not do: 2.5 does not know where a key is, and later versions on X11 drop
    /// every press of a key that an input method has once swallowed.
    [[nodiscard]] virtual std::optional<WindowEvent> nextKey() = 0;
    /// A `keyLabelled` event for each key that types, at the first call and for a new layout.
    [[nodiscard]] virtual std::vector<WindowEvent> newLabels() = 0;

    // As the Window's.
    virtual void setMode(WindowMode mode) = 0;
    virtual void setIcon(const Picture& icon) = 0;
    virtual void keepAwake(bool isWanted, const Folders& folders) = 0;
    [[nodiscard]] virtual unsigned largestScale() const = 0;
    [[nodiscard]] virtual unsigned pixelScale(unsigned scale) const { return scale; }
    /// Nothing, if the system does not know it.
    [[nodiscard]] virtual std::optional<double> refreshRate() = 0;

    /// Why the window can no longer be used. Empty while it can.
    [[nodiscard]] virtual std::string loss() const { return {}; }
    /// Does nothing after a loss, and breaks off at one.
    virtual void drawUntilLoss(const std::function<void()>& draw) { draw(); }
    /// Lets the process end after a loss, with the window never closed.
    virtual void abandon() {}
};

/// Throws an Error that gives the cause, and mentions `--headless`.
[[noreturn]] void refuseWindow(const std::string& cause);

/// Refuses if no window can be shown. Call it before making anything of SFML's, which would crash.
void requireDisplay();

/// Opens `window`. It may not be full screen until `setMode` is called.
[[nodiscard]] std::unique_ptr<SystemWindow>
openSystemWindow(sf::RenderWindow& window, const std::string& title, WindowMode mode);

} // namespace graft::host
