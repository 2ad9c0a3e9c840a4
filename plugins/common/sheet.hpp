// A picture in the shared palette, cut into frames of one size.
#pragma once

#include "common/palette.hpp"

namespace orchard {

struct Sheet {
    const char* name;
    graft::Vec2 frameSize;
    const char* rows;

    [[nodiscard]] graft::Texture texture() const {
        return graft::Texture::fromRows(name, rows, palette);
    }

    [[nodiscard]] constexpr graft::Rect frame(int column, int row = 0) const {
        return {{static_cast<float>(column) * frameSize.x, static_cast<float>(row) * frameSize.y},
                frameSize};
    }
};

} // namespace orchard
