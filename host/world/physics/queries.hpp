// Finding objects and tiles by type, tag, area and ray.
#pragma once

#include "world/world.hpp"

namespace graft::host {

/// Gives the number of matches, and writes as many as fit.
std::uint32_t findObjects(World& world, const graft_query& query, std::span<graft_handle> found);

/// Fills in the ray's results.
void castRay(World& world, graft_ray& ray, graft_handle caller);

} // namespace graft::host
