// A GameManager with a fake window and a real session, run a frame at a time.
#pragma once

#include "app/game_manager.hpp"
#include "app/plugin_switches.hpp"
#include "mods/examples.hpp"
#include "support/built.hpp"
#include "support/scratch.hpp"

#include <boost/test/unit_test.hpp>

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
    void present(Scene&& scene) override { shown = std::move(scene); }
    void setMode(WindowMode wanted) override { mode = wanted; }
    void showAround(std::optional<Mesh>&& mesh) override { around = std::move(mesh); }
    std::string clipboard() override { return copied; }
    void setClipboard(const std::string& text) override { copied = text; }
    void rumble(const Rumble& wanted) override { rumbles.push_back(wanted); }
    void keepAwake(bool isWanted) override { isKeptAwake = isWanted; }

    std::deque<WindowEvent> events;
    Scene shown;
    WindowMode mode;
    std::optional<Mesh> around;
    std::vector<Rumble> rumbles;
    std::string copied;
    bool isKeptAwake = false;
};

/// Two short levels, and copies of the plugins, with `enemies` as a mod.
struct AppFiles : Scratch {
    AppFiles() {
        write("levels/first.toml", levelText("name = 'First'\nnext = 'second'"));
        write("levels/second.toml", levelText("name = 'Second'"));
        write("worlds.toml", "[[worlds]]\n"
                             "levels = ['first', 'second', { name = 'ending', ending = true }]");
        write("mods/mod.toml", ""); // so that the files in that folder are the mod's
        for (const char* plugin :
             {"shipped/player", "shipped/tiles", "shipped/items", "mods/enemies"}) {
            putPlugin(plugin);
        }
    }

    [[nodiscard]] static std::string levelText(const std::string& head) {
        return head + R"(
map = '''
............
............
............
............
.P...C..G...
############
'''
legend = { "#" = "tiles.solid", P = "player.hero", C = "items.checkpoint", G = "items.goal" })";
    }

    /// `place` has no extension.
    void putPlugin(const std::string& place) const {
        write(libraryFile(place), shippedPluginBytes(fs::path{place}.filename().string()));
    }
};

class AppFixture {
public:
    using Kind = WindowEvent::Kind;

    /// A second one with the first's files is the game started again.
    explicit AppFixture(std::shared_ptr<AppFiles> disk = std::make_shared<AppFiles>())
        : files(std::move(disk)) {
        sessionThread.post([this](Session& played) {
            played.supervisor.setSettings(settings.get().modSettings);
            played.findLevel = [this](const std::string& name, const LevelFile& from) {
                return loader.openDoor(name, from.path.parent_path());
            };
        });
        settle();
        manager.initialise(StateId::title);
        arrive();
    }

    void settle() {
        while (!gate && !sessionThread.wait(std::chrono::seconds{1})) {
        }
    }

    /// As closing the game does.
    void quit() {
        sessionThread.finish([this](Session& played) { autosaver.saveNow(played); });
    }

    /// Runs frames until the screen that was asked for is up, and has had one.
    void arrive() {
        for (int frame = 0; frame < 100 && manager.isInTransition(); ++frame) {
            frames(1);
        }
    }

    /// Holds right until the level ends or the hero is past `x`.
    void runRight(float x = 1000) {
        press("Right");
        for (int i = 0; i < 200 && states() == "play" && hero().position.x < x; ++i) {
            frames(1);
        }
        window.events.push_back({Kind::keyReleased, "Right"});
    }

