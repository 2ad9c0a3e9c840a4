#include "worker/solver/search.hpp"

#include "worker/solver/archive.hpp"
#include "worker/solver/random_player.hpp"
#include "worker/solver/shortener.hpp"
#include "world/scenes/controls.hpp"

#include <algorithm>
#include <deque>

namespace graft::host {

using namespace searching;

class Search::Explorer {
public:
    Explorer(World& world, const SearchOrder& order)
        : random(order.seed), actionCount(order.actions.size()), searchWorld(world, order),
          start(searchWorld.save()), probe(probeObjects(searchWorld, start)),
          terrain(searchWorld.world().grid, probe.isHazard), features(searchWorld, probe.gemFlags),
          archive(terrain, probe.landmarks, order.required) {
        attempts.emplace_back();
        archive.offer({.stage = archive.stageOf(features.milestones()),
                       .observation = features.observation()});
        runWithoutInput();
    }

    SearchReport advance(const SearchOrder& order) {
        const std::uint64_t end = searchWorld.ticksRun() + order.ticks;
        while (searchWorld.ticksRun() < end && !isDone) {
            if (shortener) {
                isDone = !shortener->advance();
            } else {
                explore();
            }
        }
        SearchReport report;
        if (shortener) {
            report.phase = isDone ? SearchReport::done : SearchReport::shortening;
        }
        report.ticksTried = searchWorld.ticksRun();
        report.places = archive.placeCount();
        report.furthest = archive.furthest().observation.cell;
        report.hasFinishedWithoutFlags = hasFinishedWithoutFlags;
        if (order.wantsReach) {
            std::set<GridCell> cells;
            for (const Waypoint& waypoint : archive.waypoints()) {
                cells.insert(waypoint.observation.cell);
            }
            report.reached.assign(cells.begin(), cells.end());
        }
        if (shortener) {
            report.findings.route = shortener->route();
        } else if (order.wantsFindings) {
            report.findings = findings();
        }
        return report;
    }

private:
    using Outcome = SearchWorld::Outcome;

    struct Attempt {
        std::uint32_t from = 0; ///< a waypoint
        ButtonRoute route;
    };

    // Finds the counters that change without input, so that they are not taken for milestones.
    void runWithoutInput() {
        constexpr int ticks = 300;
        for (int i = 0; i < ticks && searchWorld.step(0) == Outcome::playing; ++i) {
            features.milestones();
        }
    }

    void goTo(std::uint32_t number) {
        constexpr std::size_t mostBytes = std::size_t{192} << 20U;
        std::vector<std::uint32_t> chain;
        std::uint32_t known = number;
        for (; known != 0 && !savedWorlds.contains(known);
             known = attempts[archive.waypoints()[known].attempt].from) {
            chain.push_back(known);
        }
        searchWorld.load(known == 0 ? start : savedWorlds[known]);
        std::ranges::reverse(chain);
        for (const auto link : chain) {
            const Waypoint& waypoint = archive.waypoints()[link];
            for (std::uint32_t i = 0; i < waypoint.length; ++i) {
                searchWorld.step(attempts[waypoint.attempt].route[i]);
            }
            savedWorldBytes += (savedWorlds[link] = searchWorld.save()).image.bytes();
            savedWorldOrder.push_back(link);
        }
        for (; savedWorldBytes > mostBytes; savedWorldOrder.pop_front()) {
            savedWorldBytes -= savedWorlds.extract(savedWorldOrder.front()).mapped().image.bytes();
        }
    }

    [[nodiscard]] ButtonRoute routeTo(const Waypoint& end) const {
        ButtonRoute backwards;
        for (const Waypoint* waypoint = &end; waypoint->attempt != 0;
             waypoint = &archive.waypoints()[attempts[waypoint->attempt].from]) {
            const ButtonRoute& part = attempts[waypoint->attempt].route;
            backwards.insert(backwards.end(), part.rend() - waypoint->length, part.rend());
        }
        return {backwards.rbegin(), backwards.rend()};
    }

