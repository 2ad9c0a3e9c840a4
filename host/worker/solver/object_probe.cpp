#include "worker/solver/object_probe.hpp"

#include "worker/solver/state_features.hpp"

#include <algorithm>

namespace graft::host::searching {
namespace {

struct ProbeSite {
    Vec2 feet;
    std::vector<GridCell> cells;
    std::size_t tileKind = 0; ///< 0 for an object
};

std::vector<ProbeSite> objectSites(const SearchWorld& searchWorld) {
    // Rare types first, so that a thousand coins do not crowd out the one goal.
    constexpr std::size_t mostSites = 400;
    std::vector<const Pool*> pools;
    for (const Pool& pool : searchWorld.world().registry.pools()) {
        if (pool.type().table.kind == GRAFT_KIND_OBJECT &&
            &pool.type() != searchWorld.player()->type) {
            pools.push_back(&pool);
        }
    }
    std::ranges::stable_sort(pools, {}, &Pool::extent);
    std::vector<ProbeSite> sites;
    for (const Pool* pool : pools) {
        pool->forEach([&](graft_handle, std::byte* object) {
            const Vec2 feet = Rect{pool->type().bodyOf(object).position}.feet();
            if (sites.size() < mostSites) {
                sites.push_back({feet, {searchWorld.cellOf(feet - Vec2{0, 1})}});
            }
        });
    }
    return sites;
}

std::vector<ProbeSite> tileSites(const TileGrid& grid) {
    if (!isSmallEnoughToScan(grid)) {
        return {};
    }
    std::map<std::size_t, ProbeSite> byKind;
    grid.forEachIn(grid.bounds(), [&](const TileKind& kind, const graft_cell& cell) {
        if (kind.type != nullptr && kind.type->table.touch_cell != nullptr) {
            const auto index = static_cast<std::size_t>(&kind - grid.kinds.data());
            ProbeSite& site = byKind[index];
            site.feet = Rect{cell.area}.feet();
            site.cells.push_back(cellIn(grid, Rect{cell.area}.center()));
            site.tileKind = index;
        }
    });
    std::vector<ProbeSite> sites;
    sites.reserve(byKind.size());
    for (auto& [index, site] : byKind) {
        sites.push_back(std::move(site));
    }
    return sites;
}

SearchWorld::Outcome touch(SearchWorld& searchWorld, const ProbeSite& site) {
    searchWorld.moveTo(site.feet);
    SearchWorld::Outcome outcome = searchWorld.step(0);
    for (const Buttons held : {buttons::up, Buttons{0}}) {
        outcome = outcome == SearchWorld::Outcome::playing ? searchWorld.step(held) : outcome;
    }
    return outcome;
}

void addLandmark(ObjectProbe& probe, const ProbeSite& site, std::uint64_t flag, double value) {
    constexpr std::size_t mostLandmarks = 24;
    auto found = std::ranges::find(probe.landmarks, flag, &Landmark::flag);
    if (found == probe.landmarks.end()) {
        if (probe.landmarks.size() == mostLandmarks) {
            return;
        }
        found = probe.landmarks.insert(found, {{}, flag, value});
    }
    found->cells.insert(found->cells.end(), site.cells.begin(), site.cells.end());
}

void noteFlags(ObjectProbe& probe, const ProbeSite& site, const SearchWorld& searchWorld,
               const std::pmr::map<std::uint64_t, Flag>& untouched) {
    std::vector<Flag> changed;
    for (const auto& [id, flag] : searchWorld.world().flags) {
        const auto before = untouched.find(id);
        if (flag.value != (before != untouched.end() ? before->second.value : 0)) {
            changed.push_back(flag);
        }
    }
    const bool isGem = std::ranges::any_of(
        changed, [](const Flag& flag) { return textOf(flag.name).starts_with(GRAFT_GEMS_FLAG); });
    for (const Flag& flag : changed) {
        const bool isRequired =
            std::ranges::count(searchWorld.required(), textOf(flag.name), &SavedFlag::name) > 0;
        if (isGem && !isRequired) {
            probe.gemFlags.insert(flag.name.id);
        } else if (isRequired || !isScoreFlag(flag.name.id)) {
            addLandmark(probe, site, flag.name.id, flag.value);
        }
    }
}

} // namespace

ObjectProbe probeObjects(SearchWorld& searchWorld, const SavedWorld& start) {
    ObjectProbe probe{{Landmark{}}, {}, std::vector<bool>(searchWorld.world().grid.kinds.size())};
    const GridCell home = searchWorld.cell();
    std::vector<ProbeSite> sites = objectSites(searchWorld);
    std::ranges::move(tileSites(searchWorld.world().grid), std::back_inserter(sites));

    // A flag that changes without a touch must not be credited to an object.
    touch(searchWorld, {searchWorld.motion().box.feet(), {}});
    const auto untouched = searchWorld.world().flags;
    GridCell furthest = home;
    const auto fromHome = [&](GridCell cell) {
        return std::abs(cell.column - home.column) + std::abs(cell.row - home.row);
    };
    for (const ProbeSite& site : sites) {
        searchWorld.load(start);
        const SearchWorld::Outcome outcome = touch(searchWorld, site);
        if (searchWorld.world().levelState.finished) {
            addLandmark(probe, site, 0, 0);
            continue;
        }
        if (site.tileKind != 0) {
            probe.isHazard[site.tileKind] = outcome == SearchWorld::Outcome::died;
        } else if (fromHome(site.cells.front()) > fromHome(furthest)) {
            furthest = site.cells.front();
        }
        noteFlags(probe, site, searchWorld, untouched);
    }
    if (probe.landmarks.front().cells.empty()) {
        probe.landmarks.front().cells.push_back(furthest);
    }
    searchWorld.load(start);
    return probe;
}

} // namespace graft::host::searching
