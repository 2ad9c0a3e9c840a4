// Rock and bark are both a pattern of lumps that repeats every few cells. The lumps are lit near
// the open air, and shrink into the dark away from it.
#pragma once

#include "common/painting.hpp"
#include "common/sheet.hpp"

#include <cstdint>
#include <string_view>
#include <vector>

namespace orchard::caves {

/// The side of the pattern, and of the quarter of a cell that is drawn at once, in px.
inline constexpr int patternSide = 64;
inline constexpr int quarterSide = 8;

/// Where a quarter's ground ends. A texture has the pattern once for each, from left to right; its
/// upper half is for cells at the surface, and its lower half for those behind them.
enum class Rim : std::uint8_t { corner, level, upright, nook, none };
inline constexpr int rimKinds = 5;

struct Material {
    int lumpsAcross;
    int lumpsDown;
    std::string_view ramp;  ///< from the darkest ink to the lightest
    std::string_view crust; ///< what grows on a floor, from the top down
};

class GroundPainter {
public:
    explicit GroundPainter(const Material& stuff) : material(stuff) {
        for (int y = 0; y < patternSide; ++y) {
            for (int x = 0; x < patternSide; ++x) {
                grains.push_back(findGrain(x, y));
            }
        }
    }

    [[nodiscard]] Painting painting() const {
        return {rimKinds * patternSide, 2 * patternSide, [&](int x, int y) {
                    const auto rim = static_cast<Rim>(x / patternSide);
                    return y < patternSide ? surfaceInk(rim, x % patternSide, y)
                                           : deepInk(rim, x % patternSide, y - patternSide);
                }};
    }

private:
    static constexpr float half = quarterSide;

    struct Grain {
        float inside; ///< how far from the nearest crack, in px
        int lump;
    };

    [[nodiscard]] Grain findGrain(int x, int y) const {
        const int across = material.lumpsAcross;
        const int down = material.lumpsDown;
        const graft::Vec2 at = pointAt(x * across, y * down) / patternSide;
        float nearest = patternSide;
        float second = patternSide;
        int found = 0;
        for (int around = 0; around < 9; ++around) {
            const int column = static_cast<int>(at.x) + around % 3 - 1;
            const int row = static_cast<int>(at.y) + around / 3 - 1;
            const int lump = (row + down) % down * across + (column + across) % across;
            const graft::Vec2 middle = pointAt(column, row) + graft::Vec2{0.1F, 0.1F} +
                                       graft::Vec2{noise(lump, 1), noise(lump, 2)} * 0.8F;
            const float distance = (middle - at).length();
            second = graft::clamp(distance, nearest, second);
            if (distance < nearest) {
                nearest = distance;
                found = lump;
            }
        }
        const auto most = static_cast<float>(across > down ? across : down);
        return {(second - nearest) * patternSide / most / 2, found};
    }

    [[nodiscard]] Grain grainAt(int x, int y) const {
        const int index = (y + patternSide) % patternSide * patternSide + x % patternSide;
        return grains[index];
    }

    /// From the rim, up to the side of a quarter. Negative outside a round corner.
    [[nodiscard]] static float depthAt(Rim rim, int x, int y) {
        const graft::Vec2 inCell = pointAt(x % (2 * quarterSide), y % (2 * quarterSide));
        const graft::Vec2 in{half - graft::abs(inCell.x + 0.5F - half),
                             half - graft::abs(inCell.y + 0.5F - half)};
        constexpr float round = 5;
        switch (rim) {
        case Rim::corner:
            if (in.x < round && in.y < round) {
                return round - (graft::Vec2{round, round} - in).length();
            }
            return in.x < in.y ? in.x : in.y;
        case Rim::level:
            return in.y;
        case Rim::upright:
            return in.x;
        case Rim::nook:
            return graft::clamp(in.length(), 0, half);
        case Rim::none:
            break;
        }
        return half;
    }

    [[nodiscard]] char surfaceInk(Rim rim, int x, int y) const {
        const float depth = depthAt(rim, x, y);
        if (depth < 1) {
            return depth < 0 ? '.' : '#';
        }
        const int down = y % (2 * quarterSide);
        const bool isLevel = rim == Rim::corner || rim == Rim::level;
        if (isLevel && down < quarterSide) {
            // A ragged fringe: here and there a band of it is one pixel deeper.
            const int band = down - 1 - (down > 1 && noise(x / 2, 3) > 0.5F ? 1 : 0);
            if (band < static_cast<int>(material.crust.size())) {
                return material.crust[band];
            }
        }
        const bool isUnderside = isLevel && down - quarterSide > quarterSide - 4;
        const float reach = 2 + 5.5F * noise(grainAt(x, y).lump, 4);
        return lumpInk(x, y, 0.55F, depth < reach && !isUnderside ? 3 : 2);
    }

