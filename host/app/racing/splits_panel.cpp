#include "app/racing/splits_panel.hpp"

#include "app/ui/widgets.hpp"
#include "media/text/translations.hpp"
#include "saves/save_data.hpp"

#include <fmt/format.h>

namespace graft::host {
namespace {

// Such as `-1.25`. The longer it is, the less exact, so that it fits its column.
void drawSplitGap(Overlay& overlay, Vec2 right, std::uint64_t ticks, std::uint64_t rival) {
    const std::uint64_t gap = std::max(ticks, rival) - std::min(ticks, rival);
    const std::uint64_t seconds = gap / GRAFT_TICKS_PER_SECOND;
    const std::uint64_t hundredths = gap % GRAFT_TICKS_PER_SECOND * 100 / GRAFT_TICKS_PER_SECOND;
    const std::string amount = seconds < 10   ? fmt::format("{}.{:02}", seconds, hundredths)
                               : seconds < 60 ? fmt::format("{}.{}", seconds, hundredths / 10)
                                              : fmt::format("{}:{:02}", seconds / 60, seconds % 60);
    overlay.text(right, (ticks < rival ? "-" : "+") + amount,
                 ticks <= rival ? colors::grass : colors::peach, Align::right);
}

} // namespace

void drawSplitsPanel(Overlay& overlay, Vec2 corner, const WorldRun& run) {
    constexpr std::size_t mostRows = 6;
    constexpr float rowHeight = 10;
    const std::size_t done = run.times.size();
    const std::size_t rows = std::min(run.levels.size(), mostRows);
    const std::size_t first = done - std::min(done, rows);
    const Rect panel{corner, {splitsPanelWidth, static_cast<float>(rows) * rowHeight + 58}};
    const float left = panel.x + 8;
    const float right = panel.right() - 8;
    const float inner = right - left;
    drawPanel(overlay, panel);
    drawRibbon(overlay, {panel.center().x, panel.y - 7}, tr("Splits"));

    float y = panel.y + 15;
    for (std::size_t i = first; i < first + rows; ++i, y += rowHeight) {
        overlay.text({left, y}, std::to_string(i + 1), colors::pebble);
        if (i < done) {
            overlay.text({left + 13, y}, timeText(run.times[i]),
                         i + 1 == done ? colors::white : colors::haze);
        } else {
            overlay.text({left + 13, y}, run.rival.empty() ? "-" : timeText(run.rival[i]),
                         colors::slate);
        }
        if (i < done && !run.rival.empty()) {
            drawSplitGap(overlay, {right, y}, run.times[i], run.rival[i]);
        }
    }
    overlay.fill({left, y + 1, inner, 1}, colors::navy);
    overlay.text({left, y + 5}, overlay.fitted(tr("Total"), inner - 12), colors::pebble);
    if (run.attemptKind != AttemptKind::unaided) {
        overlay.icon(run.attemptKind == AttemptKind::modded ? Icon::mods : Icon::heart,
                     {right - 10, y + 3});
    }
    overlay.text({left, y + 16}, timeText(totalOf(run.times)), colors::white);
    if (!run.rival.empty()) {
        drawSplitGap(overlay, {right, y + 16}, totalOf(run.times), totalOf(run.rival, done));
    }
    const std::string verdict = run.isRecord() ? tr("Best run!")
                                : run.rival.empty()
                                    ? tr("First run")
                                    : tr("Best: {time}", {{"time", timeText(totalOf(run.rival))}});
    overlay.text({left, y + 27}, overlay.fitted(verdict, inner),
                 run.isRecord() ? colors::gold : colors::pebble);
}

} // namespace graft::host
