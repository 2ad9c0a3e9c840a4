// Drawing a picture that is not in the atlas.
#pragma once

#include "model/picture.hpp"

#include <graft/geometry.hpp>

namespace graft::host {

/// Calls `visit(at, length, color)` for each stretch of one visible colour in a row, among the
/// columns from `first` up to `last`. `at` is from the top of the first.
template <class Visit>
void forEachRun(const Picture& picture, std::uint32_t first, std::uint32_t last,
                const Visit& visit) {
    for (std::uint32_t y = 0; y < picture.height; ++y) {
        for (std::uint32_t x = first, end = first; x < last; x = end) {
            const graft_color color = picture.at(x, y);
            while (end < last && picture.at(end, y) == color) {
                ++end;
            }
            if ((color & 0xffU) != 0) {
                visit(Vec2{static_cast<float>(x - first), static_cast<float>(y)},
                      static_cast<float>(end - x), color);
            }
        }
    }
}

} // namespace graft::host
