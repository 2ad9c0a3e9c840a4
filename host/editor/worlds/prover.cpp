#include "editor/worlds/prover.hpp"

#include "base/text.hpp"
#include "input/script.hpp"
#include "media/text/translations.hpp"
#include "tools/proof.hpp"

namespace graft::host::editor {
namespace {

using Status = Finding::Status;

class Prover {
public:
    Prover(const ProofOrder& asked, const std::stop_token& token,
           const BackgroundJob<Proof>::Publish& listener)
        : order(asked), stop(token), publish(listener) {}

    Proof run() {
        constexpr std::size_t mostGems = 99;
        proof.gems.resize(std::min(order.gems.size(), mostGems));
        for (const std::string& script : order.scripts) {
            replay(script);
        }
        settle(proof.goal, {});
        for (std::size_t i = 0; i < proof.gems.size() && proof.goal.status == Status::found; ++i) {
            if (const std::vector<SavedFlag> flags = flagsOfGem(order.gems[i]); flags.empty()) {
                proof.gems[i].status =
                    Status::notFound; // not even a player who is put there has it
            } else {
                settle(proof.gems[i], flags);
            }
        }
        publish(proof);
        return proof;
    }

private:
    struct Run {
        std::string script;
        Playthrough played;
    };

    const Run& replay(const std::string& script) {
        throwIfStopped(stop);
        const std::vector<Input> inputs = ProofJob{"the proof", script}.run();
        return runs.emplace_back(Run{script, playThrough(world, order.level, inputs, {}, true)});
    }

    // A gem's own flag is the saved one that a touch sets.
    std::vector<SavedFlag> flagsOfGem(GridCell cell) {
        const std::vector<Input> moment(3);
        const std::vector<SavedFlag> before =
            playThrough(world, order.level, moment).progress.flags;
        Level level = order.level->level;
        startAt(level, cell);
        std::vector<SavedFlag> flags =
            playThrough(world, asFile(std::move(level), order.level->path), moment).progress.flags;
        const auto isCount = [](const SavedFlag& flag) {
            return flag.name.starts_with(GRAFT_GEMS_FLAG);
        };
        if (std::ranges::none_of(flags, isCount)) {
            return {};
        }
        std::vector<SavedFlag> own = flags;
        std::erase_if(own, [&](const SavedFlag& flag) {
            return isCount(flag) || std::ranges::count(before, flag) > 0;
        });
        return own.empty() ? flags : own;
    }

    void settle(Finding& finding, const std::vector<SavedFlag>& required) {
        const auto meets = [&](const Run& run) { return run.played.meets(required); };
        if (std::ranges::none_of(runs, meets) && order.patience > 0) {
            search(finding, required);
        }
        if (const auto run = std::ranges::find_if(runs, meets); run != runs.end()) {
            finding = {Status::found, run->script, run->played.ticks, run->played.trail};
        }
        publish(proof);
    }

    void search(Finding& finding, const std::vector<SavedFlag>& required) {
        using Clock = std::chrono::steady_clock;
        constexpr std::uint64_t ticksPerOrder = 1000;
        constexpr std::uint64_t longest = 50; // times its patience
        finding.status = Status::searching;
        publish(proof);
        static_cast<void>(playThrough(world, order.level, {}));
        SearchOrder next{searchActions(world), required, order.seed, ticksPerOrder};
        SearchReport report;
        std::uint64_t lastProgress = 0;
        for (Clock::time_point shown = Clock::now();
             report.phase < SearchReport::done && !next.wantsFindings;) {
            throwIfStopped(stop);
            // The longer it has gone on finding places, the longer a lull may be.
            next.wantsFindings = report.phase == SearchReport::exploring &&
                                 (report.ticksTried > 2 * lastProgress + order.patience ||
                                  report.ticksTried > longest * order.patience);
            next.wantsReach =
                next.wantsFindings || Clock::now() - shown > std::chrono::milliseconds{200};
            const std::uint64_t places = report.places;
            report = world.run({requests::Solve{next}}).take<requests::Solve>();
            static_cast<void>(world.takePrinted());
            lastProgress = report.places > places ? report.ticksTried : lastProgress;
            if (next.wantsReach) {
                finding.reached = std::move(report.reached);
                publish(proof);
                shown = Clock::now();
            }
        }
        if (report.phase == SearchReport::noPlayer) {
            throw Error{tr("There is no hero. Place one from the palette.")};
        }
        const Run& run = replay(scriptLines(report.findings.route, next.actions));
        if (report.phase != SearchReport::exploring && !run.played.meets(required)) {
            throw Error{tr("The way that was found fails from a clean start. Some mod keeps state "
                           "that it does not describe.")};
        }
        finding.status = Status::notFound;
        finding.trail = run.played.trail;
        finding.stuckAt = report.furthest;
    }

    const ProofOrder& order;
    const std::stop_token& stop;
    const BackgroundJob<Proof>::Publish& publish;
    PluginSet plugins{order.setup.plugins};
    Connection world{plugins, order.setup.link(stop)};
    std::vector<Run> runs;
    Proof proof;
};

} // namespace

std::vector<std::string> Proof::scripts() const {
    std::vector<std::string> all{goal.script};
    for (const Finding& gem : gems) {
        if (std::ranges::count(all, gem.script) == 0) {
            all.push_back(gem.script);
        }
    }
    std::erase(all, "");
    return all;
}

Proof prove(const ProofOrder& order, const std::stop_token& stop,
            const BackgroundJob<Proof>::Publish& publish) {
    return Prover{order, stop, publish}.run();
}

} // namespace graft::host::editor
