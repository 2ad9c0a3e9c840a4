#include "app/map/map_painter.hpp"

#include "app/ui/tallies.hpp"
#include "app/ui/widgets.hpp"

#include <fmt/format.h>

namespace graft::host {
namespace {

// What drifts over a landscape: spray, petals, spores, leaves or snow.
void drawWeather(Overlay& overlay, std::uint32_t look, Seconds age) {
    struct Weather {
        graft_color color;
        Vec2 velocity;
        int count;
    };
    constexpr std::array<Weather, worldLooks.size()> weathers{{{colors::white, {5, 0}, 6},
                                                               {colors::peach, {14, 8}, 12},
                                                               {colors::shoot, {2, -5}, 16},
                                                               {colors::shoot, {46, 9}, 12},
                                                               {colors::white, {-7, 17}, 44}}};
    const Weather& weather = weathers.at(look);
    for (int i = 1; i <= weather.count; ++i) {
        // Multiples of irrational numbers spread evenly, and in no pattern.
        const auto along = [&](double start, float speed, float length) {
            const double turns = i * start + age.count() * speed * (1 + i % 3 * 0.3) / length;
            return std::floor(static_cast<float>(turns - std::floor(turns)) * length);
        };
        const float size = i % 3 == 2 ? 2 : 1;
        overlay.fill({along(0.755, weather.velocity.x, menuPage.w - 2),
                      along(0.570, weather.velocity.y, menuPage.h) + sway(age + Seconds{i}, 2.3, 2),
                      size, size},
                     weather.color);
    }
}

std::optional<Icon> emblemOf(const MapStop& stop) {
    const ListedLevel& level = *stop.listed;
    if (!stop.file) {
        return stop.isOpen ? Icon::warning : Icon::lock;
    }
    if (level.isEnding) {
        return Icon::crown;
    }
    if (!level.isTimed) {
        return level.isExtra ? Icon::home : Icon::book;
    }
    return level.isExtra ? std::optional{Icon::star} : std::nullopt;
}

std::vector<Tally> timesOf(const LevelRecord& record) {
    std::vector<Tally> times;
    const auto beatsBest = [&](std::uint64_t time) { return !record.best || time < *record.best; };
    if (record.best) {
        times.push_back({Icon::clock, timeText(*record.best)});
    }
    if (record.bestAssisted && beatsBest(*record.bestAssisted)) {
        times.push_back({Icon::heart, timeText(*record.bestAssisted), colors::peach});
    }
    if (record.bestModded && beatsBest(*record.bestModded)) {
        times.push_back({Icon::mods, timeText(*record.bestModded), colors::haze});
    }
    // The panel has room for three.
    if (record.bestTogether && times.size() < 3) {
        times.push_back({Icon::pad, timeText(*record.bestTogether), colors::shoot});
    }
    return times;
}

} // namespace

MapPainter::MapPainter(const fs::path& assets)
    : markers(readPng(assets / "ui/map/markers.png")),
      sprout(readPng(assets / "ui/map/sprout.png")) {
    for (const std::string_view look : worldLooks) {
        landscapes.push_back(readPng(assets / fmt::format("ui/map/{}.png", look)));
    }
}

void MapPainter::drawPage(Overlay& overlay, const MapPage& page, Seconds age) const {
    overlay.picture(landscapes.at(page.world->look), {});
    for (const MapStop& stop : page.stops) {
        drawStop(overlay, stop);
    }
    drawWeather(overlay, page.world->look, age);
}

void MapPainter::drawStop(Overlay& overlay, const MapStop& stop) const {
    constexpr std::uint32_t pathStep = 5;
    const Vec2 toCorner = Vec2{-1, -1} * std::floor(static_cast<float>(markers.height) / 2);
    const bool isExtra = stop.listed->isExtra;
    if (isExtra) {
        for (const float part : {0.22F, 0.41F, 0.6F}) {
            overlay.cell(markers, pathStep,
                         stop.junction + (stop.place - stop.junction) * part + toCorner);
        }
    }
    const std::uint32_t kind = (isExtra ? 3 : 1) + (stop.isFinished ? 1 : 0);
    overlay.cell(markers, stop.isOpen ? kind : 0, stop.place + toCorner);
    if (const std::optional<Icon> emblem = emblemOf(stop)) {
        overlay.icon(*emblem, stop.place - Vec2{5, 6});
    } else {
        overlay.outlinedText(stop.place - Vec2{0, 4}, std::to_string(stop.listed->number),
                             colors::white, Align::center);
    }
    std::vector<Icon> prizes;
    if (stop.file && stop.file->level.gems > 0 && (stop.isFinished || stop.gemsFound > 0)) {
        prizes.push_back(stop.gemsFound >= stop.file->level.gems ? Icon::gem : Icon::noGem);
    }
    if (stop.medal) {
        prizes.push_back(medalIcon(stop.medal));
    }
    Vec2 at = stop.place + Vec2{-5 * static_cast<float>(prizes.size()), 7};
    for (const Icon prize : prizes) {
        overlay.icon(prize, at);
        at.x += 10;
    }
}

void MapPainter::drawWalker(Overlay& overlay, const MapPage& page, const MapWalker& walker,
                            Seconds age) const {
    constexpr std::uint32_t poses = 6;
    const auto beat = static_cast<std::uint32_t>(std::fmod(age.count() * 12, 36));
    const std::uint32_t standing = beat < 2 ? 1 : 0;
    const std::uint32_t pose = walker.isWalking() ? 2 + beat % 4 : standing;
    overlay.cell(sprout, pose + (walker.isFacingLeft() ? poses : 0),
                 walker.placeOn(page) - Vec2{7, walker.isWalking() ? 15.0F : 19.0F});
}

void MapPainter::drawDetails(Overlay& overlay, const MapStop& stop) {
    constexpr Rect panel{6, 128, 308, 36};
    drawPanel(overlay, panel);
    std::vector<Tally> haul;
    if (stop.record.coins) {
        haul.push_back({Icon::coin, std::to_string(*stop.record.coins)});
    }
    if (stop.record.deaths) {
        haul.push_back({Icon::death, std::to_string(*stop.record.deaths)});
    }
    if (stop.file && stop.file->level.gems > 0) {
        haul.push_back({stop.gemsFound > 0 ? Icon::gem : Icon::noGem,
                        fmt::format("{}/{}", stop.gemsFound, stop.file->level.gems)});
    }
    const std::vector<Tally> times = timesOf(stop.record);
    const std::vector<Tally> medals = medalTimeTallies(stop.medalTimes, stop.medal);
    if (haul.empty() && times.empty() && medals.empty()) {
        overlay.text({panel.center().x, panel.y + 14}, overlay.fitted(stop.name, panel.w - 16),
                     stop.isOpen ? colors::cream : colors::pebble, Align::center);
        return;
    }
    const Vec2 left{panel.x + 9, panel.y + 8};
    const Vec2 right{panel.right() - 9, left.y};
    const float room = right.x - left.x - drawTallies(overlay, right, haul, Align::right) - 6;
    overlay.text(left, overlay.fitted(stop.name, room), colors::cream);
    drawTallies(overlay, left + Vec2{0, 13}, times);
    drawTallies(overlay, right + Vec2{0, 13}, medals, Align::right);
}

} // namespace graft::host
