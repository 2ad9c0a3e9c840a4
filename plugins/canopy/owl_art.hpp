#pragma once

#include "common/painting.hpp"
#include "common/sheet.hpp"

namespace orchard {

/// The left half of the body, which is mirrored.
inline constexpr Sheet owlArt{"owl", {16, 36}, R"(
    .##.............
    .#o#............
    .#wo##..........
    ..#woo##..######
    ..#ooovu##vvvvvv
    ..#noovvvvvvovvo
    ...#nuvvvuuvvuvv
    ..#vuu####uuuuuu
    .#vuu#wwwm##uuuu
    .#vu#wwwwwwm#uuu
    #vu#wwwwwwwwm#uu
    #vu#wwwwwwwwwm#u
    #uu#wwwwwwwwwwm#
    #uu#mwwwwwwwww#y
    #uu#mwwwwwwwww#y
    #tuu#mwwwwwwwm#x
    .#tu#ommwwwwmm#x
    .#tuu##oommmoo##
    .#utuuu#######t#
    #vuuttuuuuvvvvvt
    #vuuuuuvoommmmmm
    #vuuuuvommmnmmmn
    #vuuuvommmmmnmnm
    #uuuuvomnmmmmnmm
    #uuuuvommnmnmmmm
    #tuuuvommmnmmmmn
    #tuuuuoommmmnmnm
    .#tuuuvoommmmnmm
    .#ttuuuvooommmmm
    ..#ttuuuunoooooo
    ...#tttuuuunnnnn
    ....##tt####tttt
    ......##yyyx####
    ......#yxyxyx#ut
    ......#w#w#w##ut
    .......#.#.#..##
)"};

/// The left eye: glaring, dizzy, shut and kind.
inline constexpr Sheet owlEyeArt{"owl's eye", {9, 8}, R"(
    ###...... ......... ......... ..####...
    .#####... .######.. ......... .#yyzz#..
    #yyy####. #......#. ......... #y###wy#.
    #yzy###y# #.####.#. #.......# #y####y#.
    #yyy#w#y# #.#..#.#. .#.....#. #y####y#.
    #xyy###x# #.#....#. ..#####.. #xy##yx#.
    .#xxyyx#. #..####.. ......... .#xxxx#..
    ..#####.. .#....... ......... ..####...
)"};

/// It points right.
inline constexpr Sheet featherArt{"feather", {14, 7}, R"(
    ..######......
    .#vvsswv###...
    #uvvvssswww##.
    .#tuuvvsswwww#
    #uvvvvsssww##.
    .#uuvvvv###...
    ..######......
)"};

/// The left wing, in a square whose middle is 12 px left of the shoulder.
namespace owl_wing {

inline constexpr int side = 72;
inline constexpr int beats = 4; ///< poses from high to low; the one after them is folded
inline constexpr graft::Vec2 shoulder{48, 36};

[[nodiscard]] inline Painting paint() {
    Painting painting{(beats + 1) * side, side};
    for (int pose = 0; pose <= beats; ++pose) {
        const bool isFolded = pose == beats;
        const graft::Vec2 root = shoulder + pointAt(pose * side, 0);
        const float leading = isFolded ? -1.25F : 0.85F - 0.45F * static_cast<float>(pose);
        // Long dark flight feathers, and two shorter and paler ranks over them.
        for (int rank = 0; rank < 3; ++rank) {
            for (int feather = 5; feather >= 0; --feather) {
                const auto back = static_cast<float>(feather);
                const float angle = leading - back * (isFolded ? 0.06F : 0.23F);
                const float length =
                    (isFolded ? 15 : 34 - 3 * back) * (1 - 0.3F * static_cast<float>(rank));
                const graft::Vec2 tip =
                    root - graft::Vec2{graft::cos(angle), graft::sin(angle)} * length;
                const graft::Vec2 via = (root + tip) / 2 - graft::Vec2{0, 3};
                painting.limb(root, via, tip, {3.6F, 2.6F}, toneOf("htu", rank));
                painting.limb(root, via, tip, {2.6F, 1.6F}, toneOf("uvv", rank));
                painting.disc(tip, 1, toneOf("oms", rank));
            }
        }
    }
    painting.outline('#');
    return painting;
}

} // namespace owl_wing

} // namespace orchard
