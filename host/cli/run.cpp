#include "cli/run.hpp"

#include "app/game_manager.hpp"
#include "app/ui/dialog_box.hpp"
#include "backend/audio/audio_player.hpp"
#include "base/text.hpp"
#include "cli/mods.hpp"
#include "cli/online.hpp"
#include "cli/outputs.hpp"
#include "cli/plugin_list.hpp"
#include "cli/search_path.hpp"
#include "editor/editor_screen.hpp"
#include "media/images/png.hpp"
#include "media/render/raster.hpp"
#include "media/text/lettering.hpp"
#include "os/standard_output.hpp"
#include "os/stop_request.hpp"
#include "report/dump.hpp"
#include "session/mod_settings.hpp"

namespace graft::host {
namespace {

using Command = Arguments::Command;

class Run {
public:
    Run(const Arguments& asked, const StandardOutput& standardOutput)
        : arguments(asked), output(standardOutput), console(folders.state),
          loader(folders.assets, foldersToSearch(arguments, folders)),
          plugins(foldersToSearch(arguments, folders)), inputSource(makeInputSource()),
          settings(hasWindow() ? folders.settings : fs::path{}, warn),
          session(options(), firstPluginSet(), console, arguments.seed) {
        session.setup = arguments.setup;
        session.firstPlayers = PlayerSet::firstOf(arguments.players);
        if (arguments.command == Command::host || arguments.command == Command::join) {
            makeNetGame = netGameMakerFor(arguments, folders, loader, console);
        }
        if (arguments.command != Command::replay) {
            session.findLevel = [this](const std::string& name, const LevelFile& from) {
                return loader.openDoor(name, from.path.parent_path());
            };
        }
    }

    /// True if the player has had any installed, which this run does not know of.
    [[nodiscard]] bool getMissingMods() const {
        if (!inputSource || arguments.isSafe || arguments.isForAuthor) {
            return false;
        }
        std::vector<Dependency> missing = inputSource->neededPlugins();
        std::erase_if(missing, [found = plugins.plugins()](const Dependency& plugin) {
            return findPlugin(found, plugin.name) != nullptr;
        });
        // In play, the window asks.
        return !missing.empty() &&
               offerMissingMods(missing, folders, arguments.command == Command::replay);
    }

    ExitStatus execute(const BackgroundTask& backgroundTask) {
        std::ranges::for_each(arguments.ghosts, noteInput); // they are read later
        outputs.check();
        if (arguments.inProcess) {
            console.notice(Severity::warning, "--in-process is unprotected: a plugin can crash the "
                                              "game and reach your files");
        }
        chooseSettings();
        if (arguments.command == Command::plugins) {
            const Connection& world = session.supervisor.connect();
            const LoadPlan loadPlan = session.supervisor.pluginSet().loadPlan();
            output.write(arguments.wantsJson ? dumpPlugins(loadPlan, world)
                                             : listPlugins(loadPlan, world));
        } else if (arguments.isHeadless) {
            runHeadless();
        } else {
            const std::jthread background =
                backgroundTask ? backgroundTask(console, pinned) : std::jthread{};
            runInWindow();
        }
        if (inputSource) {
            inputSource->conclude();
        }
        const LoadPlan loadPlan = session.supervisor.pluginSet().loadPlan();
        return loadPlan.all.size() == loadPlan.loadOrder.size() ? ExitStatus::fine
                                                                : ExitStatus::pluginLeftOut;
    }

private:
    [[nodiscard]] bool hasWindow() const {
        return !arguments.isHeadless && arguments.command != Command::plugins;
    }

    // A replay then takes those of its recording.
    void chooseSettings() {
        Supervisor& supervisor = session.supervisor;
        SettingValues values = settings.get().modSettings;
        if (!arguments.assignments.empty()) {
            const Connection& world = supervisor.connect();
            values = withAssignments(std::move(values), arguments.assignments, world,
                                     supervisor.pluginSet().loadPlan(), console);
        }
        supervisor.setSettings(std::move(values));
    }

    [[nodiscard]] PluginSet firstPluginSet() const {
        // A recording names its own plugins.
        if (arguments.command == Command::replay) {
            return PluginSet{plugins.plugins()};
        }
        // Whoever plays a level with --plugins, as `dev` does, means to try those.
        const bool isTrial =
            (arguments.command == Command::play || arguments.command == Command::host) &&
            !arguments.pluginFolders.empty();
        const Settings& chosen = settings.get();
        return PluginSet{plugins.plugins(), chosen.pluginsOff, chosen.usesShippedOnly && !isTrial};
    }

