#include "app/inspector/inspector.hpp"

#include "app/gui/gui.hpp"
#include "app/gui/style.hpp"
#include "app/inspector/panels.hpp"

#include <cmath>
#include <future>

namespace graft::host {
namespace {

/// False if the key means nothing to the inspector.
bool handleKey(InspectorState& state, const std::string& key) {
    if (key == "F2") {
        state.showsColliders = !state.showsColliders;
    } else if (key == "F5") {
        state.isPaused = !state.isPaused;
    } else if (key == "F6") {
        state.stepBack();
    } else if (key == "F7") {
        state.stepForward();
    } else if (key == "Delete" && state.chosen() != nullptr && state.commands.chosen.id != 0) {
        state.ask(RemoveObject{state.commands.chosen.id});
    } else if (key == "Escape" && state.brush) {
        state.brush.reset();
    } else {
        return false;
    }
    return true;
}

} // namespace

struct Inspector::Open {
    explicit Open(Window& window) : gui(window) {}

    Mesh draw(Vec2 size, double seconds, const std::vector<std::string>& log) {
        gui.beginFrame(seconds);
        // In the window's first size, this leaves the view exactly twice its own.
        const float top = std::floor(34 * gui.scale());
        const float side = std::floor(320 * gui.scale());
        const float bottom = std::floor(146 * gui.scale());
        const Rect view{0, top, std::max(size.x - side, 1.F), std::max(size.y - top - bottom, 1.F)};
        look::fixedPanel("view", view, ImGuiWindowFlags_NoBackground, [&] {
            levelView.draw(state, Viewport::fit(view, state.seen.view.size()));
        });
        look::fixedPanel("time", {0, 0, size.x, top}, 0, [&] { drawTimeBar(state); });
        look::fixedPanel("side", {view.w, top, side, size.y - top}, 0,
                         [&] { sidePanel.draw(state); });
        look::fixedPanel("bottom", {0, view.bottom(), view.w, bottom}, 0,
                         [&] { drawBottomPanel(state, log); });
        Mesh mesh = gui.endFrame();
        mesh.viewArea = view;
        return mesh;
    }

    /// True if nothing is awaited now.
    bool collect() {
        if (awaited.valid() &&
            awaited.wait_for(std::chrono::seconds{0}) == std::future_status::ready) {
            try {
                state.seen = awaited.get();
            } catch (const std::future_error&) {
                state.seen = {}; // the world was lost on the way
            }
        }
        return !awaited.valid();
    }

    Gui gui;
    InspectorState state;
    SidePanel sidePanel;
    LevelView levelView;
    std::shared_ptr<InspectorProbe> probe = std::make_shared<InspectorProbe>();
    std::future<InspectorView> awaited;
};

Inspector::Inspector(Window& screen, Console& messages, Post toSession)
    : window(screen), console(messages), post(std::move(toSession)) {}

Inspector::~Inspector() = default;

bool Inspector::handle(const WindowEvent& event) {
    using Kind = WindowEvent::Kind;
    const bool isKey = event.kind == Kind::keyPressed && event.device == WindowEvent::keyboard;
    if (isKey && event.key == "F1") {
        if (open) {
            close();
        } else {
            open = std::make_unique<Open>(window);
        }
        return true;
    }
    if (!open) {
        return false;
    }
    if (isKey && !open->gui.isTyping()) {
        // A modifier is held before the click that it modifies.
        if (event.key.ends_with("Control") || event.key.ends_with("Shift")) {
            open->gui.handle(event);
        }
        return handleKey(open->state, event.key);
    }
    open->gui.handle(event);
    // A key that is let go always reaches the game, which may have seen it go down.
    return isKey || event.kind == Kind::mouseMoved || event.kind == Kind::mousePressed ||
           event.kind == Kind::mouseReleased || event.kind == Kind::wheelTurned;
}

void Inspector::update(double seconds, bool mayChange) {
    if (!open) {
        return;
    }
    open->state.mayChange = mayChange;
    if (open->collect()) {
        refresh();
        open->collect();
    }
    window.showAround(open->draw(window.size(), seconds, console.recentLines()));
}

void Inspector::close() {
    if (open) {
        refresh(); // for the edits that still wait
        open.reset();
        post(InspectorProbe::stopTiming);
        window.showAround(std::nullopt);
    }
}

bool Inspector::holdsTime() const {
    return open && (open->state.isPaused || open->state.isDragging);
}

std::uint64_t Inspector::allow(std::uint64_t ticks) {
    return holdsTime() ? std::exchange(open->state.steps, 0) : ticks;
}

void Inspector::refresh() {
    auto promise = std::make_shared<std::promise<InspectorView>>();
    open->awaited = promise->get_future();
    InspectorCommands& commands = open->state.commands;
    post([promise = std::move(promise), probe = open->probe,
          given = std::exchange(commands, {{}, {}, commands.chosen})](Session& session) {
        promise->set_value(probe->inspect(session, given));
    });
}

} // namespace graft::host
