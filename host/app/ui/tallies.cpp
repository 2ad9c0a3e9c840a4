#include "app/ui/tallies.hpp"

#include "app/ui/widgets.hpp"

#include <cmath>

namespace graft::host {

Icon medalIcon(std::optional<std::size_t> medal) {
    constexpr std::array icons{Icon::goldMedal, Icon::silverMedal, Icon::bronzeMedal};
    return medal ? icons.at(*medal) : Icon::noMedal;
}

float drawTallies(Overlay& overlay, Vec2 at, const std::vector<Tally>& tallies, Align align) {
    constexpr float indent = 13;
    constexpr float gap = 6;
    float width = 0;
    for (const Tally& tally : tallies) {
        width += (width > 0 ? gap : 0) + indent + overlay.sizeOf(tally.words).x;
    }
    if (align != Align::left) {
        at.x -= align == Align::right ? width : std::floor(width / 2);
    }
    for (const Tally& tally : tallies) {
        overlay.icon(tally.icon, at - Vec2{0, 2});
        overlay.text(at + Vec2{indent, 0}, tally.words, tally.color);
        at.x += indent + overlay.sizeOf(tally.words).x + gap;
    }
    return width;
}

std::vector<Tally> medalTallies(const Totals& totals) {
    std::vector<Tally> tallies;
    tallies.reserve(totals.medals.size());
    for (std::size_t medal = 0; medal < totals.medals.size(); ++medal) {
        tallies.push_back({medalIcon(medal), std::to_string(totals.medals.at(medal))});
    }
    return tallies;
}

std::vector<Tally> medalTimeTallies(const MedalTimes& times, std::optional<std::size_t> won) {
    std::vector<Tally> tallies;
    for (std::size_t medal = 0; medal < times.size() && times.at(medal) > 0; ++medal) {
        std::string time = timeText(times.at(medal));
        if (time.ends_with(".00")) {
            time.resize(time.size() - 3);
        }
        tallies.push_back({medalIcon(medal), time, won == medal ? colors::cream : colors::pebble});
    }
    return tallies;
}

} // namespace graft::host
