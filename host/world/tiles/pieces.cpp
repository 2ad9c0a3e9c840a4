#include "world/tiles/pieces.hpp"

#include "world/physics/surfaces.hpp"

#include <cmath>

namespace graft::host {
namespace {

constexpr float steepestFloor = 2.5F; ///< rise over run

/// An edge's heights at the two sides of an upright strip.
struct StripEdge {
    float left;
    float right;

    [[nodiscard]] float highest() const { return std::min(left, right); }
    [[nodiscard]] float lowest() const { return std::max(left, right); }
    [[nodiscard]] float rise() const { return lowest() - highest(); }
    [[nodiscard]] StripEdge part(float from, float to) const {
        return {std::lerp(left, right, from), std::lerp(left, right, to)};
    }
};

Piece slopePiece(float x, float width, StripEdge top) {
    const bool risesRight = top.right < top.left;
    return {{x, top.highest(), width, top.rise()},
            std::uint32_t{GRAFT_SIDE_BOTTOM} | (risesRight ? GRAFT_SIDE_RIGHT : GRAFT_SIDE_LEFT),
            risesRight ? 0.F : 1.F,
            risesRight ? 1.F : 0.F};
}

void addStrip(std::vector<Piece>& pieces, float x, float width, StripEdge top, StripEdge bottom) {
    constexpr float narrowestStep = 2;
    constexpr float mostSteps = 64;
    const bool isFloor = top.rise() <= steepestFloor * width;
    const float stepped = std::max(bottom.rise(), isFloor ? 0 : top.rise());
    const int steps =
        static_cast<int>(std::clamp(std::min(width, stepped) / narrowestStep, 1.F, mostSteps));
    for (int step = 0; step < steps; ++step) {
        const float from = static_cast<float>(step) / static_cast<float>(steps);
        const float to = static_cast<float>(step + 1) / static_cast<float>(steps);
        const float left = x + width * from;
        const float wide = x + width * to - left;
        const StripEdge above = top.part(from, to);
        const bool slopes = isFloor && above.rise() > 0 && wide > 0;
        if (slopes) {
            pieces.push_back(slopePiece(left, wide, above));
        }
        const float y = slopes ? above.lowest() : above.highest();
        if (const float end = bottom.part(from, to).lowest(); end > y) {
            pieces.push_back({{left, y, wide, end - y}, allSides});
        }
    }
}

// The edges that cross a strip, from the top. No corner lies inside it.
std::vector<StripEdge> edgesAcross(const std::vector<graft_vec2>& points, float left, float right) {
    std::vector<StripEdge> edges;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const graft_vec2 a = points[i];
        const graft_vec2 b = points[(i + 1) % points.size()];
        if (std::min(a.x, b.x) <= left && std::max(a.x, b.x) >= right) {
            edges.push_back(
                StripEdge{a.y, b.y}.part((left - a.x) / (b.x - a.x), (right - a.x) / (b.x - a.x)));
        }
    }
    std::ranges::stable_sort(edges, {}, [](StripEdge edge) { return edge.left + edge.right; });
    return edges;
}

void addLine(std::vector<Piece>& pieces, Vec2 a, Vec2 b) {
    if (a.x > b.x) {
        std::swap(a, b);
    }
    const StripEdge edge{a.y, b.y};
    const float width = b.x - a.x;
    if (edge.rise() > steepestFloor * width) {
        addStrip(pieces, a.x, width, edge, edge);
    } else if (edge.rise() > 0) {
        pieces.push_back(slopePiece(a.x, width, edge));
        pieces.back().solid = 0;
    } else if (width > 0) {
        pieces.push_back({{a.x, a.y, width, 0}, GRAFT_SIDE_TOP});
    }
}

} // namespace

std::vector<Piece> piecesOf(const Outline& outline) {
    const std::vector<graft_vec2>& points = outline.points;
    std::vector<Piece> pieces;
    if (!outline.isClosed) {
        for (std::size_t i = 1; i < points.size() && pieces.size() <= mostPieces; ++i) {
            addLine(pieces, points[i - 1], points[i]);
        }
        return pieces;
    }
    std::vector<float> cuts(points.size());
    std::ranges::transform(points, cuts.begin(), &graft_vec2::x);
    std::ranges::sort(cuts);
    cuts.erase(std::unique(cuts.begin(), cuts.end()), cuts.end());
    for (std::size_t cut = 1; cut < cuts.size() && pieces.size() <= mostPieces; ++cut) {
        const std::vector<StripEdge> edges = edgesAcross(points, cuts[cut - 1], cuts[cut]);
        for (std::size_t i = 1; i < edges.size(); i += 2) {
            addStrip(pieces, cuts[cut - 1], cuts[cut] - cuts[cut - 1], edges[i - 1], edges[i]);
        }
    }
    return pieces;
}

} // namespace graft::host
