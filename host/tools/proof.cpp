#include "tools/proof.hpp"

#include "base/text.hpp"
#include "input/script.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace graft::host {

std::vector<std::string> searchActions(const Connection& world) {
    std::vector<std::string> actions{"left", "right", "up", "down", "jump", "cancel"};
    for (const ActionInfo& action : world.actions()) {
        if (std::ranges::count(actions, action.name) == 0 && isIdentifier(action.name) &&
            actions.size() < buttons::most) {
            actions.push_back(action.name);
        }
    }
    return actions;
}

std::string scriptLines(const ButtonRoute& route, const std::vector<std::string>& actions) {
    std::vector<Input> inputs(route.size());
    for (std::size_t tick = 0; tick < route.size(); ++tick) {
        for (std::size_t bit = 0; bit < actions.size(); ++bit) {
            if ((route[tick] >> bit & 1U) != 0) {
                inputs[tick].push_back({actions[bit]});
            }
        }
    }
    return scriptLines(inputs);
}

double Playthrough::flag(std::string_view name) const {
    const auto found = std::ranges::find(end.flags, name, &NamedValue::name);
    const double* value =
        found != end.flags.end() ? std::get_if<double>(&found->value.data) : nullptr;
    return value != nullptr ? *value : 0;
}

bool Playthrough::meets(const std::vector<SavedFlag>& required) const {
    return isFinished && std::ranges::all_of(required, [&](const SavedFlag& one) {
               return flag(one.name) >= one.value;
           });
}

Playthrough playThrough(Connection& world, const LevelPtr& level, const std::vector<Input>& inputs,
                        const Setup& setup, bool wantsTrail) {
    Scenario scenario{level};
    scenario.route.start.setup = setup;
    Reply reply = world.play(std::move(scenario));
    if (!reply.error.empty()) {
        throw Error{printable(reply.error)};
    }
    Playthrough run;
    const std::ptrdiff_t batch = wantsTrail ? 2 : 600;
    for (auto next = inputs.begin();
         next != inputs.end() && !reply.status.finished && !reply.status.isAtDoor;) {
        const auto first = std::exchange(next, next + std::min(batch, inputs.end() - next));
        reply = world.run({requests::Advance{
            .inputs = {first, next}, .renders = true, .stopsAtFinish = true, .stopsAtDoor = true}});
        run.ticks += reply.take<requests::Advance>().ticksRun;
        if (const std::optional<graft_vec2> center = reply.status.player.center;
            wantsTrail && center) {
            run.trail.push_back(*center);
        }
    }
    run.isFinished = reply.status.finished;
    run.progress = std::move(reply.status.progress);
    run.end = world.run({requests::ListObjects{}}).take<requests::ListObjects>();
    static_cast<void>(world.takePrinted());
    return run;
}

fs::path proofPath(const std::string& level, std::size_t gem) {
    return "proofs" / pathOf(gem == 0 ? level + ".txt" : fmt::format("{}.gem{}.txt", level, gem));
}

std::vector<Asset> proofsOf(const PluginFile& mod, const std::string& level) {
    constexpr std::size_t mostGems = 99;
    std::vector<Asset> proofs;
    if (mod.files.list("proofs").empty()) {
        return proofs;
    }
    for (std::size_t gem = 0; gem <= mostGems; ++gem) {
        if (std::optional<Asset> proof = mod.files.find(proofPath(level, gem))) {
            proofs.push_back(std::move(*proof));
        }
    }
    return proofs;
}

std::string replayProof(Connection& world, const LevelPtr& level, const Asset& proof) {
    const std::string name = proof.shown.string();
    const Playthrough run = playThrough(
        world, level, runJob(proof.origin, ProofJob{name, proof.read(Script::largestFile)}));
    if (!run.isFinished) {
        throw Error{name + ": it does not finish the level"};
    }
    const double gems = run.flag(GRAFT_GEMS_FLAG + level->level.uniqueKey());
    if (gems == 0 && proof.shown.stem() != level->path.stem()) {
        throw Error{name + ": it collects no gem"};
    }
    return fmt::format("finishes in {:.1f} s{}",
                       static_cast<double>(run.ticks) / GRAFT_TICKS_PER_SECOND,
                       gems == 0 ? "" : fmt::format(", with {} gem{}", gems, gems == 1 ? "" : "s"));
}

} // namespace graft::host