    void observe(Waypoint& now) {
        const std::uint32_t stage = archive.stageOf(features.milestones());
        archive.noteChange(now.stage, stage);
        now.stageTick = stage == now.stage ? now.stageTick : now.tick;
        now.stage = stage;
        now.observation = features.observation();
    }

    [[nodiscard]] bool isInScene(std::uint32_t ticksSoFar) const {
        constexpr std::uint32_t longestScene = 60 * GRAFT_TICKS_PER_SECOND;
        return areControlsTaken(searchWorld.world()) && ticksSoFar < longestScene;
    }

    Buttons nextButtons(RandomPlayer& player, GridCell heading) const {
        return searchWorld.world().dialog.isOpen() ? player.nextInDialog()
                                                   : player.next(searchWorld.motion(), heading);
    }

    // Plays on from `now` while that brings anything new. It notes what it passes in `seen`.
    Outcome playRandomly(Waypoint& now, const DistanceField* guide, std::vector<Waypoint>& seen) {
        constexpr std::uint32_t lookEvery = 4;
        constexpr std::uint32_t longest = 400;
        constexpr int span = 40;
        RandomPlayer randomPlayer{random, actionCount, searchWorld.held()};
        const bool seeksPointOfInterest = random.chance(guide != nullptr ? 0.1 : 0.5);
        const auto headingFrom = [&](const Observation& here) {
            if (seeksPointOfInterest && here.pointOfInterest) {
                return GridCell{here.pointOfInterest->column - here.cell.column,
                                here.pointOfInterest->row - here.cell.row};
            }
            return guide != nullptr ? guide->headingAt(here.cell) : GridCell{};
        };
        GridCell heading = headingFrom(now.observation);
        std::uint32_t sceneTicks = 0;
        // A jump is played until it lands, because only the landing shows whether it helped.
        for (int left = span; now.length < longest + sceneTicks &&
                              left > (searchWorld.motion().isGrounded ? 0 : -span);
             left -= randomPlayer.isWaiting() ? 0 : 1) {
            // A cutscene brings no new place, and so must be sat through.
            if (isInScene(sceneTicks)) {
                ++sceneTicks;
                left = span;
            }
            const Buttons held = nextButtons(randomPlayer, heading);
            attempts.back().route.push_back(held);
            ++now.length;
            ++now.tick;
            const bool wasGrounded = searchWorld.motion().isGrounded;
            if (const Outcome outcome = searchWorld.step(held); outcome != Outcome::playing) {
                return outcome;
            }
            if (now.length % lookEvery == 0 || (searchWorld.motion().isGrounded && !wasGrounded)) {
                observe(now);
                const bool hasMoved =
                    seen.empty() || seen.back().observation.cell != now.observation.cell;
                left =
                    hasMoved && now.observation.isGrounded && archive.isNewPlace(now) ? span : left;
                seen.push_back(now);
                heading = headingFrom(now.observation);
            }
        }
        return Outcome::playing;
    }

    void explore() {
        const Archive::Choice choice = archive.choose(random);
        goTo(choice.waypoint);
        Waypoint now = archive.waypoints()[choice.waypoint];
        features.resume(archive.milestonesOf(now.stage));
        now.attempt = static_cast<std::uint32_t>(attempts.size());
        now.length = 0;
        now.tries = 0;
        attempts.push_back({choice.waypoint, {}});
        std::vector<Waypoint> seen;
        const Outcome outcome = playRandomly(now, choice.guide, seen);
        if (outcome == Outcome::won) {
            savedWorlds.clear();
            shortener.emplace(searchWorld, start, routeTo(now));
            return;
        }
        hasFinishedWithoutFlags =
            hasFinishedWithoutFlags || outcome == Outcome::finishedWithoutFlags;
        if (outcome != Outcome::playing) {
            dropLastMoments(seen, now);
        }
        if (outcome == Outcome::died) {
            respawn(now, seen);
        }
        bool isOfUse = false;
        for (const Waypoint& waypoint : seen) {
            isOfUse = archive.offer(waypoint) || isOfUse;
        }
        if (!isOfUse) {
            attempts.pop_back();
        }
        if (std::exchange(noiseKnown, features.noiseCount()) != features.noiseCount()) {
            archive.forgetNoise(features);
        }
    }

