// Text that can be read against any sky.
#pragma once

#include "common/palette.hpp"

namespace orchard {

inline void drawOutlinedText(const graft::Canvas& canvas, graft::Vec2 at, const char* text,
                             graft::Align align = graft::Align::left) {
    for (const float down : {-1.F, 0.F, 1.F}) {
        for (const float across : {-1.F, 0.F, 1.F}) {
            canvas.text(at + graft::Vec2{across, down}, text, colors::outline, align);
        }
    }
    canvas.text(at, text, colors::white, align);
}

} // namespace orchard
