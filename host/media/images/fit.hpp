// Makes a picture fit a frame.
#pragma once

#include "model/picture.hpp"

namespace graft::host {

/// By a whole factor. Each pixel is the mean of those that it stands for.
[[nodiscard]] Picture shrunkToFit(const Picture& whole, std::uint32_t width, std::uint32_t height);
/// Also enlarges, by a whole factor, so that pixel art stays sharp.
[[nodiscard]] Picture scaledToFit(const Picture& whole, std::uint32_t width, std::uint32_t height);

} // namespace graft::host
