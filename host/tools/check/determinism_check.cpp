#include "tools/check/determinism_check.hpp"

#include "base/error.hpp"
#include "report/difference.hpp"
#include "report/fault_report.hpp"
#include "session/recovery/culprit.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace graft::host {
namespace {

enum class RunMode {
    continuous,
    unrendered, ///< without rendering
    restored,   ///< from a snapshot before each tick, which resets members
    restarted,  ///< and now and then in a new process, which resets statics too
    rolledBack  ///< with wrong guesses that are taken back, as in a game online
};

struct Trace {
    std::vector<std::uint64_t> hashes; ///< at the start, and after each tick
    std::string snapshot;              ///< of the last state
};

class Runner {
public:
    Runner(const DeterminismCheck& planned, DeterminismCheck::Findings& found)
        : check(planned), findings(found) {}

    void run() {
        expected = play(RunMode::continuous, check.inputs.size()).hashes;
        if (!check.compares) {
            return;
        }
        for (const RunMode mode : {RunMode::unrendered, RunMode::restarted, RunMode::rolledBack}) {
            if (const std::optional<std::size_t> tick = divergence(mode)) {
                explain(mode, *tick);
                return;
            }
        }
    }

    [[nodiscard]] bool isRestoring() const { return hasRestored; }

private:
    void startWorld() {
        PluginSet pluginSet = check.pluginSet;
        world.emplace(pluginSet, check.link);
    }

    void record(Reply reply, Trace& trace) {
        if (!reply.error.empty()) {
            throw Error{reply.error};
        }
        for (const std::string& warning : reply.warnings) {
            if (warnings.insert(warning).second) {
                findings.problems.push_back({{}, warning, {}});
            }
        }
        for (const ImageRequest& image : world->images()) {
            if (image.plugin == check.plugin->manifest.name && !image.path.empty()) {
                findings.images.insert(image.path);
            }
        }
        noteAudio(reply.status);
        std::ranges::copy(reply.take<requests::Advance>().hashes, std::back_inserter(trace.hashes));
        if (const auto* hash = reply.find<requests::Hash>()) {
            trace.hashes.push_back(hash->value);
        }
        trace.snapshot = reply.take<requests::TakeSnapshot>().bytes;
    }

    void noteAudio(const WorldStatus& status) {
        const std::string& subject = check.plugin->manifest.name;
        for (const SoundCue& cue : status.cues.sounds) {
            if (cue.sound.plugin == subject) {
                findings.sounds.insert(cue.sound.name);
            }
        }
        const AudioName& music = status.music;
        if (!music.name.empty() && (music.plugin.empty() || music.plugin == subject)) {
            findings.music.insert(music.name);
        }
    }

    Trace play(RunMode mode, std::size_t ticks) {
        const bool renders = mode != RunMode::unrendered;
        hasRestored = false;
        startWorld();
        Trace trace;
        Scenario scenario{check.level, {}, {requests::Hash{}, requests::TakeSnapshot{}}};
        scenario.route.start.seed = check.seed;
        Scenario opening = scenario;
        if (renders) {
            opening.then.insert(opening.then.begin(), requests::Draw{});
        }
        record(world->play(opening), trace);
        if (mode == RunMode::continuous || mode == RunMode::unrendered) {
            const auto inputs = std::span{check.inputs}.first(ticks);
            record(world->run({requests::Advance{{inputs.begin(), inputs.end()}, renders, true},
                               requests::TakeSnapshot{}}),
                   trace);
            return trace;
        }
        scenario.renders = renders;
        hasRestored = true;
        if (mode == RunMode::rolledBack) {
            playWithRollbacks(ticks, trace);
            return trace;
        }
        // At uneven ticks, so that no static's period can hide it.
        std::size_t nextRestart = 7;
        for (std::size_t tick = 0; tick < ticks; ++tick) {
            if (mode == RunMode::restarted && tick == nextRestart) {
                startWorld();
                nextRestart = nextRestart * 3 + 2;
            }
            scenario.route.start.snapshot = trace.snapshot;
            scenario.route.inputs = {check.inputs[tick]};
            record(world->play(scenario), trace);
        }
        return trace;
    }

