// A GameManager with a fake window and a real session, run a frame at a time.
#pragma once

#include "shell/game_manager.hpp"
#include "support/scratch.hpp"

#include <future>

namespace graft::host {

struct FakeWindow final : Window {
    std::optional<WindowEvent> poll() override {
        if (events.empty()) {
            return std::nullopt;
        }
        WindowEvent event = std::move(events.front());
        events.pop_front();
        return event;
    }
    void present(const Scene& scene) override { shown = scene; }

    std::deque<WindowEvent> events;
    Scene shown;
};

/// Two short levels, and copies of the plugins, with `enemies` as a mod.
struct CabinetFiles : Scratch {
    CabinetFiles() {
        const std::string rest = R"(
map = '''
............
............
............
............
.P......G...
############
'''
legend = { "#" = "tiles.solid", P = "player.hero", G = "items.goal" })";
        write("levels/first.toml", "name = 'First'\nnext = 'second'" + rest);
        write("levels/second.toml", "name = 'Second'" + rest);
        for (const char* plugin :
             {"shipped/player.so", "shipped/tiles.so", "shipped/items.so", "mods/enemies.so"}) {
            putPlugin(plugin);
        }
    }

    void putPlugin(const fs::path& name) const {
        write(name, readFile(fs::path{GRAFT_BUILD_DIR} / "lib/graft/plugins" / name.filename(),
                             64 * mebibyte));
    }
};

class Cabinet {
public:
    using Kind = WindowEvent::Kind;

    Cabinet() {
        manager.initialise(StateId::title);
        settle();
    }

    /// Runs frames, and lets the world finish each unless it is held.
    void frames(int count, Seconds dt = FixedStep::tickLength) {
        for (int i = 0; i < count; ++i) {
            manager.beginFrame();
            manager.idle(dt);
            settle();
            manager.endFrame();
        }
    }

    void press(const std::string& key) { window.events.push_back({Kind::keyPressed, key}); }
    void tap(const std::string& key) {
        press(key);
        window.events.push_back({Kind::keyReleased, key});
    }
    /// Taps them all at once, and runs the frames that the menus take over them.
    void choose(std::initializer_list<const char*> keys) {
        for (const char* key : keys) {
            tap(key);
        }
        frames(static_cast<int>(keys.size()) + 1);
    }

    /// Keeps the world busy, as a slow plugin would, until `releaseWorld`.
    void holdWorld() {
        engine.post([held = gate.emplace().get_future().share()](Session&) { held.wait(); });
    }
    void releaseWorld() {
        gate.reset();
        settle();
    }

    void loseWorld() {
        engine.post([](Session&) { throw WorldLost{"on purpose"}; });
        settle();
    }

    /// The bottom one first, such as "play pause".
    [[nodiscard]] std::string states() const {
        constexpr std::array names{"title", "play", "pause", "finished", "failure"};
        std::string text;
        for (const StateId id : manager.activeStates()) {
            text += (text.empty() ? "" : " ") + std::string{names.at(static_cast<std::size_t>(id))};
        }
        return text;
    }
    [[nodiscard]] std::uint64_t tick() { return engine.view()->tick; }
    [[nodiscard]] std::string levelName() { return engine.view()->level->level.name; }

    [[nodiscard]] ObjectView hero() {
        ObjectView found;
        engine.post([&](Session& asked) {
            for (const ObjectView& object : asked.world.query({.view = true}).view.objects) {
                found = object.type == "player.hero" ? object : found;
            }
        });
        settle();
        return found;
    }

    [[nodiscard]] std::size_t loadedPlugins() {
        std::size_t count = 0;
        engine.post([&](Session& asked) { count = asked.world.connect().plugins().size(); });
        settle();
        return count;
    }

    CabinetFiles files;
    Console console{{}};
    WaitMonitor waits;
    LevelShelf shelf{files / ""};
    PluginFolders plugins{{{files / "shipped", true}, {files / "mods"}}};
    Session session{options(), Roster{plugins.plugins()}, console, 0};
    Gallery gallery{fs::path{GRAFT_SOURCE_DIR} / "assets", console};
    Engine engine{session, gallery, {plugins, shelf, console}, waits};
    Stage stage{engine, shelf, console, {}};
    FakeWindow window;
    GameManager manager{window, stage, console};

private:
    static SupervisorOptions options() {
        SupervisorOptions chosen;
        chosen.link.program = fs::path{GRAFT_BUILD_DIR} / "bin/graft";
        chosen.keepsHistory = true;
        chosen.wantsFrames = true;
        return chosen;
    }

    void settle() {
        while (!gate && !engine.wait(std::chrono::seconds{1})) {
        }
    }

    std::optional<std::promise<void>> gate;
};

} // namespace graft::host
