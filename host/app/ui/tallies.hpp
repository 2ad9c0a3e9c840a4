// Medals and totals, as the finish card, the map, the slots and the ending show them.
#pragma once

#include "app/progress/totals.hpp"
#include "app/ui/overlay.hpp"

namespace graft::host {

[[nodiscard]] Icon medalIcon(std::optional<std::size_t> medal);

struct Tally {
    Icon icon;
    std::string words;
    graft_color color = colors::white;
};

/// Side by side, as one thing that is aligned at `at`. Returns the width.
float drawTallies(Overlay& overlay, Vec2 at, const std::vector<Tally>& tallies,
                  Align align = Align::left);

/// How many there are of each medal.
[[nodiscard]] std::vector<Tally> medalTallies(const Totals& totals);
/// The time for each medal, with that of `won` lit. Empty for a level that has no medals.
[[nodiscard]] std::vector<Tally> medalTimeTallies(const MedalTimes& times,
                                                  std::optional<std::size_t> won);

} // namespace graft::host