    // After each few ticks it runs on with other keys, and then goes back in place.
    void playWithRollbacks(std::size_t ticks, Trace& trace) {
        constexpr std::size_t stride = 5;
        const auto between = [&](std::size_t first, std::size_t end) {
            return std::vector<Input>{check.inputs.begin() + static_cast<std::ptrdiff_t>(first),
                                      check.inputs.begin() + static_cast<std::ptrdiff_t>(end)};
        };
        const std::size_t all = check.inputs.size();
        for (std::size_t tick = 0; tick < ticks; tick += stride) {
            const std::size_t end = std::min(tick + stride, ticks);
            Reply reply = world->run(
                {requests::Advance{.inputs = between(tick, end), .hashes = true, .savesEvery = 1},
                 requests::TakeSnapshot{}});
            const std::uint64_t reached = reply.status.tick;
            record(std::move(reply), trace);
            world->run({requests::Advance{
                .inputs = between(all - end, all - tick), .renders = true, .savesEvery = 1}});
            world->play({.level = check.level, .savedTick = reached, .savesEvery = 1});
        }
    }

    // After how many ticks this mode first differs from the continuous run.
    std::optional<std::size_t> divergence(RunMode mode) {
        const std::vector<std::uint64_t> hashes = play(mode, check.inputs.size()).hashes;
        const auto first =
            std::mismatch(expected.begin(), expected.end(), hashes.begin(), hashes.end()).first;
        if (first == expected.end()) {
            return std::nullopt;
        }
        return static_cast<std::size_t>(first - expected.begin());
    }

    std::string_view causeOf(RunMode mode) {
        if (divergence(RunMode::continuous)) {
            return "two runs with the same input differ; it may use a clock, an address or "
                   "memory that was never set";
        }
        if (mode == RunMode::unrendered) {
            return "a run without rendering differs; render must change nothing";
        }
        if (mode == RunMode::rolledBack) {
            return "a run with rollbacks differs, so it would go wrong online; something outside "
                   "the described fields remembers a tick that was taken back";
        }
        return divergence(RunMode::restored)
                   ? "a restored run differs; a member is not described"
                   : "a restored run differs; a static or global holds state, which belongs in "
                     "a described singleton";
    }

    void explain(RunMode mode, std::size_t tick) {
        findings.hasDiverged = true;
        const std::string wanted = play(RunMode::continuous, tick).snapshot;
        const Difference difference =
            firstDifference(wanted, play(mode, tick).snapshot, {check.plugin->manifest.name});
        std::string text = fmt::format("{}: at tick {}, {}", causeOf(mode), tick, difference.text);
        const bool failsOnline = mode == RunMode::restarted && divergence(RunMode::rolledBack);
        findings.problems.push_back(
            {difference.type, std::move(text),
             failsOnline ? "    It fails the rollback test too, so it would go wrong online.\n"
                         : ""});
    }

    const DeterminismCheck& check;
    DeterminismCheck::Findings& findings;
    std::optional<Connection> world;
    std::vector<std::uint64_t> expected;
    std::set<std::string> warnings;
    bool hasRestored = false;
};

} // namespace

DeterminismCheck::Findings DeterminismCheck::run() const {
    Findings findings;
    Runner runner{*this, findings};
    try {
        runner.run();
    } catch (const Fault& fault) {
        findings.hasFaulted = true;
        findings.problems.push_back(problemOf(fault, plugin, pluginSet));
        if (runner.isRestoring()) {
            findings.problems.back().text += "; only after a restore, so a member is neither "
                                             "described nor filled in onLoad";
        }
    } catch (const Error& error) {
        findings.hasFaulted = true;
        findings.problems.push_back({{}, error.what(), {}});
    }
    return findings;
}

Problem problemOf(const Fault& fault, const PluginPtr& plugin, const PluginSet& pluginSet) {
    const std::string report = fileReport({fault, plugin, pluginSet.loadPlan(), {}}, {});
    const bool isOwn = fault.plugin == plugin->manifest.name;
    const std::string elsewhere =
        fault.plugin.empty() ? "outside any callback" : "in the plugin '" + fault.plugin + "'";
    return {isOwn ? fault.type : "",
            isOwn ? "it crashed: " + reasonFor(fault, plugin)
                  : fmt::format("the world crashed with it, {}: {}", elsewhere, fault.cause),
            report.substr(std::min(report.find("  stack:"), report.size()))};
}

} // namespace graft::host
