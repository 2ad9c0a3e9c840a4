// The parts of a snapshot that are written only while their feature is in use, so that a new
// feature changes no other world's hash.
#pragma once

#include "world/world.hpp"

namespace graft::host {

[[nodiscard]] std::vector<Section> captureSections(const World& world);

/// Hashes leave such a section out.
[[nodiscard]] bool isOnlyForPictures(const Section& section);

/// Once the objects are back, and before their `onLoad`. Throws wire::Malformed.
void restoreSections(World& world, const std::vector<Section>& sections);

} // namespace graft::host
