#include "search/scouting.hpp"

#include "search/senses.hpp"

#include <algorithm>

namespace graft::host::searching {
namespace {

struct Site {
    Vec2 feet;
    std::vector<GridCell> cells;
    std::size_t tileKind = 0; ///< 0 for an object
};

std::vector<Site> objectSites(const Playhead& playhead) {
    // Rare types first, so that a thousand coins do not crowd out the one goal.
    constexpr std::size_t mostSites = 400;
    std::vector<const Pool*> pools;
    for (const Pool& pool : playhead.world().registry.pools()) {
        if (pool.type().table.kind == GRAFT_KIND_OBJECT &&
            &pool.type() != playhead.player()->type) {
            pools.push_back(&pool);
        }
    }
    std::ranges::stable_sort(pools, {}, &Pool::extent);
    std::vector<Site> sites;
    for (const Pool* pool : pools) {
        pool->forEach([&](graft_handle, std::byte* object) {
            const Vec2 feet = Rect{pool->type().bodyOf(object).position}.feet();
            if (sites.size() < mostSites) {
                sites.push_back({feet, {playhead.cellOf(feet - Vec2{0, 1})}});
            }
        });
    }
    return sites;
}

std::vector<Site> tileSites(const TileGrid& grid) {
    if (!isChartable(grid)) {
        return {};
    }
    std::map<std::size_t, Site> byKind;
    grid.forEachIn(grid.bounds(), [&](const TileKind& kind, const graft_cell& cell) {
        if (kind.type != nullptr && kind.type->table.touch_cell != nullptr) {
            const auto index = static_cast<std::size_t>(&kind - grid.kinds.data());
            Site& site = byKind[index];
            site.feet = Rect{cell.area}.feet();
            site.cells.push_back(cellIn(grid, Rect{cell.area}.center()));
            site.tileKind = index;
        }
    });
    std::vector<Site> sites;
    sites.reserve(byKind.size());
    for (auto& [index, site] : byKind) {
        sites.push_back(std::move(site));
    }
    return sites;
}

Playhead::Outcome touch(Playhead& playhead, const Site& site) {
    playhead.moveTo(site.feet);
    Playhead::Outcome outcome = playhead.step(0);
    for (const Buttons held : {buttons::up, Buttons{0}}) {
        outcome = outcome == Playhead::Outcome::playing ? playhead.step(held) : outcome;
    }
    return outcome;
}

void addLandmark(Scouting& scouting, const Site& site, std::uint64_t flag, double value) {
    constexpr std::size_t mostLandmarks = 24;
    auto found = std::ranges::find(scouting.landmarks, flag, &Landmark::flag);
    if (found == scouting.landmarks.end()) {
        if (scouting.landmarks.size() == mostLandmarks) {
            return;
        }
        found = scouting.landmarks.insert(found, {{}, flag, value});
    }
    found->cells.insert(found->cells.end(), site.cells.begin(), site.cells.end());
}

void noteFlags(Scouting& scouting, const Site& site, const Playhead& playhead,
               const std::pmr::map<std::uint64_t, Flag>& untouched) {
    std::vector<Flag> changed;
    for (const auto& [id, flag] : playhead.world().flags) {
        const auto before = untouched.find(id);
        if (flag.value != (before != untouched.end() ? before->second.value : 0)) {
            changed.push_back(flag);
        }
    }
    const bool isGem = std::ranges::any_of(
        changed, [](const Flag& flag) { return textOf(flag.name).starts_with(GRAFT_GEMS_FLAG); });
    for (const Flag& flag : changed) {
        const bool isRequired =
            std::ranges::count(playhead.required(), textOf(flag.name), &SavedFlag::name) > 0;
        if (isGem && !isRequired) {
            scouting.trophies.insert(flag.name.id);
        } else if (isRequired || !isTally(flag.name.id)) {
            addLandmark(scouting, site, flag.name.id, flag.value);
        }
    }
}

} // namespace

Scouting scout(Playhead& playhead, const Bookmark& start) {
    Scouting scouting{{Landmark{}}, {}, std::vector<bool>(playhead.world().grid.kinds.size())};
    const GridCell home = playhead.cell();
    std::vector<Site> sites = objectSites(playhead);
    std::ranges::move(tileSites(playhead.world().grid), std::back_inserter(sites));

    // Flags that change by themselves are no object's doing.
    touch(playhead, {playhead.stance().box.feet(), {}});
    const auto untouched = playhead.world().flags;
    GridCell furthest = home;
    const auto fromHome = [&](GridCell cell) {
        return std::abs(cell.column - home.column) + std::abs(cell.row - home.row);
    };
    for (const Site& site : sites) {
        playhead.load(start);
        const Playhead::Outcome outcome = touch(playhead, site);
        if (playhead.world().clock.finished) {
            addLandmark(scouting, site, 0, 0);
            continue;
        }
        if (site.tileKind != 0) {
            scouting.isHazard[site.tileKind] = outcome == Playhead::Outcome::died;
        } else if (fromHome(site.cells.front()) > fromHome(furthest)) {
            furthest = site.cells.front();
        }
        noteFlags(scouting, site, playhead, untouched);
    }
    if (scouting.landmarks.front().cells.empty()) {
        scouting.landmarks.front().cells.push_back(furthest);
    }
    playhead.load(start);
    return scouting;
}

} // namespace graft::host::searching
