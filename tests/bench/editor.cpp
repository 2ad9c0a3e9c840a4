// What a frame of the editor costs in a level of 2,000 by 500 cells with 10,000 objects.
#include "app/game_manager.hpp"
#include "bench/timing.hpp"
#include "editor/editor_screen.hpp"
#include "support/built.hpp"
#include "support/scratch.hpp"

#include <fmt/format.h>

namespace graft::host::editor {
namespace {

using Kind = WindowEvent::Kind;

/// Frames go as far as the quads and triangles that a window would be given.
struct BlindWindow final : Window {
    std::optional<WindowEvent> poll() override { return std::exchange(next, std::nullopt); }
    void present(Scene&& /*scene*/) override {}

    std::optional<WindowEvent> next;
};

std::string hugeLevel() {
    std::string map;
    for (int row = 0; row < 500; ++row) {
        for (int column = 0; column < 2000; ++column) {
            const bool hasObject = row % 10 == 8 && column % 10 == 5;
            const char object = column % 20 == 5 ? 'o' : 'w';
            map += row % 10 == 9 ? '#' : (hasObject ? object : '.');
        }
        map += '\n';
    }
    map[248 * 2001 + 1000] = 'P';
    return "map = '''\n" + map +
           "'''\n[legend]\n'#' = 'tiles.solid'\no = 'items.coin'\n"
           "w = 'enemies.walker'\nP = 'player.hero'\n";
}

class EditorBench {
public:
    EditorBench() {
        manager.makeEditor = [this] {
            auto made = std::make_unique<EditorScreen>(
                context, services, window,
                OpenLevel::ofFile(scratch.write("huge.toml", hugeLevel()), folders));
            state = &made->editorState();
            return made;
        };
        manager.initialise(StateId::editor);
        while (!state->palette->picture || !state->picture->level) {
            frame();
        }
    }

    void report() {
        std::map<std::string, std::vector<double>> times;
        for (int round = 0; round < 40; ++round) {
            const Vec2 at{400.F + static_cast<float>(round % 10) * 32, 100};
            frame({.kind = Kind::mouseMoved, .inWindow = at});
            times["stroke"].push_back(
                untilDrawn({.kind = Kind::mousePressed, .key = "MouseLeft", .inWindow = at}));
            frame({.kind = Kind::mouseReleased, .key = "MouseLeft", .inWindow = at});
            frame({Kind::keyPressed, "LeftControl"});
            times["undo"].push_back(untilDrawn({Kind::keyPressed, "Z"}));
            frame({Kind::keyReleased, "Z"});
            frame({Kind::keyReleased, "LeftControl"});
            times["idle"].push_back(millisecondsFor([&] { frame(); }));
            times["test"].push_back(millisecondsFor([&] { playUntilTick(); }));
            frame({Kind::keyPressed, "Escape"});
            frame({Kind::keyReleased, "Escape"});
            sessionThread.wait(std::chrono::seconds{1});
            frame();
        }
        fmt::print("{:<8}{:>11}{:>10}{:>18}\n", "", "median ms", "worst ms", "frames at 60 Hz");
        for (const auto& [name, all] : times) {
            fmt::print("{:<8}{:>11.1f}{:>10.1f}{:>18.2f}\n", name, quantileOf(all, 0.5),
                       std::ranges::max(all), quantileOf(all, 0.5) * 60 / 1000);
        }
    }

private:
    void frame(std::optional<WindowEvent> event = {}) {
        window.next = std::move(event);
        manager.beginFrame();
        manager.idle(FixedStep::tickLength);
        manager.endFrame();
    }
    void frame(WindowEvent event) { frame(std::optional{std::move(event)}); }

    double untilDrawn(const WindowEvent& event) {
        const LevelPtr before = state->picture->level;
        return millisecondsFor([&] {
            for (frame(event); state->picture->level == before;) {
                frame();
            }
        });
    }

    void playUntilTick() {
        for (frame({Kind::keyPressed, "T"});
             sessionThread.view()->tick == 0 || manager.activeStates().size() == 1;) {
            frame();
        }
    }

    [[nodiscard]] SupervisorOptions options() const {
        SupervisorOptions chosen{
            .link = {}, .keepsHistory = true, .renders = false, .wantsFrames = true};
        chosen.link.program = folders.worldProgram;
        return chosen;
    }

    Scratch scratch;
    Folders folders{{},
                    fs::path{GRAFT_BUILD_DIR} / "lib/graft/plugins",
                    fs::path{GRAFT_SOURCE_DIR} / "assets",
                    {},
                    {},
                    scratch / "data",
                    {},
                    programIn(GRAFT_BUILD_DIR, "lib/graft/graft-world")};
    Console console{{}};
    WarningHandler warn = [](const std::string&) {};
    PinnedNotice pinned;
    WaitMonitor waits;
    LevelLoader loader{folders.assets};
    PluginFolders plugins{{{folders.shippedPlugins, true}}};
    SettingsStore settings{{}, warn};
    SaveStore saves{{}, warn, 1};
    Autosaver autosaver{saves, loader};
    Session session{options(), PluginSet{plugins.plugins()}, console, 0};
    AtlasCache atlasCache{folders.assets, console};
    SessionThread sessionThread{session, atlasCache, {plugins, loader, console}, waits};
    GameServices services{sessionThread, loader, console, folders, settings, saves, autosaver};
    ScreenContext context{services, {}};
    BlindWindow window;
    GameManager manager{window, services, context, console, pinned};
    const EditorState* state = nullptr;
};

} // namespace
} // namespace graft::host::editor

int main() {
    using namespace graft::host;
    useDecoderProgram(programIn(GRAFT_BUILD_DIR, "lib/graft/graft-decoder"));
    return runBenchmark([] { editor::EditorBench{}.report(); });
}
