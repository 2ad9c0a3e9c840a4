// `crowd` in plain arrays, written for just these walkers in just these rooms.
#include "course.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

namespace {

using peer::Mover;
using peer::Point;

constexpr Point walkerSize{12, 14};

class Rooms {
public:
    explicit Rooms(int walkers)
        : wide(static_cast<int>(std::ceil(std::sqrt(walkers / 64.0)))),
          high((walkers + 16 * wide - 1) / (16 * wide)) {
        for (int cell = 0; cell < columns * rows; ++cell) {
            const int across = cell % columns % 32;
            const int down = cell / columns % 8;
            const bool isGap = across >= 14 && across < 18;
            walls.push_back(across == 0 || down == 0 || (down == 4 && !isGap) ? 1 : 0);
        }
    }

    void move(Mover& walker) const {
        auto& [place, speed] = walker;
        if (isBlocked({place.x + speed.x, place.y})) {
            speed.x = -speed.x;
        } else {
            place.x += speed.x;
        }
        speed.y = std::min(speed.y + 0.25F, 8.F);
        place.y += speed.y;
        if (isBlocked(place)) {
            place.y = static_cast<float>(16 * cellAt(place.y + walkerSize.y)) - walkerSize.y;
            speed.y = 0;
        }
    }

    int wide;
    int high;
    int columns = 32 * wide + 1;
    int rows = 8 * high + 1;

private:
    static int cellAt(float pixels) { return static_cast<int>(pixels) >> 4; }

    [[nodiscard]] bool isBlocked(Point corner) const {
        constexpr float finestStep = 1.F / 16;
        const auto wallsIn = [&](int row) {
            return walls[row * columns + cellAt(corner.x)] |
                   walls[row * columns + cellAt(corner.x + (walkerSize.x - finestStep))];
        };
        return (wallsIn(cellAt(corner.y)) |
                wallsIn(cellAt(corner.y + (walkerSize.y - finestStep)))) != 0;
    }

    std::vector<std::uint8_t> walls;
};

/// Squares of 32 px, which are filled by counting.
class Squares {
public:
    explicit Squares(const Rooms& rooms)
        : width(rooms.columns / 2 + 2), firsts(width * (rooms.rows / 2 + 2) + 1) {}

    long long pairsAmong(const std::vector<Mover>& walkers) {
        std::ranges::fill(firsts, 0);
        for (const Mover& walker : walkers) {
            ++firsts[squareAt(walker.place)];
        }
        std::inclusive_scan(firsts.begin(), firsts.end(), firsts.begin());
        places.resize(walkers.size());
        for (const Mover& walker : walkers) {
            places[--firsts[squareAt(walker.place)]] = walker.place;
        }
        long long pairs = 0;
        for (int i = 0; i < std::ssize(places); ++i) {
            const int square = squareAt(places[i]);
            pairs += meetings(places[i], i + 1, firsts[square + 2]) +
                     meetings(places[i], firsts[square + width - 1], firsts[square + width + 2]);
        }
        return pairs;
    }

private:
    [[nodiscard]] int squareAt(Point place) const {
        return (static_cast<int>(place.x) >> 5) + width * (static_cast<int>(place.y) >> 5);
    }

    [[nodiscard]] int meetings(Point place, int first, int end) const {
        int found = 0;
        for (int i = first; i < end; ++i) {
            found += static_cast<int>(std::abs(places[i].x - place.x) < walkerSize.x) &
                     static_cast<int>(std::abs(places[i].y - place.y) < walkerSize.y);
        }
        return found;
    }

    int width;
    std::vector<int> firsts; ///< of each square in `places`
    std::vector<Point> places;
};

} // namespace

// NOLINTNEXTLINE(bugprone-exception-escape)
int main() {
    peer::Course course;
    const Rooms rooms{course.count};
    std::vector<Mover> walkers(course.count);
    for (auto& [place, speed] : walkers) {
        place.x = 512 * course.pixelsBelow(rooms.wide);
        place.y = 128 * course.pixelsBelow(rooms.high);
        place.y += 64 * course.pixelsBelow(2);
        place.x += 16 + course.pixelsBelow(485);
        place.y += 16 + course.pixelsBelow(35);
        speed.x = (8 + course.pixelsBelow(17)) / 16;
        speed.x *= 2 * course.pixelsBelow(2) - 1;
    }
    Squares squares{rooms};
    long long pairs = 0;
    const auto step = [&] {
        for (Mover& walker : walkers) {
            rooms.move(walker);
        }
        pairs += squares.pairsAmong(walkers);
    };
    course.run(step, [&] { return pairs; });
}
