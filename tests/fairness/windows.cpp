// A move's window is the number of ticks in a row in which it can be pressed, with the hero still
// getting to one of the solution's next floors. The moves and the steering after it may adapt, as a
// player's do. They are found by trial, so a window is at least as long as the one that is
// measured.
#include "fairness/playthrough.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>

namespace graft::host::fairness {
namespace {

using TrialOutcome = searching::SearchWorld::Outcome;

struct Press {
    Buttons button;
    int tick;
    int length;
};

struct Plan {
    std::vector<Press> presses;
    int steeringDelay = 0; ///< behind the solution's
    int homesFrom = -1;    ///< from this tick it steers for its floor instead, unless that is -1
    std::size_t floor = 0;
};

/// The solution from one floor to the next.
class Passage {
public:
    Passage(Playthrough& solved, int first, int landing)
        : run(solved), start(std::max(first - 2 * reach, 0)), takeOff(first), end(landing) {
        for (auto tick = static_cast<std::size_t>(end);
             tick < run.moments.size() && floors.size() < 3; ++tick) {
            const bool isLast = tick == run.route.size();
            if (isLast ||
                (run.moments[tick].motion.isGrounded && !run.moments[tick - 1].motion.isGrounded)) {
                floors.push_back(run.moments[tick].motion.box.feet());
            }
        }
        for (int tick = start; tick < end; ++tick) {
            for (const Buttons button : {buttons::jump, dashButton}) {
                if ((held(tick) & button) != 0 &&
                    (tick == start || (held(tick - 1) & button) == 0)) {
                    int length = 1;
                    while (length < 60 && (held(tick + length) & button) != 0) {
                        ++length;
                    }
                    original.presses.push_back({button, tick, length});
                }
            }
        }
    }

    void measure(int least, std::vector<Finding>& found) {
        // The timings that worked for the move before, any of which a player might have had.
        std::vector<Plan> starts{original};
        for (std::size_t move = 0; move < original.presses.size(); ++move) {
            const Press& press = original.presses[move];
            if (press.tick < takeOff || !isNeeded(move)) {
                continue;
            }
            std::vector<Plan> widest;
            for (auto plan = starts.begin(); plan != starts.end() && std::ssize(widest) < least;
                 ++plan) {
                std::vector<Plan> window = windowOf(*plan, move, least);
                widest = window.size() > widest.size() ? std::move(window) : widest;
            }
            if (std::ssize(widest) < least) {
                const auto tick = static_cast<std::size_t>(press.tick);
                found.push_back(
                    {tick, run.game().cellOf(run.moments[tick].motion.box.center()),
                     fmt::format("a {} with a window of {} ticks",
                                 press.button == dashButton ? "dash" : "jump", widest.size())});
            }
            starts = std::move(widest);
        }
    }

private:
    static constexpr int reach = 8;
    static constexpr int trials = 600;

    [[nodiscard]] Buttons held(int tick) const {
        return run.route[static_cast<std::size_t>(
            std::clamp<std::ptrdiff_t>(tick, 0, std::ssize(run.route) - 1))];
    }

    [[nodiscard]] Buttons buttonsOf(const Plan& plan, int tick) const {
        Buttons chosen =
            held(tick < takeOff ? tick : tick - plan.steeringDelay) & ~(buttons::jump | dashButton);
        if (plan.homesFrom >= 0 && tick >= plan.homesFrom) {
            const searching::PlayerMotion& motion = run.game().motion();
            const float off = floors[plan.floor].x - motion.box.center().x - motion.velocity.x / 12;
            chosen &= ~sideways;
            chosen |= std::abs(off) < 2 ? 0 : (off < 0 ? buttons::left : buttons::right);
        }
        for (const Press& press : plan.presses) {
            chosen |= tick >= press.tick && tick < press.tick + press.length ? press.button : 0;
        }
        for (const Press& press : plan.presses) {
            chosen &= tick == press.tick - 1 ? ~press.button : ~0U;
        }
        return chosen;
    }

