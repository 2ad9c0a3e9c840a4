#include "worker/solver/shortener.hpp"

#include <algorithm>

namespace graft::host::searching {

Shortener::Shortener(SearchWorld& searched, SavedWorld start, ButtonRoute winning)
    : searchWorld(searched), best(std::move(winning)), savePoints{std::move(start)},
      lastTick(searched.ticksRun() + 20 * best.size()) {
    retrace(0);
}

void Shortener::retrace(std::size_t from) {
    savePoints.resize(from / savePointEvery + 1);
    trail.resize(from / savePointEvery * savePointEvery);
    searchWorld.load(savePoints.back());
    while (trail.size() < best.size()) {
        if (trail.size() == savePoints.size() * savePointEvery) {
            savePoints.push_back(searchWorld.save());
        }
        trail.push_back(searchWorld.motion());
        searchWorld.step(best[trail.size() - 1]);
    }
    deaths = searchWorld.deaths();
}

void Shortener::goTo(std::size_t tick) {
    searchWorld.load(savePoints[tick / savePointEvery]);
    for (std::size_t i = tick / savePointEvery * savePointEvery; i < tick; ++i) {
        searchWorld.step(best[i]);
    }
}

bool Shortener::attempt(ButtonRoute changed, std::size_t from) {
    constexpr float astray = 24;
    const std::size_t saved = best.size() - changed.size();
    goTo(from);
    for (std::size_t i = from; i < changed.size(); ++i) {
        if ((searchWorld.motion().box.feet() - trail[i + saved].box.feet()).length() > astray) {
            return false;
        }
        const SearchWorld::Outcome outcome = searchWorld.step(changed[i]);
        if (outcome == SearchWorld::Outcome::won) {
            changed.resize(i + 1);
            best = std::move(changed);
            retrace(from);
            return true;
        }
        if (outcome == SearchWorld::Outcome::died ? searchWorld.deaths() > deaths
                                                  : outcome != SearchWorld::Outcome::playing) {
            return false;
        }
    }
    return false;
}

std::vector<std::size_t> Shortener::returnsTo(std::size_t from) const {
    constexpr std::size_t leastGain = 12;
    std::vector<std::size_t> ticks;
    for (std::size_t to = best.size() - 1; to >= from + leastGain && ticks.size() < 2; --to) {
        if (trail[from].isGrounded && trail[to].isGrounded &&
            (trail[to].box.feet() - trail[from].box.feet()).length() < 2 &&
            (trail[to].velocity - trail[from].velocity).length() < 30) {
            ticks.push_back(to);
            to -= leastGain - 1;
        }
    }
    return ticks;
}

bool Shortener::advance() {
    // First whole actions, such as a dash that the player does not have yet.
    while (nextToDrop != 0) {
        const Buttons dropped = std::exchange(nextToDrop, nextToDrop << 1U);
        ButtonRoute plainer = best;
        std::ranges::for_each(plainer, [&](Buttons& held) { held &= ~dropped; });
        if (plainer != best) {
            attempt(std::move(plainer), 0);
            return true;
        }
    }
    for (; cursor < best.size() && searchWorld.ticksRun() < lastTick; ++cursor) {
        const std::vector<std::size_t> ends = returnsTo(cursor);
        for (const std::size_t end : ends) {
            ButtonRoute shorter = best;
            shorter.erase(shorter.begin() + static_cast<std::ptrdiff_t>(cursor),
                          shorter.begin() + static_cast<std::ptrdiff_t>(end));
            if (attempt(std::move(shorter), cursor)) {
                return true;
            }
        }
        if (!ends.empty()) {
            cursor += 10;
            return true;
        }
    }
    return false;
}

} // namespace graft::host::searching
