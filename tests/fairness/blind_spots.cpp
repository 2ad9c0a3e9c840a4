// From each place where the solution stands, it tries what a newcomer would: walking on, jumping on
// and dropping through. A hazard is blind if it was out of view when the hero left the ground, and
// then came into view too late to react to, unless the way there has only just led past it.
#include "fairness/playthrough.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace graft::host::fairness {
namespace {

using Outcome = searching::SearchWorld::Outcome;

constexpr std::size_t reactionTicks = 24;

struct Venture {
    Buttons way;
    Buttons takeOff;   ///< held too, from when it is ready
    int steeringTicks; ///< in the air, after which it lets go
};

bool isSeenInTime(const std::vector<Rect>& viewsSinceGround, Vec2 place) {
    const std::size_t count = viewsSinceGround.size();
    return viewsSinceGround.front().contains(place) ||
           (count > reactionTicks && viewsSinceGround[count - reactionTicks].contains(place));
}

bool isByHazardTile(const World& world, const Rect& body) {
    bool isTouched = false;
    world.grid.forEachIn(body.grown(8), [&](const TileKind& kind, const graft_cell& /*cell*/) {
        isTouched = isTouched || (kind.type != nullptr && kind.type->table.touch_cell != nullptr);
    });
    return isTouched;
}

// Where it died, if it could not see that coming.
std::optional<Vec2> blindDeathOf(Playthrough& run, const Venture& venture) {
    constexpr int lookingTicks = 40;
    constexpr int longestWalk = 30;
    constexpr int longestFall = 180;
    searching::SearchWorld& game = run.game();
    for (int tick = 0; tick < lookingTicks; ++tick) {
        if (game.step(tick == 0 ? venture.way : 0) != Outcome::playing ||
            !game.motion().isGrounded) {
            return std::nullopt;
        }
    }
    std::vector<Rect> views;
    for (int tick = 0; tick < longestFall; ++tick) {
        const Playthrough::Moment before = run.now();
        if (before.motion.isGrounded && (views.size() > 2 || tick > longestWalk)) {
            break;
        }
        views.resize(before.motion.isGrounded ? 0 : views.size());
        views.push_back(before.view);
        const Buttons way = std::ssize(views) <= venture.steeringTicks ? venture.way : 0;
        const Buttons takeOff = tick < 20 ? venture.takeOff : 0;
        if (const Outcome outcome = game.step(way | takeOff); outcome != Outcome::playing) {
            // An abyss shows itself by having no floor, and a creature comes into view by itself.
            const Vec2 place = before.motion.box.feet();
            const bool isHazard =
                outcome == Outcome::died && isByHazardTile(game.world(), before.motion.box);
            return isHazard && !isSeenInTime(views, place) ? std::optional{place} : std::nullopt;
        }
    }
    return std::nullopt;
}

bool wasSeenLately(const Playthrough& run, std::size_t tick, Vec2 place) {
    constexpr std::size_t memoryTicks = 600;
    const auto shows = [&](const Playthrough::Moment& moment) {
        return moment.view.contains(place);
    };
    const auto now = run.moments.begin() + static_cast<std::ptrdiff_t>(tick);
    return std::count_if(now - static_cast<std::ptrdiff_t>(std::min(tick, memoryTicks)), now,
                         shows) >= static_cast<std::ptrdiff_t>(reactionTicks);
}

void addBlindHazards(Playthrough& run, std::vector<Finding>& found) {
    std::vector<Venture> ventures{{0, buttons::down | buttons::jump, 0}};
    for (const Buttons way : {buttons::left, buttons::right}) {
        ventures.insert(ventures.end(), {{way, 0, 6}, {way, 0, 1000}, {way, buttons::jump, 1000}});
    }
    std::set<std::pair<int, int>> stoodIn;
    std::set<std::pair<int, int>> reported;
    for (std::size_t tick = 0; tick < run.route.size(); ++tick) {
        const searching::PlayerMotion& motion = run.moments[tick].motion;
        const GridCell from = run.game().cellOf(motion.box.center());
        if (!motion.isGrounded || !stoodIn.emplace(from.column, from.row).second) {
            continue;
        }
        for (const Venture& venture : ventures) {
            run.goTo(tick);
            if (const std::optional<Vec2> place = blindDeathOf(run, venture);
                place && !wasSeenLately(run, tick, *place)) {
                const GridCell cell = run.game().cellOf(*place);
                if (reported.emplace(cell.column / 4, cell.row).second) {
                    found.push_back(
                        {tick, from,
                         fmt::format("a blind hazard at {}, {}", cell.column, cell.row)});
                }
            }
        }
    }
}

// Of the floor that was landed on: the cell nearest to the take-off, and the next one if it has
// one.
Vec2 nearEndOfFloor(const searching::SearchWorld& game, Vec2 feet, Vec2 from) {
    const TileGrid& grid = game.world().grid;
    const Vec2 step{from.x < feet.x ? -grid.across.cellSize : grid.across.cellSize, 0};
    const auto isFloor = [&](Vec2 point) {
        const GridCell cell = game.cellOf(point + Vec2{0, 1});
        return grid.contains(cell.column, cell.row) && grid.at(cell.column, cell.row).solid != 0;
    };
    Vec2 end = feet;
    while (isFloor(end + step) && std::abs(end.x - from.x) > grid.across.cellSize) {
        end += step;
    }
    return isFloor(end - step) ? end - step : end;
}

void addBlindLandings(Playthrough& run, std::vector<Finding>& found) {
    constexpr float deepestLeap = 64; // further down it is a fall, which the camera leads
    constexpr float widestStep = 48;
    std::size_t takeOff = 0;
    for (std::size_t tick = 1; tick < run.route.size(); ++tick) {
        if (!run.moments[tick].motion.isGrounded) {
            continue;
        }
        const std::size_t left = std::exchange(takeOff, tick);
        const Vec2 from = run.moments[left].motion.box.feet();
        const Vec2 feet = run.moments[tick].motion.box.feet();
        if (std::abs(feet.x - from.x) < widestStep || std::abs(feet.y - from.y) > deepestLeap) {
            continue;
        }
        // A player can go on from something on the way, such as an enemy, and a coin marks the way.
        std::size_t committed = left;
        for (std::size_t i = left + 2; i < tick; ++i) {
            const bool isThrown =
                run.moments[i].motion.velocity.y < run.moments[i - 1].motion.velocity.y - 100;
            const bool isOwnDoing =
                (run.route[i - 1] & ~run.route[i - 2] & (buttons::jump | dashButton)) != 0;
            const bool isLed = run.moments[i].coins > run.moments[i - 1].coins;
            committed = (isThrown && !isOwnDoing) || isLed ? i : committed;
        }
        const Vec2 needed =
            nearEndOfFloor(run.game(), feet, run.moments[committed].motion.box.feet());
        if (!run.moments[committed].view.contains(needed)) {
            const GridCell cell = run.game().cellOf(needed);
            found.push_back({left, run.game().cellOf(from - Vec2{0, 1}),
                             fmt::format("a blind landing at {}, {}", cell.column, cell.row)});
        }
    }
}

void addUnsafeCheckpoints(Playthrough& run, std::vector<Finding>& found) {
    constexpr int idleTicks = 15 * GRAFT_TICKS_PER_SECOND;
    for (std::size_t tick = 0; tick < run.route.size(); ++tick) {
        if (tick == 0 || run.moments[tick].checkpoint != run.moments[tick - 1].checkpoint) {
            run.goTo(tick);
            run.game().step(tick == 0 ? 0 : retryButton);
            const GridCell cell = run.game().cell();
            // A boss, which brings its own music, need not wait.
            for (int idle = 0; idle < idleTicks && !run.game().world().music; ++idle) {
                if (run.game().step(0) != Outcome::playing) {
                    found.push_back({tick, cell, "a checkpoint at which an idle hero dies"});
                    break;
                }
            }
        }
    }
}

} // namespace

std::vector<Finding> findBlindSpots(Playthrough& run) {
    std::vector<Finding> found;
    addBlindHazards(run, found);
    addBlindLandings(run, found);
    addUnsafeCheckpoints(run, found);
    return found;
}

} // namespace graft::host::fairness
