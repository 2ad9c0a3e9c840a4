#include "app/racing/ghost_replay.hpp"

#include "base/text.hpp"
#include "session/atlas_cache.hpp"
#include "world/snapshot/snapshot.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace graft::host {
namespace {

std::uint64_t lastTurnBackIn(const Recording& recording) {
    std::uint64_t updates = 0;
    std::uint64_t last = 0;
    for (const Recording::Step& step : recording.steps) {
        const auto* ticks = std::get_if<Recording::Ticks>(&step);
        updates += ticks != nullptr ? ticks->count : 0;
        if (ticks != nullptr ? turnsBack(ticks->input)
                             : std::holds_alternative<Recording::Seek>(step)) {
            last = updates;
        }
    }
    return last;
}

std::string firstMissingPlugin(const Recording& recording, const std::vector<PluginPtr>& loaded) {
    const auto missing = std::ranges::find_if(
        recording.plugins, [&](const auto& plugin) { return !findPlugin(loaded, plugin.name); });
    return missing != recording.plugins.end() ? printable(missing->name, 40) : "";
}

SupervisorOptions ghostWorldOptions(const Folders& folders, bool rewinds,
                                    const std::stop_token& stop) {
    SupervisorOptions options;
    options.link.program = folders.worldProgram;
    options.link.whileWaiting = [stop](const std::string&) {
        if (stop.stop_requested()) {
            throw GhostReplay::Stopped{};
        }
    };
    options.keepsHistory = rewinds;
    options.renders = false;
    options.wantsFrames = true;
    return options;
}

bool suitsAGhost(const DrawCommand& draw) {
    const auto fits = [](float side) { return side >= 1 && side <= GhostFigure::longestSide; };
    return draw.text == 0 &&
           (draw.flags & (GRAFT_DRAW_SCREEN | drawsLight | drawsDarkness | drawsFlash)) == 0 &&
           isInRange(draw.source) && isInRange(draw.target) && fits(draw.target.w) &&
           fits(draw.target.h) && (draw.color & 0xffU) != 0;
}

} // namespace

GhostReplay::GhostReplay(GhostRun run, const LevelPtr& level, const std::vector<PluginPtr>& loaded,
                         const Folders& folders, Ghost& shown, const std::stop_token& stop)
    : ghost(shown), assets(folders.assets, Origin::game), leavesByDoor(run.leavesByDoor),
      missingPlugin(firstMissingPlugin(run.recording, loaded)),
      finalFrom(lastTurnBackIn(run.recording)),
      session(ghostWorldOptions(folders, finalFrom > 0, stop), PluginSet{}, observer, 0),
      source(replaySource(std::move(run.recording), level, loaded, observer)) {
    source->start(session);
    takePose();
}

std::uint64_t GhostReplay::reach() const {
    return session.updates() >= finalFrom ? session.supervisor.levelTime() : 0;
}

bool GhostReplay::advance() {
    if (!session.supervisor.isFinished() && !source->isAtEnd(session)) {
        source->play(session, 1, false);
        takePose();
        return true;
    }
    if (!session.supervisor.isFinished() && !leavesByDoor) {
        throw Error{missingPlugin.empty()
                        ? "it does not reach the goal"
                        : fmt::format("it does not reach the goal without '{}'", missingPlugin)};
    }
    ghost.end();
    return false;
}

void GhostReplay::takePose() {
    constexpr std::size_t mostParts = 8;
    Supervisor& supervisor = session.supervisor;
    const std::shared_ptr<const Frame> frame = supervisor.frame();
    // The hero is the camera's target, which seldom changes.
    if (session.updates() % GRAFT_TICKS_PER_SECOND == 0 ||
        std::ranges::count(frame->draws, hero, &DrawCommand::owner) == 0) {
        hero = decodeSnapshot(supervisor.query(requests::TakeSnapshot{}).bytes).camera.target;
    }
    GhostPose pose;
    for (const DrawCommand& draw : frame->draws) {
        if (hero != 0 && draw.owner == hero && pose.size() < mostParts && suitsAGhost(draw)) {
            if (std::shared_ptr<const GhostFigure> figure = figureOf(draw)) {
                pose.push_back({std::move(figure), Rect{draw.target}.corner()});
            }
        }
    }
    ghost.setPose(std::min(supervisor.levelTime(), session.updates()), std::move(pose));
    if (session.updates() >= finalFrom) {
        ghost.show();
    }
}

std::shared_ptr<const GhostFigure> GhostReplay::figureOf(const DrawCommand& draw) {
    constexpr std::size_t mostStrokes = std::size_t{1} << 20U;
    const std::uint64_t serial = session.supervisor.connect().serial();
    if (std::exchange(connection, serial) != serial) {
        pictures.clear();
        figures.clear();
    }
    const auto flips = static_cast<float>(draw.flags & (GRAFT_DRAW_FLIP_X | GRAFT_DRAW_FLIP_Y));
    const std::pair key{draw.image,
                        std::array{draw.source.x, draw.source.y, draw.source.w, draw.source.h,
                                   std::round(draw.target.w), std::round(draw.target.h), flips}};
    if (const auto known = figures.find(key); known != figures.end()) {
        return known->second;
    }
    if (strokeCount > mostStrokes) {
        return nullptr;
    }
    if (!pictures.contains(draw.image)) {
        pictures[draw.image] = pictureOf(draw);
    }
    auto figure = std::make_shared<const GhostFigure>(GhostFigure::of(pictures[draw.image], draw));
    strokeCount += figure->strokes.size() + 1;
    return figures[key] = std::move(figure);
}

// Empty if there is none. The world in play has said what is wrong with it.
Picture GhostReplay::pictureOf(const DrawCommand& draw) {
    const Connection& world = session.supervisor.connect();
    if (draw.image == 0) {
        return Picture::filled(1, 1, 0xffffffff);
    }
    if (const std::vector<Picture>& ofLevel = session.supervisor.level()->pictures;
        draw.image >= firstLevelImage && draw.image - firstLevelImage < ofLevel.size()) {
        return ofLevel[draw.image - firstLevelImage];
    }
    if (draw.image > world.images().size()) {
        return {};
    }
    const ImageRequest& request = world.images()[draw.image - 1];
    if (request.path.empty()) {
        const bool isWhole = request.pixels.size() == std::uint64_t{request.width} * request.height;
        return isWhole ? Picture{request.width, request.height, request.pixels} : Picture{};
    }
    try {
        const PluginPtr owner = findPlugin(world.plugins(), request.plugin);
        return owner ? readImage(*owner, assets, request.path) : Picture{};
    } catch (const Error&) {
        return {};
    }
}

} // namespace graft::host
