// Bursts of particles. Each is kept as its recipe and its age, and worked out when it is drawn.
#pragma once

#include "model/frame.hpp"

namespace graft::host {

struct Burst {
    static constexpr std::size_t mostAtOnce = 256;

    graft_particles recipe{};
    std::uint64_t seed = 0;
    std::uint32_t age = 0; ///< in ticks
};

static_assert(sizeof(graft_particles) == 48,
              "saves keep a recipe as it is: before it grows, give Burst a struct of its own");

[[nodiscard]] bool isUsable(const graft_particles& recipe);

/// The oldest is dropped if there are too many.
void addBurst(std::vector<Burst>& bursts, const Burst& burst);
/// The first `frozen` of them stay as they are.
void ageBursts(std::vector<Burst>& bursts, std::size_t frozen = 0);
void drawBursts(const std::vector<Burst>& bursts, Frame& frame);

} // namespace graft::host
