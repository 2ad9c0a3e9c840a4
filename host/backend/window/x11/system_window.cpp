#include "backend/window/system_window.hpp"

#include "backend/window/sfml_version.hpp"
#include "backend/window/x11/display.hpp"
#include "backend/window/x11/keyboard.hpp"
#include "backend/window/x11/screen_saver.hpp"
#include "os/posix/exit_handlers.hpp"

#include <chrono>

namespace graft::host {
namespace {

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

class X11Window final : public SystemWindow {
public:
    X11Window(sf::RenderWindow& target, const std::string& title, unsigned scale) : window(target) {
        const placement::Monitors monitors = display::monitors();
        const Rect onPrimary = placement::centred(scale, monitors.front());
        const bool isManaged = display::hasWindowManager();
        sfml::create(window, pixelsOf(isManaged ? onPrimary : tallEnoughToOpen(onPrimary)), title);
        display::handleLoss();
        // SFML aims for the middle of all monitors together, and 2.5 and 3.0 miss even that. A
        // window manager's choice stands.
        if (!isManaged || !placement::isOnOneMonitor(area(), monitors)) {
            moveTo(onPrimary);
        }
        keyboard::watch(sfml::idOf(window));
    }

    bool receive() override { return keyboard::hasEvents(); }
    std::optional<WindowEvent> nextKey() override { return keyboard::next(); }
    std::vector<WindowEvent> newLabels() override { return keyboard::newLabels(); }

    void setMode(WindowMode mode) override {
        const Rect place =
            mode.isFullScreen ? monitor() : placement::centred(mode.scale, monitor());
        if (display::hasWindowManager()) {
            display::askForFullScreen(sfml::idOf(window), mode.isFullScreen);
            if (!mode.isFullScreen) {
                window.setSize(pixelsOf(place));
            }
        } else {
            moveTo(place);
        }
    }

    void setIcon(const Picture& icon) override { sfml::setIcon(window, icon); }

    void keepAwake(bool isWanted, const Folders& folders) override {
        if (!screenSaver) {
            screenSaver.emplace(folders);
        }
        screenSaver->keepOff(isWanted);
    }

    [[nodiscard]] unsigned largestScale() const override {
        return placement::largestScale(monitor());
    }

    std::optional<double> refreshRate() override {
        // Asking takes a few trips to the X server, and windows seldom change monitors.
        if (const Time now = Time::clock::now(); now >= nextRateCheck) {
            nextRateCheck = now + std::chrono::seconds{2};
            rate = display::refreshRateAt(sfml::idOf(window));
        }
        return rate;
    }

    [[nodiscard]] std::string loss() const override { return display::loss(); }
    void drawUntilLoss(const std::function<void()>& draw) override { display::drawUntilLoss(draw); }
    void abandon() override { skipExitHandlers(); }

private:
    using Time = std::chrono::steady_clock::time_point;

    [[nodiscard]] Rect area() const { return display::areaOf(sfml::idOf(window)); }
    [[nodiscard]] Rect monitor() const { return placement::monitorOf(area(), display::monitors()); }

    void moveTo(const Rect& place) {
        window.setSize(pixelsOf(place));
        window.setPosition(sf::Vector2i{sf::Vector2f{place.x, place.y}});
        static_cast<void>(window.getPosition()); // waits for the server, which `area` asks apart
    }

    sf::RenderWindow& window;
    std::optional<ScreenSaver> screenSaver;
    std::optional<double> rate;
    Time nextRateCheck;
};

} // namespace

void requireDisplay() {
    display::require();
}

std::unique_ptr<SystemWindow> openSystemWindow(sf::RenderWindow& window, const std::string& title,
                                               WindowMode mode) {
    return std::make_unique<X11Window>(window, title, mode.scale);
}

} // namespace graft::host
