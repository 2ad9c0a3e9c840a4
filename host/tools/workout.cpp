#include "tools/workout.hpp"

#include "base/error.hpp"
#include "report/fault_report.hpp"
#include "session/culprit.hpp"
#include "tools/difference.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace graft::host {
namespace {

enum class Manner {
    unbroken,
    unseen,   ///< without rendering
    restored, ///< from a snapshot before each tick, which resets members
    restarted ///< and now and then in a new process, which resets statics too
};

struct Course {
    std::vector<std::uint64_t> hashes; ///< at the start, and after each tick
    std::string snapshot;              ///< of the last state
};

class Runner {
public:
    Runner(const Workout& planned, Workout::Findings& found) : workout(planned), findings(found) {}

    void run() {
        expected = play(Manner::unbroken, workout.inputs.size()).hashes;
        if (!workout.compares) {
            return;
        }
        for (const Manner manner : {Manner::unseen, Manner::restarted}) {
            if (const std::optional<std::size_t> tick = divergence(manner)) {
                explain(manner, *tick);
                return;
            }
        }
    }

    [[nodiscard]] bool isRestoring() const { return hasRestored; }

private:
    void startWorld() {
        Roster roster = workout.roster;
        world.emplace(roster, workout.link);
    }

    void ask(RunRequest request, Course& course) {
        RunReply reply = world->run({workout.level, std::move(request)});
        if (!reply.error.empty()) {
            throw Error{reply.error};
        }
        for (const std::string& warning : reply.warnings) {
            if (warnings.insert(warning).second) {
                findings.problems.push_back({{}, warning, {}});
            }
        }
        for (const ImageRequest& image : world->images()) {
            if (image.plugin == workout.plugin->manifest.name && !image.path.empty()) {
                findings.images.insert(image.path);
            }
        }
        noteAudio(reply);
        course.hashes.insert(course.hashes.end(), reply.hashes.begin(), reply.hashes.end());
        course.snapshot = std::move(reply.snapshot);
    }

    void noteAudio(const RunReply& reply) {
        const std::string& subject = workout.plugin->manifest.name;
        for (const SoundCue& cue : reply.cues.sounds) {
            if (cue.sound.plugin == subject) {
                findings.sounds.insert(cue.sound.name);
            }
        }
        const AudioName& music = reply.music;
        if (!music.name.empty() && (music.plugin.empty() || music.plugin == subject)) {
            findings.music.insert(music.name);
        }
    }

    Course play(Manner manner, std::size_t ticks) {
        const bool renders = manner != Manner::unseen;
        hasRestored = false;
        startWorld();
        Course course;
        RunRequest request;
        request.beginning.emplace().seed = workout.seed;
        request.wants = {.frame = renders, .hashes = true, .snapshot = true};
        ask(request, course);
        request.wants = {.render = renders, .hashes = true, .snapshot = true};
        if (manner == Manner::unbroken || manner == Manner::unseen) {
            request.beginning.reset();
            request.inputs.assign(workout.inputs.begin(),
                                  workout.inputs.begin() + static_cast<std::ptrdiff_t>(ticks));
            if (ticks > 0) {
                ask(request, course);
            }
            return course;
        }
        hasRestored = true;
        // At uneven ticks, so that no static's period can hide it.
        std::size_t nextRestart = 7;
        for (std::size_t tick = 0; tick < ticks; ++tick) {
            if (manner == Manner::restarted && tick == nextRestart) {
                startWorld();
                nextRestart = nextRestart * 3 + 2;
            }
            request.beginning->snapshot = course.snapshot;
            request.inputs = {workout.inputs[tick]};
            ask(request, course);
        }
        return course;
    }

    // After how many ticks this manner first gives another state than the unbroken run.
    std::optional<std::size_t> divergence(Manner manner) {
        const std::vector<std::uint64_t> hashes = play(manner, workout.inputs.size()).hashes;
        const auto first =
            std::mismatch(expected.begin(), expected.end(), hashes.begin(), hashes.end()).first;
        if (first == expected.end()) {
            return std::nullopt;
        }
        return static_cast<std::size_t>(first - expected.begin());
    }

    std::string_view causeOf(Manner manner) {
        if (divergence(Manner::unbroken)) {
            return "two runs with the same input differ; it may use a clock, an address or "
                   "memory that was never set";
        }
        if (manner == Manner::unseen) {
            return "a run without rendering differs; render must change nothing";
        }
        return divergence(Manner::restored)
                   ? "a restored run differs; a member is not described"
                   : "a restored run differs; a static or global holds state, which belongs in "
                     "a described singleton";
    }

    void explain(Manner manner, std::size_t tick) {
        findings.hasDiverged = true;
        const std::string wanted = play(Manner::unbroken, tick).snapshot;
        const Difference difference =
            firstDifference(wanted, play(manner, tick).snapshot, workout.plugin->manifest.name);
        std::string text =
            fmt::format("{}: at tick {}, {}", causeOf(manner), tick, difference.text);
        findings.problems.push_back({difference.type, std::move(text), {}});
    }

    const Workout& workout;
    Workout::Findings& findings;
    std::optional<Connection> world;
    std::vector<std::uint64_t> expected;
    std::set<std::string> warnings;
    bool hasRestored = false;
};

} // namespace

Workout::Findings Workout::run() const {
    Findings findings;
    Runner runner{*this, findings};
    try {
        runner.run();
    } catch (const Fault& fault) {
        findings.hasFaulted = true;
        findings.problems.push_back(problemOf(fault, plugin, roster));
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

Problem problemOf(const Fault& fault, const PluginPtr& plugin, const Roster& roster) {
    const std::string report = fileReport({fault, plugin, roster.lineup(), {}}, {});
    const bool isOwn = fault.plugin == plugin->manifest.name;
    const std::string elsewhere =
        fault.plugin.empty() ? "outside any callback" : "in the plugin '" + fault.plugin + "'";
    return {isOwn ? fault.type : "",
            isOwn ? "it crashed: " + reasonFor(fault, plugin)
                  : fmt::format("the world crashed with it, {}: {}", elsewhere, fault.cause),
            report.substr(std::min(report.find("  stack:"), report.size()))};
}

} // namespace graft::host