    void click(Vec2 at) {
        for (const Kind kind : {Kind::mousePressed, Kind::mouseReleased}) {
            window.events.push_back({.kind = kind, .key = "MouseLeft", .inView = at});
        }
        frames(1);
        arrive();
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

    /// Runs frames until a change on the disk has had this effect. False if it never does.
    [[nodiscard]] bool comesTo(const std::function<bool()>& isSo) {
        for (int i = 0; i < 2000 && !isSo(); ++i) {
            std::this_thread::sleep_for(LiveReload::pollInterval);
            frames(1);
        }
        return isSo();
    }

    /// Whether the screen on top has this text, on one line or several.
    [[nodiscard]] boost::test_tools::predicate_result shows(std::string_view text) const {
        const MenuArt art{folders.assets};
        Overlay overlay{{}, context.presentation.view().atlas->font(), art};
        manager.topState().draw(overlay);
        std::string words;
        for (const std::string& line : overlay.texts()) {
            words += line + ' ';
        }
        boost::test_tools::predicate_result result{words.find(text) != std::string::npos};
        result.message() << "it shows: " << words;
        return result;
    }

    void press(const std::string& key) { window.events.push_back({Kind::keyPressed, key}); }
    void tap(const std::string& key) {
        press(key);
        window.events.push_back({Kind::keyReleased, key});
    }
    /// Holds R until the level begins again.
    void holdRestart() {
        press("R");
        for (int i = 0; i < 100 && (i == 0 || tick() != 0); ++i) {
            frames(1);
        }
        window.events.push_back({Kind::keyReleased, "R"});
    }
    /// Taps them all at once, and runs the frames that the menus take over them.
    void choose(std::initializer_list<const char*> keys) {
        for (const char* key : keys) {
            tap(key);
        }
        frames(static_cast<int>(keys.size()));
        arrive();
    }

    /// Keeps the world busy, as a slow plugin would, until `releaseWorld`.
    void holdWorld() {
        sessionThread.post([held = gate.emplace().get_future().share()](Session&) { held.wait(); });
    }
    void releaseWorld() {
        gate.reset();
        settle();
    }

    void loseWorld() {
        sessionThread.post([](Session&) { throw WorldLost{"on purpose"}; });
        settle();
    }

    /// The bottom one first, such as "play pause".
    [[nodiscard]] std::string states() const {
        constexpr std::array names{
            "title",      "play",      "pause",    "finished",    "failure",   "levels",
            "options",    "controls",  "assist",   "mods",        "trust",     "continueNotice",
            "levelError", "ending",    "modAbout", "modSettings", "slots",     "deleteSlot",
            "credits",    "browse",    "listing",  "modFilter",   "modSearch", "catalogs",
            "addCatalog", "modChange", "editor",   "together",    "lobby",     "invitation",
            "relay"};
        std::string text;
        for (const StateId id : manager.activeStates()) {
            text += (text.empty() ? "" : " ") + std::string{names.at(static_cast<std::size_t>(id))};
        }
        return text;
    }
    [[nodiscard]] std::uint64_t tick() { return sessionThread.view()->tick; }
    [[nodiscard]] std::string levelName() { return sessionThread.view()->level->level.name; }

    [[nodiscard]] ObjectView hero() { return find("player.hero"); }
    [[nodiscard]] ObjectView find(const std::string& type) {
        ObjectView found;
        sessionThread.post([&](Session& asked) {
            for (const ObjectView& object :
                 asked.supervisor.query(requests::ListObjects{}).objects) {
                found = object.type == type ? object : found;
            }
        });
        settle();
        return found;
    }

    [[nodiscard]] std::size_t loadedPlugins() {
        std::size_t count = 0;
        sessionThread.post(
            [&](Session& asked) { count = asked.supervisor.connect().plugins().size(); });
        settle();
        return count;
    }

    std::shared_ptr<AppFiles> files;
    Console console{{}};
    WarningHandler warn = [this](const std::string& text) {
        console.notice(Severity::warning, text);
    };
    PinnedNotice pinned;
    WaitMonitor waits;
    Folders folders{{},
                    *files / "shipped",
                    fs::path{GRAFT_SOURCE_DIR} / "assets",
                    *files / "mods",
                    {},
                    *files / "data",
                    {},
                    options().link.program};
    std::vector<PluginFolder> searched{{*files / "shipped", true},
                                       {*files / "mods", false, examplesFolder(folders)}};
    LevelLoader loader{*files / "", searched};
    PluginFolders plugins{searched};
    SettingsStore settings{*files / "config", warn};
    SaveStore saves{*files / "data", warn, settings.get().saveSlot};
    Autosaver autosaver{saves, loader};
    Session session{options(), PluginSet{plugins.plugins(), settings.get().pluginsOff}, console, 0};
    AtlasCache atlasCache{folders.assets, console};
    SessionThread sessionThread{session, atlasCache, {plugins, loader, console}, waits};
    GameServices services{sessionThread, loader, console, folders, settings, saves, autosaver};
    ScreenContext context{services, {}};
    PluginSwitches switches{settings, sessionThread};
    FakeWindow window;
    GameManager manager{window, services, context, console, pinned};

private:
    static SupervisorOptions options() {
        SupervisorOptions chosen;
        chosen.link.program = programIn(GRAFT_BUILD_DIR, "lib/graft/graft-world");
        chosen.keepsHistory = true;
        chosen.wantsFrames = true;
        return chosen;
    }

    std::optional<std::promise<void>> gate;
};

} // namespace graft::host
