#include "backend/window/window.hpp"

#include "backend/gamepad/gamepad_thread.hpp"
#include "backend/window/display.hpp"
#include "backend/window/keyboard.hpp"
#include "backend/window/painter.hpp"
#include "backend/window/screen_saver.hpp"
#include "backend/window/sfml_version.hpp"
#include "os/posix/exit_handlers.hpp"

#include <SFML/System/Err.hpp>

#include <chrono>
#include <utility>
#include <vector>

namespace graft::host {
namespace {

/// While it lives SFML prints nothing.
class MutedSfml {
public:
    MutedSfml() = default;
    MutedSfml(const MutedSfml&) = delete;
    MutedSfml& operator=(const MutedSfml&) = delete;
    ~MutedSfml() { sf::err().rdbuf(errorBuffer); }

private:
    std::streambuf* errorBuffer = sf::err().rdbuf(nullptr);
};

sf::Vector2u pixelsOf(const Rect& area) {
    return sf::Vector2u{sf::Vector2f{area.w, area.h}};
}

/// SFML 2.5 centres a window's height in the desktop's width, and then waits for ever if that has
/// put it below the screen and no window manager brings it back. A taller one is in sight.
Rect tallEnoughToOpen(Rect place) {
    if (const Rect all = display::desktop(); (all.w - place.h) / 2 + 1 >= all.h) {
        place.h = all.w - all.h;
    }
    return place;
}

struct Surface {
    sf::RenderWindow window;
    Painter painter{window};
};

bool isDisplayLost() {
    return !display::loss().empty();
}

class SfmlWindow final : public Window {
public:
    SfmlWindow(const std::string& title, WindowMode first) : mode{.scale = first.scale} {
        const MutedSfml muted;
        const placement::Monitors monitors = display::monitors();
        const Rect onPrimary = placement::centred(mode.scale, monitors.front());
        const bool isManaged = display::hasWindowManager();
        sfml::create(window, pixelsOf(isManaged ? onPrimary : tallEnoughToOpen(onPrimary)), title);
        display::handleLoss();
        // SFML aims for the middle of all monitors together, and 2.5 and 3.0 miss even that. A
        // window manager's choice stands.
        if (!isManaged || !placement::isOnOneMonitor(area(), monitors)) {
            moveTo(onPrimary);
        }
        keyboard::watch(sfml::idOf(window));
        window.setKeyRepeatEnabled(false);
        hasFocus = window.hasFocus();
        // X11 may report the focus lost and regained while the window opens. That would release
        // the keys that are held, so those events are dropped.
        while (nextEvent()) {
        }
        setMode(first);
    }

    SfmlWindow(const SfmlWindow&) = delete;
    SfmlWindow& operator=(const SfmlWindow&) = delete;
    ~SfmlWindow() override {
        if (isDisplayLost()) {
            // SFML and the driver cannot take a window down without it. The game is ending.
            [[maybe_unused]] const Surface* abandoned = surface.release();
            skipExitHandlers();
        }
    }

    std::optional<WindowEvent> poll() override {
        if (isDisplayLost()) {
            if (std::exchange(isLossReported, true)) {
                return std::nullopt;
            }
            return WindowEvent{.kind = WindowEvent::Kind::closed, .text = display::loss()};
        }
        if (labels.empty()) {
            labels = keyboard::newLabels();
        }
        if (!labels.empty()) {
            WindowEvent label = std::move(labels.back());
            labels.pop_back();
            return label;
        }
        while (std::optional<WindowEvent> event = nextEvent()) {
            if (accept(*event)) {
                return event;
            }
        }
        while (std::optional<WindowEvent> event = pads ? pads->poll() : std::nullopt) {
            if (accept(*event)) {
                return event;
            }
        }
        return std::nullopt;
    }

    void useDevices(const Folders& folders, const Warn& warn) override {
        pads.emplace(folders, warn);
        screenSaver.emplace(folders);
    }

    void rumble(const Rumble& rumble) override {
        if (pads && hasFocus) {
            pads->rumble(rumble);
        }
    }

    void keepAwake(bool isWanted) override {
        if (screenSaver) {
            screenSaver->keepOff(isWanted);
        }
    }

    void setIcon(const Picture& icon) override { sfml::setIcon(window, icon); }

    void showAround(std::optional<Mesh>&& next) override {
        display::drawUntilLoss([&] { painter.showAround(std::move(next)); });
    }