    bool succeeds(const Plan& plan) {
        constexpr float nearEnough = 20;
        run.goTo(static_cast<std::size_t>(start));
        for (int tick = start; tick < end + 60; ++tick) {
            const TrialOutcome outcome = run.game().step(buttonsOf(plan, tick));
            if (outcome != TrialOutcome::playing) {
                return outcome == TrialOutcome::won;
            }
            const searching::PlayerMotion& motion = run.game().motion();
            const auto isReached = [&](Vec2 floor) {
                return (motion.box.feet() - floor).length() < nearEnough &&
                       std::abs(motion.box.bottom() - floor.y) < nearEnough / 2;
            };
            if (tick >= takeOff && motion.isGrounded && std::ranges::any_of(floors, isReached)) {
                return true;
            }
        }
        return false;
    }

    int between(int low, int high) { return low + static_cast<int>(random() % (high - low + 1)); }

    // Only what comes from `from` on is changed.
    Plan varied(const Plan& plan, std::size_t firstFree, int from, int shift, int trial) {
        Plan tried = plan;
        const int spread = trial < 6 ? 0 : 1 + trial / 6 % 16;
        int drift = trial % 2 == 0 ? shift : 0;
        for (std::size_t i = firstFree; i < tried.presses.size(); ++i) {
            Press& press = tried.presses[i];
            drift += between(-spread, spread) / 2;
            press.tick = std::max(press.tick + drift + between(-spread, spread) / 2, from + 1);
        }
        for (std::size_t i = std::max<std::size_t>(firstFree, 1) - 1;
             spread > 0 && i < tried.presses.size(); ++i) {
            if (Press& press = tried.presses[i];
                press.button == buttons::jump && between(0, 2) == 0) {
                press.length = between(0, 1) == 0 ? 40 : between(1, 20);
            }
        }
        tried.steeringDelay += (trial % 2 == 0 ? shift : 0) + between(-spread, spread) / 2;
        if (trial % 3 != 0) {
            tried.homesFrom = spread == 0 ? from : between(from, std::max(from, end));
            tried.floor = between(0, 3) == 0 ? floors.size() - 1 : 0;
        }
        return tried;
    }

    std::optional<Plan> adapted(const Plan& plan, std::size_t firstFree, int from, int shift) {
        for (int trial = 0; trial < trials; ++trial) {
            Plan tried = varied(plan, firstFree, from, shift, trial);
            if (succeeds(tried)) {
                return tried;
            }
        }
        return std::nullopt;
    }

    bool isNeeded(std::size_t move) {
        Plan without = original;
        without.presses[move].length = 0;
        without.presses[move].button = 0;
        return !succeeds(without);
    }

    // A plan that works for each tick of the window, as far as `most` of them.
    std::vector<Plan> windowOf(const Plan& plan, std::size_t move, int most) {
        std::vector<Plan> window{plan};
        for (const int way : {1, -1}) {
            for (Plan last = plan; std::ssize(window) < most;) {
                const int tick = last.presses[move].tick += way;
                const std::optional<Plan> next = adapted(last, move + 1, tick, way);
                if (!next) {
                    break;
                }
                last = window.emplace_back(*next);
            }
        }
        return window;
    }

    Playthrough& run;
    int start;
    int takeOff; ///< the first tick that is this passage's own
    int end;
    std::vector<Vec2> floors;
    Plan original;
    std::mt19937 random{1}; // NOLINT(cert-msc*, bugprone-random-generator-seed): it must repeat
};

} // namespace

std::vector<Finding> findTightMoves(Playthrough& run, int least) {
    std::vector<Finding> found;
    int first = 0;
    for (std::size_t tick = 1; tick < run.moments.size(); ++tick) {
        const bool lands =
            run.moments[tick].motion.isGrounded && !run.moments[tick - 1].motion.isGrounded;
        if (lands || tick == run.route.size()) {
            // The passage's own ticks begin shortly before it last stood.
            int stood = static_cast<int>(tick) - 1;
            while (stood > first &&
                   !run.moments[static_cast<std::size_t>(stood)].motion.isGrounded) {
                --stood;
            }
            Passage{run, std::max(first, stood - 20), static_cast<int>(tick)}.measure(least, found);
            first = static_cast<int>(tick);
        }
    }
    return found;
}

} // namespace graft::host::fairness