    std::unique_ptr<InputSource> makeInputSource() {
        if (arguments.command == Command::replay) {
            return replaySource(arguments.subject, loader, plugins.plugins(), console);
        }
        if (arguments.command != Command::play) {
            return nullptr;
        }
        LevelPtr level = loader.open(arguments.subject);
        Script script;
        if (!arguments.script.empty()) {
            script =
                Script::parse(readFile(arguments.script, Script::largestFile), arguments.script);
        }
        return scriptSource(std::move(level), std::move(script), console);
    }

    SupervisorOptions options() {
        SupervisorOptions chosen;
        chosen.link.inProcess = arguments.inProcess;
        chosen.link.program = folders.worldProgram;
        chosen.link.whileWaiting = [this](const std::string& plugin) { waits.onWait(plugin); };
        chosen.keepsHistory = !arguments.isHeadless || (inputSource && inputSource->needsHistory());
        chosen.renders = !arguments.skipsRender && arguments.isHeadless;
        chosen.wantsFrames = hasWindow();
        chosen.wantsHashes = !arguments.record.empty() || arguments.command == Command::replay;
        return chosen;
    }

    void runHeadless() {
        AtlasCache atlasCache{folders.assets, console};
        if (makeNetGame) {
            playOnlineHeadless(arguments, makeNetGame, session, console);
        } else {
            playFromInputSource();
        }
        writeResults(atlasCache);
        throwIfAskedToStop();
    }

    void playFromInputSource() {
        constexpr std::uint64_t batch = 600;
        inputSource->start(session);
        outputs.check();
        const std::optional<std::uint64_t> limit = arguments.ticks;
        while (!isAskedToStop() &&
               (limit ? session.updates() < *limit : !inputSource->isAtEnd(session))) {
            inputSource->play(session, limit ? std::min(batch, *limit - session.updates()) : batch,
                              !limit);
        }
    }

    void runInWindow() {
        AtlasCache atlasCache{folders.assets, console};
        const bool isSaved =
            arguments.command == Command::title || (makeNetGame && arguments.script.empty());
        SaveStore saves{isSaved ? folders.saves : fs::path{}, warn, settings.get().saveSlot};
        Autosaver autosaver{saves, loader};
        SessionThread sessionThread{session, atlasCache, {plugins, loader, console}, waits};
        const bool isReplay = arguments.command == Command::replay;
        const LaunchOptions launch{isReplay || !arguments.script.empty() ? inputSource.get()
                                                                         : nullptr,
                                   isReplay,
                                   arguments.ticks,
                                   !arguments.record.empty(),
                                   arguments.isForAuthor,
                                   arguments.isUnpaced,
                                   arguments.ghosts,
                                   makeNetGame ? PlayerSet{} : session.firstPlayers,
                                   makeNetGame};
        if (inputSource) {
            sessionThread.post([&](Session& started) {
                inputSource->start(started);
                outputs.check();
                autosaver.trackOpenLevel();
            });
        }
        show({sessionThread, loader, console, folders, settings, saves, autosaver}, launch);
        sessionThread.finish([&](Session& played) {
            if (saves.isKept()) {
                autosaver.saveNow(played);
            }
            writeResults(atlasCache);
        });
    }

    [[nodiscard]] Volumes volumes() const {
        return {.music = static_cast<float>(settings.get().musicVolume) / 100,
                .effects = static_cast<float>(settings.get().soundVolume) / 100};
    }

