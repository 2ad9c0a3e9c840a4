#include "search/search.hpp"

#include "search/archive.hpp"
#include "search/improviser.hpp"
#include "search/shortener.hpp"

#include <algorithm>
#include <deque>

namespace graft::host {

using namespace searching;

class Search::Explorer {
public:
    Explorer(std::unique_ptr<World>& world, const SearchOrder& order)
        : dice(order.seed), actionCount(order.actions.size()), playhead(world, order),
          start(playhead.save()), scouting(scout(playhead, start)),
          terrain(playhead.world().grid, scouting.isHazard), senses(playhead, scouting.trophies),
          archive(terrain, scouting.landmarks, order.required) {
        attempts.emplace_back();
        archive.offer(
            {.stage = archive.stageOf(senses.milestones()), .sighting = senses.sighting()});
        watchIdly();
    }

    SearchReport advance(const SearchOrder& order) {
        const std::uint64_t end = playhead.ticksRun() + order.ticks;
        while (playhead.ticksRun() < end && !isDone) {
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
        report.ticksTried = playhead.ticksRun();
        report.places = archive.placeCount();
        report.furthest = archive.furthest().sighting.cell;
        report.hasFinishedWithoutFlags = hasFinishedShort;
        if (shortener) {
            report.findings.route = shortener->route();
        } else if (order.wantsFindings) {
            report.findings = findings();
        }
        return report;
    }

private:
    using Outcome = Playhead::Outcome;

    struct Attempt {
        std::uint32_t from = 0; ///< a waypoint
        Route route;
    };

    // Shows most of the counters that run by themselves, before they can split any stage.
    void watchIdly() {
        constexpr int ticks = 300;
        for (int i = 0; i < ticks && playhead.step(0) == Outcome::playing; ++i) {
            senses.milestones();
        }
    }

    void goTo(std::uint32_t number) {
        constexpr std::size_t mostBytes = std::size_t{192} << 20U;
        std::vector<std::uint32_t> chain;
        std::uint32_t known = number;
        for (; known != 0 && !bookmarks.contains(known);
             known = attempts[archive.waypoints()[known].attempt].from) {
            chain.push_back(known);
        }
        playhead.load(known == 0 ? start : bookmarks[known]);
        std::ranges::reverse(chain);
        for (const auto link : chain) {
            const Waypoint& waypoint = archive.waypoints()[link];
            for (std::uint32_t i = 0; i < waypoint.length; ++i) {
                playhead.step(attempts[waypoint.attempt].route[i]);
            }
            bookmarkBytes += (bookmarks[link] = playhead.save()).snapshot.size();
            bookmarkOrder.push_back(link);
        }
        for (; bookmarkBytes > mostBytes; bookmarkOrder.pop_front()) {
            bookmarkBytes -= bookmarks.extract(bookmarkOrder.front()).mapped().snapshot.size();
        }
    }

    [[nodiscard]] Route routeTo(const Waypoint& end) const {
        Route backwards;
        for (const Waypoint* waypoint = &end; waypoint->attempt != 0;
             waypoint = &archive.waypoints()[attempts[waypoint->attempt].from]) {
            const Route& part = attempts[waypoint->attempt].route;
            backwards.insert(backwards.end(), part.rend() - waypoint->length, part.rend());
        }
        return {backwards.rbegin(), backwards.rend()};
    }

    void look(Waypoint& now) {
        const std::uint32_t stage = archive.stageOf(senses.milestones());
        archive.noteChange(now.stage, stage);
        now.stageTick = stage == now.stage ? now.stageTick : now.tick;
        now.stage = stage;
        now.sighting = senses.sighting();
    }

    // Plays on from `now` while that brings anything new. It notes what it passes in `seen`.
    Outcome improvise(Waypoint& now, const DistanceField* guide, std::vector<Waypoint>& seen) {
        constexpr std::uint32_t lookEvery = 4;
        constexpr std::uint32_t longest = 400;
        constexpr int span = 40;
        Improviser improviser{dice, actionCount, playhead.held()};
        const bool isCurious = dice.chance(guide != nullptr ? 0.1 : 0.5);
        const auto headingFrom = [&](const Sighting& here) {
            if (isCurious && here.curiosity) {
                return GridCell{here.curiosity->column - here.cell.column,
                                here.curiosity->row - here.cell.row};
            }
            return guide != nullptr ? guide->headingAt(here.cell) : GridCell{};
        };
        GridCell heading = headingFrom(now.sighting);
        // A jump is seen to its end, since only that shows whether it was any good.
        for (int left = span;
             now.length < longest && left > (playhead.stance().isGrounded ? 0 : -span);
             left -= improviser.isWaiting() ? 0 : 1) {
            const Buttons held = improviser.next(playhead.stance(), heading);
            attempts.back().route.push_back(held);
            ++now.length;
            ++now.tick;
            const bool wasGrounded = playhead.stance().isGrounded;
            if (const Outcome outcome = playhead.step(held); outcome != Outcome::playing) {
                return outcome;
            }
            if (now.length % lookEvery == 0 || (playhead.stance().isGrounded && !wasGrounded)) {
                look(now);
                const bool hasMoved =
                    seen.empty() || seen.back().sighting.cell != now.sighting.cell;
                left = hasMoved && now.sighting.isGrounded && archive.isNewPlace(now) ? span : left;
                seen.push_back(now);
                heading = headingFrom(now.sighting);
            }
        }
        return Outcome::playing;
    }

    void explore() {
        const Archive::Choice choice = archive.choose(dice);
        goTo(choice.waypoint);
        Waypoint now = archive.waypoints()[choice.waypoint];
        senses.resume(archive.milestonesOf(now.stage));
        now.attempt = static_cast<std::uint32_t>(attempts.size());
        now.length = 0;
        now.tries = 0;
        attempts.push_back({choice.waypoint, {}});
        std::vector<Waypoint> seen;
        const Outcome outcome = improvise(now, choice.guide, seen);
        if (outcome == Outcome::won) {
            bookmarks.clear();
            shortener.emplace(playhead, start, routeTo(now));
            return;
        }
        hasFinishedShort = hasFinishedShort || outcome == Outcome::finishedShort;
        if (outcome != Outcome::playing) {
            dropDoomed(seen, now);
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
        if (std::exchange(noiseKnown, senses.noiseCount()) != senses.noiseCount()) {
            archive.forgetNoise(senses);
        }
    }

    // The last moments before a death are likely to be past saving.
    void dropDoomed(std::vector<Waypoint>& seen, const Waypoint& end) {
        const auto isDoomed = [&](const Waypoint& waypoint) {
            return end.tick - waypoint.tick < (waypoint.sighting.isGrounded ? 8U : 22U);
        };
        std::erase_if(seen, isDoomed);
        if (seen.empty()) {
            archive.discourage();
        }
    }

    // A death may be the only way back from a key, but it is a last resort.
    void respawn(Waypoint now, std::vector<Waypoint>& seen) {
        constexpr std::uint64_t deathlessTicks = 1'500'000;
        if (playhead.ticksRun() > deathlessTicks) {
            // Counters that a death sets back must not be taken for noise.
            senses.resume({});
            ++now.deaths;
            look(now);
            if (archive.isNewPlace(now)) {
                seen.push_back(now);
            }
        }
    }

    SearchFindings findings() {
        constexpr int columns = 72;
        constexpr int rows = 20;
        const Waypoint& furthest = archive.furthest();
        const GridCell middle = furthest.sighting.cell;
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
            const auto row = static_cast<std::size_t>(waypoint.sighting.cell.row - top);
            const auto column = static_cast<std::size_t>(waypoint.sighting.cell.column - left);
            if (row < found.map.size() && column < found.map[row].size() &&
                found.map[row][column] == SearchFindings::open) {
                found.map[row][column] = SearchFindings::reached;
            }
        }
        goTo(static_cast<std::uint32_t>(&furthest - archive.waypoints().data()));
        for (const auto& [id, flag] : playhead.world().flags) {
            if (flag.value != 0 && !isTally(id)) {
                found.flags.push_back({std::string{textOf(flag.name)}, flag.value});
            }
        }
        for (const SavedFlag& flag : playhead.required()) {
            if (!archive.hasEverMet(flag)) {
                found.unmet.push_back(flag.name);
            }
        }
        return found;
    }

    Dice dice;
    std::size_t actionCount;
    Playhead playhead;
    Bookmark start;
    Scouting scouting;
    Terrain terrain;
    Senses senses;
    Archive archive;
    std::vector<Attempt> attempts; ///< the first is the empty one that leads to the start
    /// Of the waypoints that were gone on from lately; the others are reached by replay.
    std::unordered_map<std::uint32_t, Bookmark> bookmarks;
    std::deque<std::uint32_t> bookmarkOrder;
    std::size_t bookmarkBytes = 0;
    std::size_t noiseKnown = 0;
    bool hasFinishedShort = false;
    std::optional<Shortener> shortener;
    bool isDone = false;
};

Search::Search(std::unique_ptr<World>& world, const SearchOrder& order) {
    if (world->registry.find(world->camera.target) != nullptr) {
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
