// Draws a Scene in memory, as the window would. It needs no display.
#pragma once

#include "media/render/scene.hpp"
#include "model/picture.hpp"

namespace graft::host {

/// A picture of the view's size, which is opaque if the background is. Only the first `count`
/// quads are drawn.
[[nodiscard]] Picture rasterize(const Scene& scene, std::size_t count = Scene::mostQuads);

} // namespace graft::host