    [[nodiscard]] Vec2 size() const override {
        const sf::Vector2f pixels{window.getSize()};
        return {pixels.x, pixels.y};
    }

    [[nodiscard]] double refreshRate() override {
        // Asking takes a few trips to the X server, and windows seldom change monitors.
        if (const Time now = Time::clock::now(); now >= nextRateCheck) {
            nextRateCheck = now + std::chrono::seconds{2};
            rate = display::refreshRateAt(sfml::idOf(window)).value_or(GRAFT_TICKS_PER_SECOND);
        }
        return rate;
    }

    void useVerticalSync(bool isWanted) override {
        // SFML complains where the driver has none, which the game can do without.
        const MutedSfml muted;
        window.setVerticalSyncEnabled(isWanted);
    }

    void setMode(WindowMode wanted) override {
        const WindowMode former = std::exchange(mode, wanted);
        if (wanted == former || (wanted.isFullScreen && former.isFullScreen) || isDisplayLost()) {
            return;
        }
        const Rect place =
            wanted.isFullScreen ? monitor() : placement::centred(wanted.scale, monitor());
        if (display::hasWindowManager()) {
            display::askForFullScreen(sfml::idOf(window), wanted.isFullScreen);
            if (!wanted.isFullScreen) {
                window.setSize(pixelsOf(place));
            }
        } else {
            moveTo(place);
        }
    }

    [[nodiscard]] unsigned largestScale() const override {
        return placement::largestScale(monitor());
    }

    void present(Scene&& scene) override {
        display::drawUntilLoss([&] { painter.present(std::move(scene)); });
    }

private:
    using Time = std::chrono::steady_clock::time_point;

    [[nodiscard]] Rect area() const { return display::areaOf(sfml::idOf(window)); }
    [[nodiscard]] Rect monitor() const { return placement::monitorOf(area(), display::monitors()); }

    void moveTo(const Rect& place) {
        window.setSize(pixelsOf(place));
        window.setPosition(sf::Vector2i{sf::Vector2f{place.x, place.y}});
        static_cast<void>(window.getPosition()); // waits for the server, which `area` asks apart
    }

    // SFML's event for a key only tells where that belongs among the others, such as its text.
    std::optional<WindowEvent> nextEvent() {
        using Kind = WindowEvent::Kind;
        // SFML looks for joysticks of its own, and would complain on every frame of one that it
        // may not open.
        const MutedSfml muted;
        const bool hadKeys = keyboard::hasEvents();
        while (true) {
            std::optional<WindowEvent> event = sfml::poll(window);
            const bool isKey =
                event && (event->kind == Kind::keyPressed || event->kind == Kind::keyReleased);
            if (event ? !isKey : !hadKeys) {
                return event;
            }
            event = keyboard::next();
            if (event ? !event->key.empty() : !isKey) {
                return event;
            }
        }
    }

    bool accept(WindowEvent& event) {
        using Kind = WindowEvent::Kind;
        if (event.kind == Kind::focusGained || event.kind == Kind::focusLost) {
            hasFocus = event.kind == Kind::focusGained;
        }
        if (event.kind == Kind::keyPressed || event.kind == Kind::mouseMoved) {
            const bool hides = event.kind == Kind::keyPressed && mode.isFullScreen;
            if (std::exchange(isCursorHidden, hides) != hides) {
                window.setMouseCursorVisible(!hides);
            }
        }
        event.inView = painter.viewport().toView(event.inWindow);
        // The system sends keys to the focused window only, but pads to every window.
        return hasFocus || event.device == WindowEvent::keyboard ||
               event.kind == Kind::padPlugged || event.kind == Kind::padUnplugged;
    }

    std::unique_ptr<Surface> surface = std::make_unique<Surface>();
    sf::RenderWindow& window = surface->window;
    Painter& painter = surface->painter;
    std::optional<GamepadThread> pads;
    std::optional<ScreenSaver> screenSaver;
    double rate = 0;
    Time nextRateCheck;
    WindowMode mode;
    std::vector<WindowEvent> labels; ///< not yet given out
    bool hasFocus = false;
    bool isCursorHidden = false;
    bool isLossReported = false;
};

} // namespace

std::unique_ptr<Window> openWindow(const std::string& title, WindowMode mode) {
    display::require();
    return std::make_unique<SfmlWindow>(title, mode);
}

} // namespace graft::host
