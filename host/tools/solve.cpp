#include "tools/solve.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "input/script.hpp"
#include "os/stop_request.hpp"
#include "os/system.hpp"
#include "tools/progress_line.hpp"
#include "tools/proof.hpp"
#include "world/names.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <graft/vocabulary.hpp>

#include <algorithm>

namespace graft::host {
namespace {

std::string spelled(const SavedFlag& flag) {
    return flag.value == 1 ? flag.name : fmt::format("{}={}", flag.name, flag.value);
}

std::string placeInMap(GridCell cell) {
    return fmt::format("line {}, column {}", std::int64_t{cell.row} + 1,
                       std::int64_t{cell.column} + 1);
}

// With rulers, since a designer must find the place in the level.
std::string drawReach(const SearchReport& report) {
    constexpr std::size_t longestSide = 100;
    const SearchFindings& found = report.findings;
    std::string text(6, ' ');
    const std::int64_t left = found.corner.column;
    const std::size_t width = found.map.empty() ? 0 : std::min(found.map[0].size(), longestSide);
    for (std::size_t i = 0; i < width; ++i) {
        if (const std::int64_t column = left + static_cast<std::int64_t>(i) + 1; column % 10 == 0) {
            text.resize(6 + i, ' ');
            text += fmt::format("|{}", column);
        }
    }
    text += '\n';
    for (std::size_t i = 0; i < std::min(found.map.size(), longestSide); ++i) {
        const std::int64_t row = found.corner.row + static_cast<std::int64_t>(i);
        std::string line = printable(found.map[i], longestSide);
        const auto column = static_cast<std::size_t>(report.furthest.column - left);
        if (row == report.furthest.row && column < line.size()) {
            line[column] = '@';
        }
        line.erase(line.find_last_not_of(' ') + 1);
        text += fmt::format("{:5}{}{}\n", row + 1, line.empty() ? "" : " ", line);
    }
    return text + "      @ furthest   o reached   # solid   ^ deadly   - other tiles\n";
}

class Solver {
public:
    Solver(const SolveOrder& asked, SolveOutputs& files, PluginSet& plugins, Observer& listener)
        : order(asked), outputs(files), pluginSet(plugins), observer(listener) {}

    CommandResult run() {
        outputs.script.check();
        if (outputs.partial) {
            outputs.partial->check();
        }
        const SearchReport report = search();
        progress.clear();
        if (report.phase == SearchReport::noPlayer) {
            throw Error{fmt::format("{}: the level has no player: the camera follows nothing",
                                    order.levelName)};
        }
        return report.phase == SearchReport::exploring ? giveUp(report) : succeed(report);
    }

private:
    using Stopwatch = std::chrono::steady_clock;

    [[nodiscard]] double elapsed() const {
        return std::chrono::duration<double>{Stopwatch::now() - began}.count();
    }

    void startLevel(Connection& world) {
        Scenario scenario{order.level};
        scenario.route.start.setup = order.setup;
        checked(world, world.play(scenario));
    }

    Reply checked(Connection& world, Reply reply) {
        if (!reply.error.empty()) {
            throw Error{reply.error};
        }
        // What plugins print in thousands of tries would bury everything else.
        static_cast<void>(world.takePrinted());
        for (const std::string& warning : reply.warnings) {
            if (warned.insert(warning).second) {
                progress.clear();
                observer.notice(Severity::warning, warning);
            }
        }
        return reply;
    }

    SearchReport search() {
        constexpr std::uint64_t ticksPerOrder = 3000;
        Connection world{pluginSet, order.link};
        actions = searchActions(world);
        startLevel(world);
        SearchOrder next{actions, order.required, order.seed, ticksPerOrder};
        while (true) {
            SearchReport report =
                checked(world, world.run({requests::Solve{next}})).take<requests::Solve>();
            if (report.phase >= SearchReport::done || next.wantsFindings) {
                return report;
            }
            const bool isExploring = report.phase == SearchReport::exploring;
            progress.show(fmt::format("{:.0f} of {} s: {} places, {}", elapsed(), order.seconds,
                                      report.places,
                                      isExploring ? "as far as " + placeInMap(report.furthest)
                                                  : "found a way; shortening it"));
            // Shortening has a limit in ticks, so that the clock cannot change a script.
            const double limit = static_cast<double>(order.seconds) * (isExploring ? 1 : 3);
            if (elapsed() >= limit || isAskedToStop()) {
                next.ticks = 0;
                next.wantsFindings = true;
            }
        }
    }

    [[nodiscard]] std::string setupOptions() const {
        std::string options;
        for (const SavedFlag& flag : order.setup.flags) {
            options += fmt::format(" --flag {}", pastedWord(spelled(flag)));
        }
        if (!order.setup.start.empty()) {
            options += fmt::format(" --start {}", pastedWord(order.setup.start));
        }
        return options;
    }

