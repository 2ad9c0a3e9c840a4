#include "cli/run.hpp"

#include "audio/jukebox.hpp"
#include "cli/outputs.hpp"
#include "cli/plugin_list.hpp"
#include "cli/search_path.hpp"
#include "platform/standard_output.hpp"
#include "platform/stop_signal.hpp"
#include "render/png.hpp"
#include "render/raster.hpp"
#include "render/typeset.hpp"
#include "report/dump.hpp"
#include "shell/game_manager.hpp"

namespace graft::host {
namespace {

using Command = Arguments::Command;

class Run {
public:
    explicit Run(const Arguments& asked)
        : arguments(asked), console(folders.state),
          shelf(folders.assets, foldersToSearch(arguments, folders)),
          plugins(foldersToSearch(arguments, folders)), pilot(makePilot()),
          settings(hasWindow() ? folders.settings : fs::path{}, complain),
          session(options(), firstRoster(), console, arguments.seed) {
        session.setup = arguments.setup;
        if (arguments.command != Command::replay) {
            session.findLevel = [this](const std::string& name, const LevelFile& from) {
                return shelf.openDoor(name, from.path.parent_path());
            };
        }
    }

    ExitStatus carryOut(const Companion& companion) {
        outputs.check();
        if (arguments.inProcess) {
            console.notice(Severity::warning, "--in-process is unprotected: a plugin can crash the "
                                              "game and reach your files");
        }
        if (arguments.command == Command::plugins) {
            const Connection& world = session.world.connect();
            const Lineup lineup = session.world.roster().lineup();
            output.write(arguments.wantsJson ? dumpPlugins(lineup, world)
                                             : listPlugins(lineup, world));
        } else if (arguments.isHeadless) {
            runHeadless();
        } else {
            const std::jthread alongside =
                companion ? companion(console, standing) : std::jthread{};
            runInWindow(alongside.joinable());
        }
        if (pilot) {
            pilot->conclude();
        }
        const Lineup lineup = session.world.roster().lineup();
        return lineup.all.size() == lineup.loadOrder.size() ? ExitStatus::fine
                                                            : ExitStatus::pluginLeftOut;
    }

private:
    [[nodiscard]] bool hasWindow() const {
        return !arguments.isHeadless && arguments.command != Command::plugins;
    }

    [[nodiscard]] Roster firstRoster() const {
        // A recording names its own plugins.
        if (arguments.command == Command::replay) {
            return Roster{plugins.plugins()};
        }
        // Whoever plays a level with --plugins, as `dev` does, means to try those.
        const bool isTrial = arguments.command == Command::play && !arguments.pluginFolders.empty();
        const Settings& chosen = settings.get();
        return Roster{plugins.plugins(), chosen.pluginsOff, chosen.usesShippedOnly && !isTrial};
    }

    std::unique_ptr<Pilot> makePilot() {
        if (arguments.command == Command::replay) {
            return replayPilot(arguments.subject, shelf, plugins.plugins(), console);
        }
        if (arguments.command != Command::play) {
            return nullptr;
        }
        LevelPtr level = shelf.open(arguments.subject);
        Script script;
        if (!arguments.script.empty()) {
            script =
                Script::parse(readFile(arguments.script, Script::largestFile), arguments.script);
        }
        return scriptPilot(std::move(level), std::move(script), console);
    }

    SupervisorOptions options() {
        SupervisorOptions chosen;
        chosen.link.inProcess = arguments.inProcess;
        chosen.link.program = folders.worldProgram;
        chosen.link.whileWaiting = [this](const std::string& plugin) { waits.onWait(plugin); };
        chosen.keepsHistory = !arguments.isHeadless || !pilot || pilot->needsHistory();
        chosen.renders = !arguments.skipsRender && arguments.isHeadless;
        chosen.wantsFrames = hasWindow();
        chosen.wantsHashes = !arguments.record.empty() || arguments.command == Command::replay;
        return chosen;
    }

    void runHeadless() {
        constexpr std::uint64_t batch = 600;
        Gallery gallery{folders.assets, console};
        pilot->start(session);
        outputs.check();
        const std::optional<std::uint64_t> limit = arguments.ticks;
        while (!isAskedToStop() &&
               (limit ? session.updates() < *limit : !pilot->isAtEnd(session))) {
            pilot->fly(session, limit ? std::min(batch, *limit - session.updates()) : batch,
                       !limit);
        }
        writeResults(gallery);
        throwIfAskedToStop();
    }

