#include "backend/window/window.hpp"

#include "backend/gamepad/gamepad_thread.hpp"
#include "backend/window/painter.hpp"
#include "backend/window/sfml_version.hpp"
#include "backend/window/system_window.hpp"
#include "base/error.hpp"

#include <SFML/System/Err.hpp>
#include <fmt/format.h>

#include <SFML/Window/Clipboard.hpp>
#include <set>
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

struct Surface {
    Surface(const std::string& title, WindowMode mode) {
        const MutedSfml muted;
        system = openSystemWindow(window, title, mode);
    }

    std::unique_ptr<SystemWindow> system; ///< first, since it must outlive the rest
    sf::RenderWindow window;
    Painter painter{window};
};

class SfmlWindow final : public Window {
public:
    SfmlWindow(const std::string& title, WindowMode first)
        : surface(std::make_unique<Surface>(title, first)), mode{.scale = first.scale} {
        window.setKeyRepeatEnabled(false);
        // X11 may report the focus lost and regained while the window opens. That would release
        // the keys that are held, so those events are dropped.
        while (nextEvent()) {
        }
        hasFocus = window.hasFocus();
        setMode(first);
    }

    SfmlWindow(const SfmlWindow&) = delete;
    SfmlWindow& operator=(const SfmlWindow&) = delete;
    ~SfmlWindow() override {
        if (isDisplayLost()) {
            // SFML and the driver cannot take a window down without it. The game is ending.
            [[maybe_unused]] const Surface* abandoned = surface.release();
            system.abandon();
        }
    }

    std::optional<WindowEvent> poll() override {
        if (isDisplayLost()) {
            if (std::exchange(isLossReported, true)) {
                return std::nullopt;
            }
            return WindowEvent{.kind = WindowEvent::Kind::closed, .text = system.loss()};
        }
        if (labels.empty()) {
            labels = system.newLabels();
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
        gameFolders = folders;
    }

    void rumble(const Rumble& rumble) override {
        if (pads && hasFocus) {
            pads->rumble(rumble);
        }
    }

    void keepAwake(bool isWanted) override {
        if (gameFolders) {
            system.keepAwake(isWanted, *gameFolders);
        }
    }

    void setIcon(const Picture& icon) override { system.setIcon(icon); }

    void showAround(std::optional<Mesh>&& next) override {
        system.drawUntilLoss([&] { painter.showAround(std::move(next)); });
    }

    [[nodiscard]] std::string clipboard() override {
        const MutedSfml muted;
        const auto bytes = (isDisplayLost() ? sf::String{} : sf::Clipboard::getString()).toUtf8();
        return {bytes.begin(), bytes.end()};
    }

    void setClipboard(const std::string& text) override {
        if (!isDisplayLost()) {
            sf::Clipboard::setString(sf::String::fromUtf8(text.begin(), text.end()));
        }
    }

    [[nodiscard]] Vec2 size() const override {
        const sf::Vector2f pixels{window.getSize()};
        return {pixels.x, pixels.y};
    }

    [[nodiscard]] double refreshRate() override {
        const double rate = system.refreshRate().value_or(0);
        return rate >= 20 && rate <= 1000 ? rate : GRAFT_TICKS_PER_SECOND;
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
        system.setMode(wanted);
    }

    [[nodiscard]] unsigned largestScale() const override { return system.largestScale(); }
    [[nodiscard]] unsigned pixelScale(unsigned scale) const override {
        return system.pixelScale(scale);
    }

    void present(Scene&& scene) override {
        system.drawUntilLoss([&] { painter.present(std::move(scene)); });
    }

private:
    [[nodiscard]] bool isDisplayLost() const { return !system.loss().empty(); }

    // SFML's event for a key only tells where that belongs among the others, such as its text.
    std::optional<WindowEvent> nextEvent() {
        using Kind = WindowEvent::Kind;
        // SFML looks for joysticks of its own, and would complain on every frame of one that it
        // may not open.
        const MutedSfml muted;
        const bool hadKeys = system.receive();
        while (true) {
            std::optional<WindowEvent> event = sfml::poll(window);
            const bool isKey =
                event && (event->kind == Kind::keyPressed || event->kind == Kind::keyReleased);
            if (event ? !isKey : !hadKeys) {
                return event;
            }
            event = system.nextKey();
            if (event ? !event->key.empty() : !isKey) {
                return event;
            }
        }
    }

    void turnAltEnterIntoF11(WindowEvent& event) {
        using Kind = WindowEvent::Kind;
        const bool isPress = event.kind == Kind::keyPressed;
        if (event.kind == Kind::focusLost) {
            altsDown.clear();
        } else if (event.key.ends_with("Alt") && isPress) {
            altsDown.insert(event.key);
        } else if (event.key.ends_with("Alt")) {
            altsDown.erase(event.key);
        } else if (event.key == "Enter") {
            isEnterF11 = isPress ? !altsDown.empty() : isEnterF11;
            event.key = isEnterF11 ? "F11" : "Enter";
        }
    }

    bool accept(WindowEvent& event) {
        using Kind = WindowEvent::Kind;
        turnAltEnterIntoF11(event);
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

    std::unique_ptr<Surface> surface;
    SystemWindow& system = *surface->system;
    sf::RenderWindow& window = surface->window;
    Painter& painter = surface->painter;
    std::optional<GamepadThread> pads;
    std::optional<Folders> gameFolders;
    WindowMode mode;
    std::vector<WindowEvent> labels; ///< not yet given out
    std::set<std::string> altsDown;
    bool isEnterF11 = false;
    bool hasFocus = false;
    bool isCursorHidden = false;
    bool isLossReported = false;
};

} // namespace

void refuseWindow(const std::string& cause) {
    throw Error{
        fmt::format("cannot open a window: {}; use --headless to run without a display", cause)};
}

std::unique_ptr<Window> openWindow(const std::string& title, WindowMode mode) {
    requireDisplay();
    return std::make_unique<SfmlWindow>(title, mode);
}

} // namespace graft::host
