// What a shell asks of a search, which runs beside the world so that it needs no round trips.
#pragma once

#include "model/progress.hpp"

#include <compare>
#include <cstdint>
#include <string>
#include <vector>

namespace graft::host {

/// The actions held in one tick: bit n is `SearchOrder::actions[n]`.
using Buttons = std::uint32_t;
using ButtonRoute = std::vector<Buttons>;

namespace buttons {
inline constexpr Buttons left = 1;
inline constexpr Buttons right = 2;
inline constexpr Buttons up = 4;
inline constexpr Buttons down = 8;
inline constexpr Buttons jump = 16;
inline constexpr Buttons cancel = 32; ///< only for dialogs
inline constexpr std::size_t firstDeclared = 6;
inline constexpr std::size_t most = 32;
} // namespace buttons

struct SearchOrder {
    std::vector<std::string> actions; ///< those in `buttons`, and then the plugins'
    std::vector<SavedFlag> required;  ///< each must be at least this at the finish
    std::uint64_t seed = 0;
    std::uint64_t ticks = 0; ///< about how many to try before the reply
    bool wantsFindings = false;
    bool wantsReach = false;
};

struct GridCell {
    std::int32_t column = 0;
    std::int32_t row = 0;
    friend auto operator<=>(GridCell, GridCell) = default;
};

/// How far a search has come.
struct SearchFindings {
    enum Mark : char { open = ' ', wall = '#', tile = '-', hazard = '^', reached = 'o' };

    ButtonRoute route; ///< to the finish, or else to the furthest cell
    GridCell corner;
    std::vector<std::string> map;   ///< rows of marks round the furthest cell, from `corner`
    std::vector<SavedFlag> flags;   ///< that are set at the route's end
    std::vector<std::string> unmet; ///< required flags that no route has set
};

struct SearchReport {
    enum Phase : std::uint32_t { exploring, shortening, done, noPlayer };

    std::uint32_t phase = exploring;
    std::uint64_t ticksTried = 0;
    std::uint64_t places = 0;
    GridCell furthest;
    std::vector<GridCell> reached; ///< if that was asked for
    bool hasFinishedWithoutFlags = false;
    SearchFindings findings; ///< if they were asked for, or it is done
};

} // namespace graft::host
