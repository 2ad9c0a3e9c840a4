// The bear's parts, which a pose puts together. He faces right.
#pragma once

#include "ball_art.hpp"
#include "common/sheet.hpp"

namespace orchard::frost::bear_art {

inline constexpr std::string_view fur = "olw";

[[nodiscard]] inline Painting body() {
    Painting painting{40, 36};
    paintBall(painting, {20, 15}, {15, 14}, fur, 0.2F);
    paintBall(painting, {20, 21}, {19, 14}, fur, 0.2F);
    paintBall(painting, {23, 22}, {10, 10}, "56z", 0.25F);
    painting.outline('#');
    return painting;
}

[[nodiscard]] inline Painting head() {
    Painting painting{32, 25};
    for (const float x : {6.F, 25.F}) {
        paintBall(painting, {x, 6}, {4.5F, 4.5F}, fur);
        paintBall(painting, {x, 6}, {2.2F, 2.2F}, "vvs");
    }
    paintBall(painting, {16, 14}, {13, 10}, fur, 0.12F);
    paintBall(painting, {19, 18.5F}, {7, 5}, "56z");
    paintBall(painting, {20, 16}, {3, 2}, "###");
    painting.at(19, 15) = 'n';
    painting.outline('#');
    return painting;
}

/// A striped nightcap that droops behind him.
[[nodiscard]] inline Painting cap() {
    Painting painting{36, 22};
    painting.limb({23, 14}, {17, -1}, {6, 11}, {7, 1}, 'j');
    for (int y = 0; y < painting.height; ++y) {
        for (int x = 0; x < painting.width; ++x) {
            if (char& ink = painting.at(x, y); ink == 'j') {
                ink = y > 16 ? '.' : (x + y) / 3 % 2 == 0 ? 'r' : 'q';
            }
        }
    }
    paintBall(painting, {23, 16.5F}, {9.5F, 2.8F}, "xyz");
    paintBall(painting, {5, 14}, {3.4F, 3.4F}, "xyz");
    painting.outline('#');
    return painting;
}

[[nodiscard]] inline Painting paw() {
    Painting painting{14, 13};
    paintBall(painting, {7, 6.5F}, {6, 5.5F}, fur);
    paintBall(painting, {7.5F, 8}, {2.6F, 2}, "uvv");
    for (const int x : {4, 7, 10}) {
        painting.at(x, x == 7 ? 3 : 4) = 'v';
    }
    painting.outline('#');
    return painting;
}

/// Asleep, frowning, roaring, startled and glad.
inline constexpr Sheet faces{"bear's faces", {18, 14}, R"(
    .................. .##...........##.. .##...........##.. ..###.......###... ..................
    .................. ...##.......##.... ...##.......##.... .#www#.....#www#.. ...##........##...
    .#...#.....#...#.. .................. .................. .#w#w#.....#w#w#.. ..#w##......#w##..
    ..###.......###... .#####.....#####.. .#####.....#####.. .#www#.....#www#.. ..####......####..
    .................. .................. .................. ..###.......###... ...##........##...
    .................. .................. .................. .................. ss................
    .................. .................. .................. .................. sss...............
    .................. .................. .................. .................. ..................
    .................. .................. .................. .................. ..................
    .................. .................. ......#######..... .................. .....#.......#....
    .........##....... .......#####...... .....#w#ppp#w#.... ........###....... ......#######.....
    .........##....... ......#.....#..... .....#ppppppp#.... ........#p#....... .......#rrr#......
    .................. .................. ......#prrrp#..... ........###....... ........###.......
    .................. .................. .......#####...... .................. ..................
)"};

/// A snore, which also counts the wounds that he has yet to take.
inline constexpr Sheet snore{"snore", {8, 9}, R"(
    ########
    #wwwwww#
    #lllwww#
    ###www##
    .#www##.
    #www####
    #wwwwww#
    #llllll#
    ########
)"};

} // namespace orchard::frost::bear_art