    // From the last moments before a death, no input is likely to save the player.
    void dropLastMoments(std::vector<Waypoint>& seen, const Waypoint& end) {
        const auto isTooLate = [&](const Waypoint& waypoint) {
            return end.tick - waypoint.tick < (waypoint.observation.isGrounded ? 8U : 22U);
        };
        std::erase_if(seen, isTooLate);
        if (seen.empty()) {
            archive.penalizeLastChoice();
        }
    }

    // A death may be the only way back from a key, but it is a last resort.
    void respawn(Waypoint now, std::vector<Waypoint>& seen) {
        constexpr std::uint64_t deathlessTicks = 1'500'000;
        if (searchWorld.ticksRun() > deathlessTicks) {
            // Counters that a death sets back must not be taken for noise.
            features.resume({});
            ++now.deaths;
            observe(now);
            if (archive.isNewPlace(now)) {
                seen.push_back(now);
            }
        }
    }

    SearchFindings findings() {
        constexpr int columns = 72;
        constexpr int rows = 20;
        const Waypoint& furthest = archive.furthest();
        const GridCell middle = furthest.observation.cell;
        SearchFindings found;
        found.route = routeTo(furthest);
        found.corner = {
            std::max(std::min(middle.column - columns / 2, terrain.columns - columns), 0),
            std::max(std::min(middle.row - rows / 2, terrain.rows - rows), 0)};
        const auto [left, top] = found.corner;
        for (int row = top; row < std::min(top + rows, terrain.rows); ++row) {
            std::string& line = found.map.emplace_back();
            for (int column = left; column < std::min(left + columns, terrain.columns); ++column) {
                line += terrain.markAt({column, row});
            }
        }
        for (const Waypoint& waypoint : archive.waypoints()) {
            const auto row = static_cast<std::size_t>(waypoint.observation.cell.row - top);
            const auto column = static_cast<std::size_t>(waypoint.observation.cell.column - left);
            if (row < found.map.size() && column < found.map[row].size() &&
                found.map[row][column] == SearchFindings::open) {
                found.map[row][column] = SearchFindings::reached;
            }
        }
        goTo(static_cast<std::uint32_t>(&furthest - archive.waypoints().data()));
        for (const auto& [id, flag] : searchWorld.world().flags) {
            if (flag.value != 0 && !isScoreFlag(id)) {
                found.flags.push_back({std::string{textOf(flag.name)}, flag.value});
            }
        }
        for (const SavedFlag& flag : searchWorld.required()) {
            if (!archive.hasEverMet(flag)) {
                found.unmet.push_back(flag.name);
            }
        }
        return found;
    }

    RandomSource random;
    std::size_t actionCount;
    SearchWorld searchWorld;
    SavedWorld start;
    ObjectProbe probe;
    Terrain terrain;
    StateFeatures features;
    Archive archive;
    std::vector<Attempt> attempts; ///< the first is the empty one that leads to the start
    /// A cache for the waypoints that were explored lately. The others are reached by replay.
    std::unordered_map<std::uint32_t, SavedWorld> savedWorlds;
    std::deque<std::uint32_t> savedWorldOrder;
    std::size_t savedWorldBytes = 0;
    std::size_t noiseKnown = 0;
    bool hasFinishedWithoutFlags = false;
    std::optional<Shortener> shortener;
    bool isDone = false;
};

Search::Search(World& world, const SearchOrder& order) {
    if (world.registry.find(world.camera.target) != nullptr) {
        explorer = std::make_unique<Explorer>(world, order);
    }
}

Search::~Search() = default;

SearchReport Search::advance(const SearchOrder& order) {
    if (explorer) {
        return explorer->advance(order);
    }
    SearchReport report;
    report.phase = SearchReport::noPlayer;
    return report;
}

} // namespace graft::host