    [[nodiscard]] std::string scriptOf(const ButtonRoute& route, const std::string& purpose) const {
        std::string text = fmt::format("# {}\n", printable(purpose));
        if (const std::string options = setupOptions(); !options.empty()) {
            text += fmt::format("# Play it with{}\n", options);
        }
        return text + scriptLines(route, actions);
    }

    [[nodiscard]] std::string howToWatch(const fs::path& script) const {
        return fmt::format("graft play {} --input {}{}{}", pastedWord(order.levelName),
                           pastedWord(script.string()), setupOptions(), order.pluginOptions);
    }

    // As `graft play` will: from the script's text, in a world that has never been set back.
    Playthrough verify(const std::string& text) {
        Connection world{pluginSet, order.link};
        Playthrough run = playThrough(
            world, order.level, ProofJob{outputs.script.path().string(), text}.run(), order.setup);
        if (!run.meets(order.required)) {
            throw Error{fmt::format(
                "{}: the search found a way, but it fails from a clean start. Some plugin keeps "
                "state that it does not describe; 'graft check PLUGIN' finds such state",
                order.levelName)};
        }
        return run;
    }

    [[nodiscard]] std::string withRequired() const {
        std::vector<std::string> names;
        std::ranges::transform(order.required, std::back_inserter(names), spelled);
        return names.empty() ? "" : fmt::format(" with {}", fmt::join(names, ", "));
    }

    [[nodiscard]] std::string effort(const SearchReport& report) const {
        return fmt::format("{:.1f} s, {} ticks tried", elapsed(), report.ticksTried);
    }

    CommandResult succeed(const SearchReport& report) {
        const std::string text = scriptOf(
            report.findings.route, fmt::format("Finishes {}{}. Found by graft solve, with seed {}.",
                                               order.level->level.key, withRequired(), order.seed));
        const Playthrough run = verify(text);
        outputs.script.write(text);
        const double deaths = run.flag(textOf(flags::deaths));
        return {fmt::format("{} can be finished{} in {:.1f} s of play, with {} death{} ({}).\n"
                            "To watch: {}\n",
                            printable(order.levelName), printable(withRequired()),
                            static_cast<double>(run.ticks) / GRAFT_TICKS_PER_SECOND,
                            deaths == 0 ? "no" : fmt::format("{}", deaths), deaths == 1 ? "" : "s",
                            effort(report), howToWatch(outputs.script.path())),
                true};
    }

    CommandResult giveUp(const SearchReport& report) {
        const SearchFindings& found = report.findings;
        std::string text =
            fmt::format("No way was found to finish {}{} ({}).\n", printable(order.levelName),
                        printable(withRequired()), effort(report));
        if (report.hasFinishedWithoutFlags) {
            text += "It can be finished without --require.\n";
        }
        for (const std::string& flag : found.unmet) {
            text += fmt::format("No try set the flag '{}' as required.\n", printable(flag));
        }
        std::vector<std::string> flags;
        std::ranges::transform(found.flags, std::back_inserter(flags), spelled);
        std::ranges::sort(flags);
        text +=
            fmt::format("The furthest cell is at {} of the map{}{}:\n\n{}\n",
                        placeInMap(report.furthest), flags.empty() ? "" : ", with ",
                        printable(fmt::format("{}", fmt::join(flags, ", "))), drawReach(report));
        if (outputs.partial) {
            outputs.partial->write(scriptOf(
                found.route, fmt::format("Found by graft solve. Goes only to {} of {}.",
                                         placeInMap(report.furthest), order.level->level.key)));
            text +=
                fmt::format("To watch the way there: {}\n", howToWatch(outputs.partial->path()));
        }
        return {text +
                "That is no proof that there is none: try more --seconds, or another --seed.\n"};
    }

    const SolveOrder& order;
    SolveOutputs& outputs;
    PluginSet& pluginSet;
    Observer& observer;
    std::vector<std::string> actions;
    std::set<std::string> warned;
    ProgressLine progress;
    Stopwatch::time_point began = Stopwatch::now();
};

} // namespace

SolveOutputs::SolveOutputs(const fs::path& path, const Folders& folders)
    : script(path, OutputFile::Kind::script, folders) {
    // A partial script cannot be written beside a device, such as standard output.
    if (!fs::exists(path) || fs::is_regular_file(path)) {
        partial.emplace(fs::path{path}.replace_extension(".partial" + path.extension().string()),
                        OutputFile::Kind::script, folders);
    }
}

CommandResult solveLevel(const SolveOrder& order, SolveOutputs& outputs, PluginSet& pluginSet,
                         Observer& observer) {
    try {
        return Solver{order, outputs, pluginSet, observer}.run();
    } catch (const Fault& fault) {
        const std::string& culprit = fault.type.empty() ? fault.plugin : fault.type;
        throw Error{fmt::format("{}: the search ended at a fault{}{}: {}", order.levelName,
                                culprit.empty() ? "" : fmt::format(" in {}", culprit),
                                fault.callback.empty() ? "" : fmt::format(" ({})", fault.callback),
                                fault.cause)};
    }
}

} // namespace graft::host
