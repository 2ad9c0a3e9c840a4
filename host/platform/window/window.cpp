#include "platform/window/window.hpp"

#include "platform/window/display.hpp"
#include "platform/window/keyboard.hpp"
#include "platform/window/painter.hpp"
#include "platform/window/sfml_version.hpp"

#include <SFML/System/Err.hpp>

#include <algorithm>
#include <chrono>
#include <utility>
#include <vector>

namespace graft::host {
namespace {

unsigned largestFittingScale() {
    const sf::Vector2u desktop = sfml::desktopSize();
    return std::max(std::min(desktop.x / 320, desktop.y / 180), 1U);
}

sf::Vector2u sizeAt(unsigned scale) {
    return sf::Vector2u{320, 180} * std::clamp(scale, 1U, largestFittingScale());
}

class SfmlWindow final : public Window {
public:
    SfmlWindow(const std::string& title, WindowMode first) : mode{.scale = first.scale} {
        std::streambuf* const complaints = sf::err().rdbuf(nullptr);
        sfml::create(window, sizeAt(mode.scale), title);
        keepOnScreen();
        keyboard::watch(sfml::idOf(window));
        sf::err().rdbuf(complaints);
        window.setKeyRepeatEnabled(false);
        hasFocus = window.hasFocus();
        // X11 may report the focus lost and regained while the window opens. That would release
        // the keys that are held, so those events are dropped.
        while (nextEvent()) {
        }
        setMode(first);
    }

    std::optional<WindowEvent> poll() override {
        if (labels.empty()) {
            labels = keyboard::newLabels();
        }
        if (!labels.empty()) {
            WindowEvent label = std::move(labels.back());
            labels.pop_back();
            return label;
        }
        while (std::optional<WindowEvent> event = nextEvent()) {
            if (admit(*event)) {
                return event;
            }
        }
        return std::nullopt;
    }

    void setIcon(const Picture& icon) override { sfml::setIcon(window, icon); }

    void showAround(std::optional<Mesh>&& next) override { painter.showAround(std::move(next)); }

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
        std::streambuf* const complaints = sf::err().rdbuf(nullptr);
        window.setVerticalSyncEnabled(isWanted);
        sf::err().rdbuf(complaints);
    }

    void setMode(WindowMode wanted) override {
        const WindowMode former = std::exchange(mode, wanted);
        if (wanted == former || (wanted.isFullScreen && former.isFullScreen)) {
            return;
        }
        const bool isManaged = display::askForFullScreen(sfml::idOf(window), wanted.isFullScreen);
        if (isManaged && wanted.isFullScreen) {
            return;
        }
        const sf::Vector2u pixels =
            wanted.isFullScreen ? sfml::desktopSize() : sizeAt(wanted.scale);
        window.setSize(pixels);
        if (!isManaged) {
            window.setPosition(sf::Vector2i{sfml::desktopSize() - pixels} / 2);
        }
    }

    [[nodiscard]] unsigned largestScale() const override { return largestFittingScale(); }

    void present(Scene&& scene) override { painter.present(std::move(scene)); }

private:
    using Time = std::chrono::steady_clock::time_point;

    // SFML 2.5 and 3.0 each work the middle out wrongly, which can hide much of the window.
    void keepOnScreen() {
        const sf::Vector2i room{sfml::desktopSize() - sizeAt(mode.scale)};
        if (const sf::Vector2i corner = window.getPosition();
            room.x >= 0 && room.y >= 0 && (corner.x > room.x || corner.y > room.y)) {
            window.setPosition(room / 2);
        }
    }

    // SFML's event for a key only tells where that belongs among the others, such as its text.
    std::optional<WindowEvent> nextEvent() {
        using Kind = WindowEvent::Kind;
        const bool hadKeys = keyboard::hasNews();
        while (true) {
            std::optional<WindowEvent> event = sfml::poll(window);
            const bool isKey =
                event && event->device == WindowEvent::keyboard &&
                (event->kind == Kind::keyPressed || event->kind == Kind::keyReleased);
            if (event ? !isKey : !hadKeys) {
                return event;
            }
            event = keyboard::next();
            if (event ? !event->key.empty() : !isKey) {
                return event;
            }
        }
    }

    bool admit(WindowEvent& event) {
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

    sf::RenderWindow window;
    Painter painter{window};
    double rate = 0;
    Time nextRateCheck;
    WindowMode mode;
    std::vector<WindowEvent> labels; ///< not yet given out
    bool hasFocus = false;
    bool isCursorHidden = false;
};

} // namespace

std::unique_ptr<Window> openWindow(const std::string& title, WindowMode mode) {
    display::require();
    return std::make_unique<SfmlWindow>(title, mode);
}

} // namespace graft::host
