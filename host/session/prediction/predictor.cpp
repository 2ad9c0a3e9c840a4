#include "session/prediction/predictor.hpp"

namespace graft::host {
namespace {

std::vector<Input> inputsBetween(const std::vector<Input>& inputs, std::size_t first,
                                 std::size_t end) {
    return {inputs.begin() + static_cast<std::ptrdiff_t>(first),
            inputs.begin() + static_cast<std::ptrdiff_t>(end)};
}

} // namespace

void Predictor::rebase(Supervisor& certain, std::optional<std::size_t> ticks) {
    start.snapshot = certain.query(requests::TakeSnapshot{}).bytes;
    start.settings = certain.settingValues();
    startTick = certain.tick();
    level = certain.level();
    options = certain.settings();
    // The game stands still for all while this world hangs.
    options.link.hangLimit = std::chrono::milliseconds{500};
    options.link.whileWaiting = {};
    plugins = certain.pluginSet();
    if (world && world->plugins() != certain.connect().plugins()) {
        shown.reset();
        world.reset();
    }
    if (!ticks) {
        sounds = {};
        smoother = {};
    }
    shownTicks = ticks && shownTicks >= ticks ? std::optional{*shownTicks - *ticks} : std::nullopt;
    startsToSkip = std::max(startsToSkip - 1, 0);
    isAtNewStart = true;
    ran.clear();
}

void Predictor::run(const std::vector<Input>& inputs) {
    const auto first =
        static_cast<std::size_t>(std::ranges::mismatch(ran, inputs).in1 - ran.begin());
    // Two worlds cannot run in one process.
    if (!level || startsToSkip > 0 || options.link.inProcess ||
        (!isAtNewStart && first == inputs.size() && first == ran.size())) {
        return;
    }
    try {
        if (!world) {
            world.emplace(plugins, options.link);
        }
        Reply reply = runFrom(first, inputs);
        if (!reply.error.empty()) {
            throw Fault{};
        }
        static_cast<void>(world->takePrinted()); // the session's world prints it all once
        show(reply, inputs.size() - std::min(shownTicks.value_or(0), inputs.size()));
        ran = inputs;
        shownTicks = inputs.size();
        isAtNewStart = false;
    } catch (const Fault&) {
        // If the guess was right, the session's world is about to meet the same fault.
        shown.reset();
        world.reset();
        shownTicks.reset();
        startsToSkip = 2;
    }
}

std::uint64_t Predictor::hash() {
    return world->run({requests::Hash{}}).take<requests::Hash>().value;
}

// After going back it also draws the tick that was last shown, to learn how wrong that was.
Reply Predictor::runFrom(std::size_t first, const std::vector<Input>& inputs) {
    const bool goesBack = isAtNewStart || first < ran.size();
    const std::size_t seen = std::clamp(shownTicks.value_or(first), first, inputs.size());
    RequestList list;
    if (options.wantsFrames && goesBack && shownTicks == seen) {
        list.emplace_back(requests::Draw{});
    }
    list.emplace_back(
        requests::Advance{.inputs = inputsBetween(inputs, seen, inputs.size()), .savesEvery = 1});
    if (options.wantsFrames) {
        list.emplace_back(requests::Draw{});
    }
    if (!goesBack) {
        return world->run(list);
    }
    rollbackCount += isAtNewStart ? 0 : 1;
    Scenario scenario{.level = level, .then = std::move(list), .savesEvery = 1};
    if (!isAtNewStart && std::ranges::count(savedTicks, startTick + first) > 0) {
        scenario.savedTick = startTick + first;
        scenario.route.start.settings = start.settings;
    } else {
        scenario.route.start = start;
        first = 0;
    }
    scenario.route.inputs = inputsBetween(inputs, first, seen);
    sounds.rollBack(startTick + first);
    return world->play(std::move(scenario));
}

void Predictor::show(Reply& reply, std::size_t newTicks) {
    savedTicks = reply.status.savedTicks;
    for (const SoundCue& cue : reply.status.cues.sounds) {
        if (sounds.admit(cue) && cues.sounds.size() < Cues::mostSounds) {
            cues.sounds.push_back(cue);
        }
    }
    Frame frame;
    if (options.wantsFrames) {
        frame = std::move(std::get<Frame>(reply.results.back()));
        reply.results.pop_back();
    }
    if (const Frame* corrected = reply.find<requests::Draw>()) {
        smoother.noteCorrection(*corrected);
    }
    smoother.apply(frame, newTicks);
    shown = checkedFrame(std::move(frame), level->level);
}

} // namespace graft::host