    void runInWindow(bool isForAuthor) {
        Gallery gallery{folders.assets, console};
        SaveStore saves{arguments.command == Command::title ? folders.saves : fs::path{}, complain};
        Career career{saves, shelf};
        Engine engine{session, gallery, {plugins, shelf, console}, waits};
        const bool isReplay = arguments.command == Command::replay;
        const Errand errand{isReplay || !arguments.script.empty() ? pilot.get() : nullptr,
                            isReplay,
                            arguments.ticks,
                            !arguments.record.empty(),
                            isForAuthor,
                            arguments.isUnpaced};
        Stage stage{engine, shelf, console, folders, settings, saves, career, errand};
        if (pilot) {
            engine.post([&](Session& started) {
                pilot->start(started);
                outputs.check();
                career.adopt();
            });
        }
        show(stage);
        engine.finish([&](Session& played) {
            if (saves.isKept()) {
                career.keep(played);
            }
            writeResults(gallery);
        });
    }

    [[nodiscard]] Volumes volumes() const {
        return {.music = static_cast<float>(settings.get().musicVolume) / 100,
                .effects = static_cast<float>(settings.get().soundVolume) / 100};
    }

    // The level loads on the engine's thread while the window opens.
    void show(Stage& stage) {
        const std::unique_ptr<Window> window = openWindow("Graft", windowModeOf(settings.get()));
        window->setIcon(readPng(folders.assets / "ui/icon.png"));
        window->useVerticalSync(!arguments.isUnpaced);
        Jukebox jukebox{folders, console, volumes()};
        GameManager manager{*window, stage, console, standing};
        manager.onSound = [&](const Soundscape& heard) {
            jukebox.setPlugins(stage.view->lineup.loadOrder);
            jukebox.setVolumes(volumes());
            jukebox.setMusic(heard.music);
            jukebox.setDucked(heard.isDucked);
            jukebox.play(heard.sounds);
        };
        manager.run(pilot ? StateId::play : StateId::title);
    }

    void writeResults(Gallery& gallery) {
        const bool hasWorld = session.world.level() != nullptr;
        std::map<std::string, std::string> results;
        // First, since rendering may yet quarantine a plugin.
        if (hasWorld && (arguments.isHeadless || !arguments.screenshot.empty())) {
            const Frame frame = session.world.query({.frame = !arguments.screenshot.empty()}).frame;
            gallery.update(session.world.connect());
            if (!arguments.screenshot.empty()) {
                const Frame shown = withTextLaidOut(frame, gallery.atlas()->font());
                results[arguments.screenshot] =
                    encodePng(rasterize(compose(shown, gallery.atlas())));
            }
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

    Frame withTextLaidOut(const Frame& frame, const Font& font) {
        std::vector<ActionInfo> actions;
        for (const PluginSummary& plugin : session.world.connect().declared().plugins) {
            actions.insert(actions.end(), plugin.actions.begin(), plugin.actions.end());
        }
        const std::vector<AssetFolder> places =
            textFolders(folders, session.world.connect().plugins());
        const Phrasebook phrasebook = Phrasebook::load(systemLanguage(places), places);
        for (const std::string& problem : phrasebook.problems()) {
            console.notice(Severity::warning, problem);
        }
        return typeset(frame, font, phrasebook, defaultPrompts(actions));
    }

    const Arguments& arguments;
    StandardOutput output;
    Folders folders = findFolders();
    Outputs outputs{arguments, folders}; ///< before all that reads files
    Console console;
    Complain complain = [this](const std::string& text) {
        console.notice(Severity::warning, text);
    };
    StandingNotice standing;
    WaitMonitor waits;
    LevelShelf shelf;
    PluginFolders plugins;
    std::unique_ptr<Pilot> pilot;
    SettingsStore settings;
    Session session;
};

} // namespace

ExitStatus runGame(const Arguments& arguments, const Companion& companion) {
    return Run{arguments}.carryOut(companion);
}

} // namespace graft::host
