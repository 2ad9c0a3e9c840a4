#include "world/draw/particles.hpp"

#include <graft/geometry.hpp>
#include <graft/math.hpp>

#include <algorithm>

namespace graft::host {
namespace {

constexpr std::uint32_t mostParticles = 256;
constexpr float longestLife = 10;

float secondsOld(const Burst& burst) {
    return static_cast<float>(burst.age) / GRAFT_TICKS_PER_SECOND;
}

// From 0 to 1.
float variation(const Burst& burst, std::uint32_t particle, std::uint32_t aspect) {
    return static_cast<float>(scramble(burst.seed, particle * 4 + aspect) & 0xffffU) / 0xffff;
}

} // namespace

bool isUsable(const graft_particles& recipe) {
    return isInRange(recipe.center) &&
           isInRange(Rect{recipe.speed, recipe.angle, recipe.spread, recipe.gravity}) &&
           isInRange(Vec2{recipe.seconds, recipe.side});
}

void addBurst(std::vector<Burst>& bursts, const Burst& burst) {
    if (bursts.size() >= Burst::mostAtOnce) {
        bursts.erase(bursts.begin());
    }
    bursts.push_back(burst);
}

void ageBursts(std::vector<Burst>& bursts, std::size_t frozen) {
    const auto first =
        bursts.begin() + static_cast<std::ptrdiff_t>(std::min(frozen, bursts.size()));
    std::for_each(first, bursts.end(), [](Burst& burst) { ++burst.age; });
    const auto isOver = [](const Burst& burst) {
        return secondsOld(burst) >= std::min(burst.recipe.seconds, longestLife);
    };
    bursts.erase(std::remove_if(first, bursts.end(), isOver), bursts.end());
}

void drawBursts(const std::vector<Burst>& bursts, Frame& frame) {
    for (const Burst& burst : bursts) {
        const graft_particles& recipe = burst.recipe;
        const float time = secondsOld(burst);
        const std::uint32_t count = std::min(recipe.count, mostParticles);
        for (std::uint32_t i = 0; i < count; ++i) {
            const float life = recipe.seconds * (0.6F + 0.4F * variation(burst, i, 0));
            if (time >= life) {
                continue;
            }
            // Each has its own slice of the fan, so that a few still look like a burst.
            const float slice =
                (static_cast<float>(i) + variation(burst, i, 1)) / static_cast<float>(count);
            const float angle = recipe.angle + recipe.spread * (slice - 0.5F);
            const float distance = recipe.speed * (0.4F + 0.6F * variation(burst, i, 2)) * time;
            const float side = std::max(floor(recipe.side * (1 - time / life) + 0.75F), 1.F);
            Rect square{0, 0, side, side};
            square.setCenter(Vec2{recipe.center} + Vec2{cos(angle), sin(angle)} * distance +
                             Vec2{0, recipe.gravity * time * time / 2});
            frame.draws.push_back({.layer = recipe.layer, .color = recipe.color, .target = square});
        }
    }
}

} // namespace graft::host
