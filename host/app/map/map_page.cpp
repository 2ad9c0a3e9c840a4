#include "app/map/map_page.hpp"

#include "app/progress/totals.hpp"
#include "app/ui/overlay.hpp"
#include "base/text.hpp"
#include "media/text/translations.hpp"

#include <cmath>
#include <numbers>

namespace graft::host {
namespace {

constexpr float roadMiddle = 84;

std::string nameOfLevel(const ListedLevel& level, const LevelPtr& file) {
    return file ? tr(printable(file->level.name, 200)) : printable(level.name, 200);
}

std::string howToOpen(const WorldList& worlds, const ListedLevel& level,
                      const WorldProgress::Barrier& barrier) {
    if (barrier.level.empty()) {
        return tr("Find {count} gems; you have {found}",
                  {{"count", level.gems}, {"found", barrier.gemsFound}});
    }
    const ListedLevel* other = worlds.find(barrier.level);
    if (other != nullptr && other->world == level.world && other + 1 == &level) {
        return tr("Finish the level before this one");
    }
    return tr("Finish {level} first",
              {{"level", other != nullptr ? nameOfLevel(*other, worlds.read(*other))
                                          : printable(barrier.level, 200)}});
}

MapPage pageOf(const ListedWorld& world, std::size_t first, std::size_t count) {
    constexpr float margin = 12;
    constexpr float pathLength = 27;
    MapPage page{&world};
    for (std::size_t i = 0; i < count; ++i) {
        const float along = (static_cast<float>(i) + 0.5F) / static_cast<float>(count);
        const Vec2 junction = page.roadAt(std::floor(margin + (menuPage.w - 2 * margin) * along));
        MapStop stop{&world.levels[first + i], junction, junction};
        if (stop.listed->isExtra) {
            stop.place.y += junction.y < roadMiddle ? pathLength : -pathLength;
        }
        page.stops.push_back(stop);
    }
    return page;
}

} // namespace

Vec2 MapPage::roadAt(float x) const {
    // For each of `worldLooks`: how often the road bends, and how far its first bend dips.
    constexpr std::array<Vec2, worldLooks.size()> roads{
        {{3, 12}, {3, -17}, {4, 15}, {2, 18}, {3, 15}}};
    const Vec2 road = roads.at(world->look);
    return {x, roadMiddle + std::round(road.y * std::sin(std::numbers::pi_v<float> * road.x * x /
                                                         menuPage.w))};
}

void MapPage::read(const WorldList& worlds, const SaveData& save) {
    if (std::exchange(isRead, true)) {
        return;
    }
    const WorldProgress progress{worlds, save};
    for (MapStop& stop : stops) {
        const ListedLevel& level = *stop.listed;
        const std::optional<WorldProgress::Barrier> barrier = progress.barrierOf(level);
        stop.isOpen = !barrier;
        stop.isFinished = progress.isFinished(level);
        stop.file = barrier ? nullptr : worlds.read(level);
        stop.name = barrier ? howToOpen(worlds, level, *barrier) : nameOfLevel(level, stop.file);
        if (!stop.file || !level.isTimed) {
            continue;
        }
        stop.gemsFound = gemsFound(stop.file->level, save.progress);
        stop.medalTimes = medalTimesOf(&level, stop.file->location);
        if (const auto found = save.finished.find(stop.file->location);
            found != save.finished.end()) {
            stop.record = found->second;
        }
        if (const std::optional<std::uint64_t> best = stop.record.best) {
            stop.medal = medalFor(stop.medalTimes, *best);
        }
    }
}

std::vector<MapPage> mapPagesOf(const WorldList& worlds) {
    std::vector<MapPage> pages;
    for (const ListedWorld& world : worlds.worlds()) {
        const std::size_t total = world.levels.size();
        const std::size_t parts = (total + MapPage::mostStops - 1) / MapPage::mostStops;
        for (std::size_t part = 0; part < parts; ++part) {
            const std::size_t first = total * part / parts;
            pages.push_back(pageOf(world, first, total * (part + 1) / parts - first));
        }
    }
    return pages;
}

} // namespace graft::host
