#pragma once

#include "common/sheet.hpp"
#include "common/stones.hpp"

#include <array>
#include <string_view>

namespace orchard {

/// Clumps of leaves: a column for each shape, and a row for each light, from shade to sun.
namespace clumps {

inline constexpr int side = 44;
inline constexpr int shapes = 3;
inline constexpr int lights = 4;

[[nodiscard]] constexpr graft::Rect frame(int shape, int light) {
    return {pointAt(shape * side, light * side), pointAt(side, side)};
}

[[nodiscard]] inline Painting paint() {
    constexpr std::array<std::string_view, lights> ramps{"aaabb", "aabbc", "abbcd", "bbcde"};
    Painting painting{shapes * side, lights * side};
    for (int light = 0; light < lights; ++light) {
        for (int shape = 0; shape < shapes; ++shape) {
            const graft::Vec2 center = frame(shape, light).center();
            painting.foliage(center, static_cast<float>(19 - shape % 2), ramps[light], 2, shape);
            for (int apple = 0; apple < shape; ++apple) {
                const graft::Vec2 at = center + pointAt(apple * 13 - 7, 5 * shape - 7 * apple - 6);
                paintStone(painting, at, {2, 2}, light < 2 ? "ppq" : "pqr");
            }
        }
    }
    painting.outline('a');
    return painting;
}

} // namespace clumps

/// Bark, a knot, and the roots.
inline constexpr Sheet trunkArt{"trunk", {32, 16}, R"(
    ......a444443333332222222a...... ......a444443333333322222a...... ......a444443333333322222a......
    ......a443443333322222222a...... ......a444443332333322222a...... ......a444443333333322222a......
    ......a443443323322222222a...... ......a444443332333322222a...... ......a444443332323322222a......
    ......a443443323322322222a...... ......a444443332333322222a...... ......a443443332323322222a......
    ......a443443323323322222a...... ......a444443332333322222a...... ......a443443332322322222a......
    ......a443443323323322222a...... ......a444443344333322222a...... ......a443443333322322222a......
    ......a443443323333322222a...... ......a444443411233322222a...... ......a444443333322322222a......
    ......a444443323333322222a...... ......a444443411233322222a...... ......a444443333332322222a......
    ......a444443333333322222a...... ......a444343421233322222a...... ......a444443333333322222a......
    ......a444443333333322222a...... ......a443343322332322222a...... .....a44443433333333222222a.....
    ......a444443333333322222a...... ......a443342333332322222a...... .....a44443333333333322222a.....
    ......a444443333333322222a...... ......a443342333332322222a...... ....a4444433333333333222222a....
    ......a444443333333322222a...... ......a444342333332322222a...... ...a444444333333333332222222a...
    ......a444443333333322222a...... ......a444343333332322222a...... ..a44444443333333333332222222a..
    ......a444443333333322222a...... ......a444443333332322222a...... .a4444444433333333333322222222a.
    ......a444443333333322222a...... ......a444443333333322222a...... a444444443333333333333322222222a
)"};

} // namespace orchard