    [[nodiscard]] char deepInk(Rim rim, int x, int y) const {
        const float depth = graft::clamp(depthAt(rim, x, y), 0, half);
        const float chance = noise(grainAt(x, y).lump, 5);
        if (depth < 5 * chance) {
            return lumpInk(x, y, 0.55F, 2);
        }
        return lumpInk(x, y, 0.55F + depth * depth * (0.015F + 0.07F * chance), 1);
    }

    /// A lump of the ramp's `tone`, lit from above, between cracks of the width `crack`.
    [[nodiscard]] char lumpInk(int x, int y, float crack, int tone) const {
        if (grainAt(x, y).inside < crack) {
            return material.ramp[tone > 2 ? 1 : 0];
        }
        if (tone > 1 && grainAt(x, y - 1).inside < crack) {
            return material.ramp[tone + 1];
        }
        const bool isShaded =
            tone > 1 && (grainAt(x + 1, y + 1).inside < crack || grainAt(x, y + 2).inside < crack);
        return material.ramp[isShaded ? tone - 1 : tone];
    }

    Material material;
    std::vector<Grain> grains;
};

[[nodiscard]] inline Painting paintRock() {
    return GroundPainter{{5, 6, "#1tuv", "gfba"}}.painting();
}

[[nodiscard]] inline Painting paintSlate() {
    return GroundPainter{{3, 8, "#hino", "6543"}}.painting();
}

[[nodiscard]] inline Painting paintGreenstone() {
    return GroundPainter{{4, 5, "#habf", "edcb"}}.painting();
}

[[nodiscard]] inline Painting paintUprightRoot() {
    return GroundPainter{{11, 2, "12345", "65"}}.painting();
}

[[nodiscard]] inline Painting paintLevelRoot() {
    return GroundPainter{{2, 11, "12345", "65"}}.painting();
}

/// What grows on floors, and in the second row what hangs from ceilings. None of it is pointed.
inline constexpr int growthKinds = 6;
inline constexpr Sheet growthArt{"growth", {12, 10}, R"(
    ............ ............ ............ ............ ............ ............
    ............ ............ ............ ............ ............ ............
    ............ ............ ............ ....gg...... ............ ............
    ............ ............ ............ ...g..f..... ............ ............
    ...lml...... ............ ............ ...gf.f..... ............ ............
    ..klllk..... ............ ............ ......f..g.. ............ .......z....
    ..jjfjj..... ..g......... ............ .g...f..g.f. ............ ..z....f....
    ....g...ll.. ..f..g...g.. ....nnn..... ..f..f....f. ......vsv... ..f...f..z..
    ....g..kkkk. .f.f.f..f... ...nonnt.nn. ..b..b...b.. .....uvvvu.. ...f..f..f..
    ....f...f... .b.bb.b.b.b. ...nnttt.nt. ...b.b..b... .......g.... ...b..b.b...
    ...33...3... .abba..aba.. ..3.......3. .....34..... ..b...b..b.. .3...33.....
    ...43...3... ..bf....b... ..43.....34. .....43..... ..b...f..b.. .3....43....
    ....3..3.... ..f.....f... ...443.343.. ....43...... ..f...b..f.. ..3...43....
    ....4..3.... ..g......... .....333.... ....3.3..... ..b...f..... ..3..43.....
    ...4........ ............ ............ ....4..3.... ..f...f..... .....3......
    ...3........ ............ ............ .....3.3.... ..g...b..... .....4......
    ...3........ ............ ............ .....3...... ......f..... ......3.....
    ....3....... ............ ............ ....3....... ......g..... ............
    ............ ............ ............ ....3....... ............ ............
    ............ ............ ............ ............ ............ ............
)"};

/// What lies buried in the depths: a shell, a bone, gold, and two sorts of crystal.
inline constexpr int relicKinds = 5;
inline constexpr Sheet relicArt{"relics", {9, 8}, R"(
    ..ttttt.. ......... ......... ......... .........
    .t#####t. tt.....tt ...3..... ....i.... .........
    t##ttt##t ttttttttt ..3x3.... ...iji... ..a......
    t#t###t#t .t.....t. ...3...3. ...iji.i. .aba..a..
    t#t#t#t#t tt.....tt ......3x. .i.iiiij. .aba.aba.
    t#t#tt##t ......... .3....... .iihihii. ..a..aba.
    .t#####t. ......... ......... ..hhhhh.. ......a..
    ..t.ttt.. ......... ......... ......... .........
)"};

} // namespace orchard::caves
