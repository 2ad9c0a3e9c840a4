#include "cli/arguments.hpp"

#include "base/text.hpp"
#include "cli/help.hpp"
#include "model/input.hpp"
#include "os/files.hpp"
#include "os/standard_output.hpp"
#include "saves/settings.hpp"
#include "tools/output_file.hpp"

#include <CLI/CLI.hpp>
#include <boost/algorithm/string/case_conv.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <fmt/format.h>
#include <utility>

namespace graft::host {
namespace {

// CLI11 would read 010 as octal, and -1 as the largest number.
template <class Target>
void addCount(CLI::App& command, const std::string& name, Target& target, const std::string& help,
              std::optional<std::pair<std::uint64_t, std::uint64_t>> range = {}) {
    const auto read = [name, &target, range](const std::string& text) {
        const std::optional<std::uint64_t> number = toNumber<std::uint64_t>(text);
        if (range && !(number && *number >= range->first && *number <= range->second)) {
            throw CLI::ValidationError{name, fmt::format("'{}' is not a whole number from {} to {}",
                                                         text, range->first, range->second)};
        }
        if (!number) {
            throw CLI::ValidationError{name, "'" + text + "' is not a whole number of 0 or more"};
        }
        target = *number; // NOLINT(bugprone-optional-value-conversion): Target may be plain
    };
    command.add_option_function<std::string>(name, read, help)->type_name("N");
}

void addFile(CLI::App& command, const std::string& name, const std::string& label,
             std::string& target, const std::string& help) {
    command.add_option(name, target, help)->type_name(label)->check([](const std::string& text) {
        return text.empty() ? "the name is empty" : "";
    });
}

void addTrustOption(CLI::App& command, Arguments& arguments) {
    command.add_flag_callback(
        "--trust-mods", [&] { arguments.trustsMods = true; },
        "Load mods even if this system cannot sandbox them");
}

void addPluginOptions(CLI::App& command, Arguments& arguments) {
    command
        .add_option_function<std::vector<std::string>>(
            "--plugins",
            [&](const std::vector<std::string>& folders) {
                arguments.pluginFolders.insert(arguments.pluginFolders.end(), folders.begin(),
                                               folders.end());
            },
            "Also load the plugins in this folder (repeatable)")
        ->type_name("DIR")
        ->allow_extra_args(false);
    command.add_flag_callback(
        "--safe", [&] { arguments.isSafe = true; }, "Load the shipped plugins only");
    addTrustOption(command, arguments);
    command.add_flag_callback(
        "--in-process", [&] { arguments.inProcess = true; },
        "Run plugins unprotected in this process, for a debugger");
}

void addVersion(CLI::App& command) {
    command.set_version_flag("--version", "graft " GRAFT_VERSION)->description("Print the version");
}

void addFlags(CLI::App& command, const std::string& name, std::vector<SavedFlag>& flags,
              const std::string& help) {
    const auto readFlags = [name, &flags](const std::vector<std::string>& settings) {
        for (const std::string& text : settings) {
            const std::size_t equals = std::min(text.find('='), text.size());
            const std::optional<double> value =
                equals < text.size() ? toNumber<double>(text.substr(equals + 1)) : 1.0;
            if (equals == 0 || !value || !std::isfinite(*value)) {
                throw CLI::ValidationError{name, "'" + text + "' is not NAME or NAME=NUMBER"};
            }
            flags.push_back({text.substr(0, equals), *value});
        }
    };
    command.add_option_function<std::vector<std::string>>(name, readFlags, help)
        ->type_name("NAME[=NUMBER]")
        ->allow_extra_args(false);
}

void addSetupOptions(CLI::App& command, Setup& setup) {
    addFlags(command, "--flag", setup.flags,
             "Start with a flag set, such as powers.dash (repeatable)");
    addFile(command, "--start", "ID", setup.start,
            "Start at the object with this id or legend character");
}

CLI::App& addCommand(CLI::App& app, Arguments& arguments, Arguments::Command id,
                     const std::string& name, const std::string& help) {
    CLI::App& command = *app.add_subcommand(name, help);
    command.callback([&arguments, id] { arguments.command = id; });
    addVersion(command);
    if (id != Arguments::Command::newProject && id != Arguments::Command::pack &&
        id != Arguments::Command::mods && id != Arguments::Command::relay) {
        addPluginOptions(command, arguments);
    }
    return command;
}

void addRunOptions(CLI::App& command, Arguments& arguments) {
    CLI::Option* headless =
        command.add_flag("--headless", arguments.isHeadless, "No display, and no waiting");
    command.add_flag("--no-render", arguments.skipsRender, "With --headless, do not call render")
        ->needs(headless);
    command.add_flag("--unpaced", arguments.isUnpaced, "A tick for each frame, and no waiting")
        ->excludes(headless);
    addCount(command, "--ticks", arguments.ticks, "Exit after exactly N updates");
    addFile(command, "--dump", "FILE", arguments.dump,
            "Write the last state as JSON; - is standard output");
    addFile(command, "--screenshot", "PNG", arguments.screenshot, "Write the last frame");
}

void addAssignments(CLI::App& command, Arguments& arguments) {
    const auto add = [&arguments](const std::vector<std::string>& assignments) {
        for (const std::string& text : assignments) {
            if (text.find('=') == std::string::npos) {
                throw CLI::ValidationError{"--set", "'" + text + "' is not MOD.NAME=VALUE"};
            }
            arguments.assignments.push_back(text);
        }
    };
    command
        .add_option_function<std::vector<std::string>>(
            "--set", add, "Choose a mod's setting for this run (repeatable)")
        ->type_name("MOD.NAME=VALUE")
        ->allow_extra_args(false);
}

void addPlayerOptions(CLI::App& command, Arguments& arguments) {
    addRunOptions(command, arguments);
    addFile(command, "--input", "SCRIPT", arguments.script, "Play from an input script");
    addFile(command, "--record", "FILE", arguments.record, "Write a recording of the run");
}

void addLevelOptions(CLI::App& command, Arguments& arguments, const std::string& playersHelp) {
    addAssignments(command, arguments);
    addSetupOptions(command, arguments.setup);
    addCount(command, "--seed", arguments.seed, "Seed the random numbers (default 0)");
    addCount(command, "--players", arguments.players, playersHelp, {{1, PlayerSet::most}});
}

void addPlayOptions(CLI::App& command, Arguments& arguments) {
    addPlayerOptions(command, arguments);
    addLevelOptions(command, arguments, "Start with so many heroes, from 1 to 4");
    command.add_option("--ghost", arguments.ghosts, "Race the ghost of a recording (repeatable)")
        ->type_name("FILE")
        ->allow_extra_args(false)
        ->excludes("--headless");
}

void addOnlineOptions(CLI::App& command, Arguments& arguments) {
    addPlayerOptions(command, arguments);
    CLI::Option* headless = command.get_option("--headless");
    CLI::Option* unpaced = command.get_option("--unpaced");
    headless->description("No display")->remove_excludes(unpaced);
    unpaced->description("With --headless, play as fast as the others do")
        ->remove_excludes(headless);
    unpaced->needs(headless);
    addCount(command, "--delay", arguments.online.delay, "Ticks of input delay (default 2)",
             {{0, Settings::longestInputDelay}});
    command
        .add_flag("--stats", arguments.online.printsStats,
                  "With --headless, print the stalls, rollbacks and bytes sent")
        ->needs(headless);
}

void addOnlineCommands(CLI::App& app, Arguments& arguments) {
    using Command = Arguments::Command;
    OnlineArguments& online = arguments.online;
    CLI::App& host = addCommand(app, arguments, Command::host, "host", "Host a game online");
    host.add_option("LEVEL", arguments.subject, "A file, or a shipped level's name")->required();
    addLevelOptions(host, arguments, "Start when so many have come, the host included");
    addFile(host, "--listen", "ADDRESS:PORT", online.listen, "Listen here (default 0.0.0.0:47800)");
    addFile(host, "--relay", "ADDRESS:PORT", online.relay, "Have guests come through this relay");
    addFile(host, "--invite", "FILE", online.inviteFile,
            "Write the invitation here, and not on the terminal");
    addOnlineOptions(host, arguments);

    CLI::App& join = addCommand(app, arguments, Command::join, "join", "Join a game online");
    join.add_option("INVITATION", arguments.subject, "The line that the host has sent")->required();
    addFile(join, "--address", "ADDRESS:PORT", online.address,
            "Reach the host here, and not at the invitation's address");
    join.add_flag("--yes", online.agrees,
                  "Get missing mods and levels from the host without asking");
    join.add_flag("--keep", online.keeps, "With --yes, keep them after the game")->needs("--yes");
    addOnlineOptions(join, arguments);

    CLI::App& relay = addCommand(app, arguments, Command::relay, "relay",
                                 "Pass packets between players who cannot reach each other");
    addFile(relay, "--listen", "ADDRESS:PORT", online.listen,
            "Listen here (default 0.0.0.0:47800)");
    addCount(relay, "--games", online.games, "Carry at most so many games (default 64)",
             {{1, 10000}});
    addCount(relay, "--rate", online.rate,
             "At most so many kB a second for each game (default 512)", {{2, 1000000}});
}

void addSystems(CLI::App& command, std::set<System>& systems) {
    const auto read = [&systems](const std::vector<std::string>& lists) {
        for (const std::string& list : lists) {
            for (const std::string_view word : split(list, ',')) {
                const std::string name =
                    boost::algorithm::to_lower_copy(std::string{word}, std::locale::classic());
                if (name != "linux" && name != "windows") {
                    throw CLI::ValidationError{"--for", "'" + name + "' is not linux or windows"};
                }
                systems.insert(name == "linux" ? System::gnuLinux : System::windows);
            }
        }
    };
    command
        .add_option_function<std::vector<std::string>>(
            "--for", read, "linux, windows or linux,windows (default: all that can be built here)")
        ->type_name("SYSTEMS")
        ->allow_extra_args(false);
}

void addAuthorCommands(CLI::App& app, Arguments& arguments) {
    using Command = Arguments::Command;
    CLI::App& make =
        addCommand(app, arguments, Command::newProject, "new", "Make a mod's project in ./NAME");
    make.add_option("NAME", arguments.subject, "The mod's name")->required();
    make.add_flag("--no-code", arguments.hasNoCode, "Make a mod that needs no compiler");

    CLI::App& dev =
        addCommand(app, arguments, Command::dev, "dev",
                   "Build and play the project in this folder, and reload on each save");
    dev.add_option("LEVEL", arguments.subject, "A file or a name (default: the project's level)");
    dev.add_flag("--debug", arguments.debugs, "Build unoptimised, and run in-process under gdb");
    addPlayOptions(dev, arguments);
    dev.get_option("--safe")->group(""); // hidden, and refused with a reason
    app.add_flag(underDebuggerFlag, arguments.isUnderDebugger)->group("");

    CLI::App& check = addCommand(app, arguments, Command::check, "check",
                                 "Test a plugin for crashes, missing assets and undescribed state");
    check.add_option("PLUGIN", arguments.subject, "A library, a .zip, a folder, or a mod's name")
        ->required();
    addCount(check, "--seed", arguments.seed, "Seed the random input (default 0)");
    check.get_option("--in-process")->group(""); // likewise

    CLI::App& pack = addCommand(app, arguments, Command::pack, "pack",
                                "Make a mod's project into one archive to share");
    pack.add_option("PROJECT", arguments.subject, "The project's folder (default: this one)");
    addTrustOption(pack, arguments);
    addSystems(pack, arguments.systems);
    addFile(pack, "--out", "ZIP", arguments.archive, "Write this, and not NAME.zip in the project");

    CLI::App& art = addCommand(app, arguments, Command::art, "art",
                               "Write a type's art as an Aseprite sheet to paint over");
    art.add_option("TYPE", arguments.subject, "A type's name, such as player.hero")->required();
    addFile(art, "--out", "JSON", arguments.sheet,
            "Write this and a PNG beside it (default: named after the type)");
}

void addDesignerCommands(CLI::App& app, Arguments& arguments) {
    addCommand(app, arguments, Arguments::Command::edit, "edit", "Open the level editor")
        .add_option("FILE", arguments.subject,
                    "A text level, a new file, or a shipped level to copy")
        ->required();

    CLI::App& solve = addCommand(app, arguments, Arguments::Command::solve, "solve",
                                 "Search for an input script that finishes a level");
    solve.add_option("LEVEL", arguments.subject, "A file, or a shipped level's name")->required();
    addFile(solve, "--out", "SCRIPT", arguments.script, "Write the script here");
    solve.get_option("--out")->required();
    addCount(solve, "--seconds", arguments.seconds, "Give up after this long (default 120)");
    addFlags(solve, "--require", arguments.required,
             "Finish with this flag set, or at least NUMBER (repeatable)");
    addCount(solve, "--seed", arguments.seed, "Seed the search (default 0)");
    addSetupOptions(solve, arguments.setup);

    CLI::App& tiled = addCommand(app, arguments, Arguments::Command::tiled, "tiled",
                                 "Write or update a Tiled project that knows the plugins' types");
    addFile(tiled, "DIR", "TEXT", arguments.subject, "The project's folder");
    tiled.get_option("DIR")->required();
}

void addCatalogCommands(CLI::App& app, Arguments& arguments) {
    CLI::App& mods = addCommand(app, arguments, Arguments::Command::mods, "mods",
                                "Find, install, update and remove mods");
    addTrustOption(mods, arguments);
    addModsActions(mods, arguments.catalog);

    CLI::App& catalog = addCommand(app, arguments, Arguments::Command::catalog, "catalog",
                                   "Publish mods as a catalogue that any web server can serve");
    catalog.remove_option(catalog.get_option("--in-process"));
    addCatalogActions(catalog, arguments.catalog);
}

void addExamples(CLI::App& app) {
    constexpr auto examples = std::to_array<std::pair<const char*, const char*>>({
        {"play", "1-1-morning-orchard --record run.graftrec"},
        {"replay", "run.graftrec --headless --dump -"},
        {"render", "1-1-morning-orchard orchard.png"},
        {"plugins", "--plugins build"},
        {"host", "1-1-morning-orchard --players 2 --invite invitation.txt"},
        {"join", "graft://192.168.1.5:47800/0123456789abcdef0123456789abcdef"},
        {"relay", "--listen 0.0.0.0:47800"},
        {"mods", "install racetrack"},
        {"catalog", "build site --key secret.key"},
        {"new", "snails"},
        {"dev", "--flag powers.dash"},
        {"check", "build"},
        {"pack", "--for linux,windows --out snails.zip"},
        {"art", "player.hero --out art/hero.json"},
        {"edit", "my.toml"},
        {"solve", "my.toml --out way.txt"},
        {"tiled", "maps --plugins build"},
    });
    for (const auto& [name, words] : examples) {
        app.get_subcommand(name)->footer(std::string{"graft "} + name + " " + words);
    }
}

// What CLI11 cannot check by itself.
void checkCombination(const Arguments& arguments) {
    constexpr std::array takesSettings{Arguments::Command::title, Arguments::Command::play,
                                       Arguments::Command::dev, Arguments::Command::host};
    if (!arguments.assignments.empty() &&
        std::ranges::count(takesSettings, arguments.command) == 0) {
        throw CLI::ValidationError{"--set is only for graft itself, play, dev and host"};
    }
    if (arguments.command == Arguments::Command::check && arguments.inProcess) {
        throw CLI::ValidationError{"check always uses the sandbox, so it takes no --in-process"};
    }
    if (arguments.command == Arguments::Command::dev && arguments.isSafe) {
        throw CLI::ValidationError{"--safe would leave out the plugin that dev builds"};
    }
    if (arguments.command != Arguments::Command::replay &&
        arguments.command != Arguments::Command::join && arguments.isHeadless && !arguments.ticks &&
        arguments.script.empty()) {
        throw CLI::ValidationError{"--headless needs --ticks or --input, or it would never end"};
    }
    const std::array files{arguments.dump, arguments.screenshot, arguments.record};
    for (const std::string& file : files) {
        const auto isShared = [&](const std::string& other) {
            return other == file || (!other.empty() && isSameOutput(file, other));
        };
        if (!file.empty() && !isNullDevice(file) && std::ranges::count_if(files, isShared) > 1) {
            throw CLI::ValidationError{"--dump, --screenshot and --record cannot share '" + file +
                                       "'"};
        }
    }
}

std::string usageMessage(const CLI::App* app, const CLI::Error& error) {
    std::string cause = error.what();
    while (!app->get_subcommands().empty()) {
        app = app->get_subcommands().front();
    }
    std::vector<std::string> commands;
    for (const CLI::App* command : app->get_subcommands({})) {
        commands.push_back(command->get_name());
    }
    if (const std::vector<std::string> extra = app->remaining();
        !commands.empty() && !extra.empty() && !extra.front().starts_with('-')) {
        cause = "unknown command '" + extra.front() + "'" + suggestion(extra.front(), commands);
    }
    return "graft: " + printable(cause) + "\nRun '" + fullNameOf(*app) + " --help' for more.\n";
}

} // namespace

std::variant<Arguments, ExitStatus> parseArguments(int count, char** words) {
    using Command = Arguments::Command;
    Arguments arguments;
    arguments.words.assign(words + std::min(count, 1), words + count);
    CLI::App app{"A platformer whose player, enemies and tiles are plugins. With no command, it "
                 "starts at the title screen",
                 "graft"};
    app.require_subcommand(0, 1);
    app.allow_windows_style_options(false); // a word that starts with / is a path
    app.failure_message(usageMessage);
    app.formatter_fn([](const CLI::App* command, const std::string&, CLI::AppFormatMode) {
        return helpOf(*command);
    });
    app.set_help_flag("-h,--help", "Print this help");
    addVersion(app);
    const CLI::Option& manual = *app.add_flag("--manual")->group("");
    addPluginOptions(app, arguments);
    addAssignments(app, arguments);

    CLI::App& play = addCommand(app, arguments, Command::play, "play", "Play one level");
    play.add_option("LEVEL", arguments.subject, "A file, or a shipped level's name")->required();
    addPlayOptions(play, arguments);

    CLI::App& replay = addCommand(app, arguments, Command::replay, "replay",
                                  "Play a recording, and fail at the first tick that differs");
    replay.add_option("FILE", arguments.subject, "The recording")->required();
    addRunOptions(replay, arguments);

    CLI::App& render =
        addCommand(app, arguments, Command::render, "render", "Draw a whole level as a picture");
    render.add_option("MAP", arguments.subject, "A file, or a shipped level's name")->required();
    render.add_option("OUT", arguments.screenshot, "The PNG file to write")->required();
    render.add_flag("--no-objects", arguments.skipsObjects,
                    "Leave out the objects and the background colour");

    addCommand(app, arguments, Command::plugins, "plugins",
               "List each plugin found, its types, and why it was refused, if it was")
        .add_flag("--json", arguments.wantsJson, "Write JSON, with each type's properties");

    addOnlineCommands(app, arguments);
    addCatalogCommands(app, arguments);
    addAuthorCommands(app, arguments);
    addDesignerCommands(app, arguments);
    addExamples(app);

    try {
        app.parse(count, words);
        checkCombination(arguments);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? ExitStatus::fine : ExitStatus::usage;
    }
    if (manual.count() > 0) {
        StandardOutput{}.write(manualOf(app));
        return ExitStatus::fine;
    }
    return arguments;
}

} // namespace graft::host