    // The level loads on the session's thread while the window opens.
    void show(const GameServices& services, const LaunchOptions& launch) {
        ScreenContext context{services, launch};
        std::optional<editor::OpenLevel> edited;
        StateId first = inputSource ? StateId::play : StateId::title;
        first = makeNetGame ? StateId::lobby : first;
        if (arguments.command == Command::edit) {
            edited = editor::OpenLevel::named(arguments.subject, loader,
                                              services.sessionThread.view()->loadPlan.loadOrder,
                                              folders);
            first = StateId::editor;
        }
        const std::unique_ptr<Window> window = openWindow("Graft", windowModeOf(settings.get()));
        window->setIcon(readPng(folders.assets / "ui/icon.png"));
        window->useVerticalSync(!arguments.isUnpaced);
        AudioPlayer audioPlayer{folders, console, volumes()};
        GameManager manager{*window, services, context, console, pinned};
        manager.onSound = [&](const AudioFrame& heard) {
            audioPlayer.setPlugins(context.presentation.view().loadPlan.loadOrder);
            audioPlayer.setVolumes(volumes());
            audioPlayer.setMusic(heard.music);
            audioPlayer.setDucked(heard.isDucked);
            audioPlayer.play(heard.sounds);
        };
        manager.makeEditor = [&] {
            return std::make_unique<editor::EditorScreen>(context, services, *window,
                                                          std::exchange(edited, std::nullopt));
        };
        manager.run(first);
    }

    void writeResults(AtlasCache& atlasCache) {
        const bool hasWorld = session.supervisor.level() != nullptr;
        std::map<std::string, std::string> results;
        // First, since rendering may yet quarantine a plugin.
        if (hasWorld && (arguments.isHeadless || !arguments.screenshot.empty())) {
            if (!arguments.screenshot.empty()) {
                results[arguments.screenshot] = encodePng(rasterize(lastScene(atlasCache)));
            }
            atlasCache.update(session.supervisor.connect());
        }
        if (hasWorld && !arguments.dump.empty()) {
            results[arguments.dump] = dumpState(session);
        }
        if (session.recording() && !arguments.record.empty()) {
            results[arguments.record] = encodeRecording(*session.recording());
        }
        outputs.write(results, output);
        if (!hasWorld && !(arguments.dump.empty() && arguments.screenshot.empty())) {
            throw Error{"no level was in play at the end, so there is no last state to write"};
        }
    }

    Scene lastScene(AtlasCache& atlasCache) {
        const std::vector<AssetFolder> places =
            textFolders(folders, session.supervisor.connect().plugins());
        Translations translations = Translations::load(systemLanguage(places), places);
        std::ranges::for_each(translations.problems(), warn);
        // Before the world draws, since it may measure text.
        const Prompts prompts = defaultPrompts(session.supervisor.connect().actions());
        useTranslations(std::move(translations));
        usePrompts(prompts);
        atlasCache.update(session.supervisor.connect());
        const Frame frame = session.supervisor.query(requests::Draw{});
        atlasCache.update(session.supervisor.connect());
        const Font& font = atlasCache.atlas()->font();
        DisplayList list{frame};
        typeset(list, font, *translationsInUse(), prompts);
        Scene scene = compose(std::move(list), atlasCache.atlas());
        if (!frame.dialog) {
            return scene;
        }
        const MenuArt art{folders.assets};
        Overlay overlay{PageFit::bare(frame), font, art};
        drawDialog(overlay, *frame.dialog, prompts);
        return overlay.over(std::move(scene));
    }

    const Arguments& arguments;
    const StandardOutput& output;
    Folders folders = findFolders();
    Outputs outputs{arguments, folders}; ///< before all that reads files
    Console console;
    WarningHandler warn = [this](const std::string& text) {
        console.notice(Severity::warning, text);
    };
    PinnedNotice pinned;
    WaitMonitor waits;
    LevelLoader loader;
    PluginFolders plugins;
    std::unique_ptr<InputSource> inputSource;
    NetGameMaker makeNetGame;
    SettingsStore settings;
    Session session;
};

// For a level that is named `MOD/LEVEL`, and would not be found.
void getModOfLevel(const Arguments& arguments) {
    const std::vector<std::string_view> parts = split(arguments.subject, '/');
    if (std::error_code ignored; arguments.command == Command::play && parts.size() == 2 &&
                                 isIdentifier(parts[0]) && !fs::exists(parts[0], ignored) &&
                                 arguments.pluginFolders.empty() && !arguments.isSafe) {
        static_cast<void>(offerMissingMods({{std::string{parts[0]}, {}}}, findFolders(), true));
    }
}

} // namespace

ExitStatus runGame(const Arguments& arguments, const BackgroundTask& backgroundTask) {
    const StandardOutput output;
    getModOfLevel(arguments);
    if (Run run{arguments, output}; !run.getMissingMods()) {
        return run.execute(backgroundTask);
    }
    return Run{arguments, output}.execute(backgroundTask);
}

} // namespace graft::host
