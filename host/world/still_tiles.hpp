// What the cells of still tiles drew when they were last asked, so that they need not be again.
#pragma once

#include "world/frame.hpp"

#include <algorithm>
#include <bit>

namespace graft::host {

/// It has a place for each cell of a view, which the cell that scrolls in takes over.
class StillTiles {
public:
    /// For a view of so many cells.
    void fit(int columns, int rows) {
        constexpr int mostCells = 256;
        const auto across = std::bit_ceil(static_cast<unsigned>(std::clamp(columns, 1, mostCells)));
        const auto down = std::bit_ceil(static_cast<unsigned>(std::clamp(rows, 1, mostCells)));
        if (across > width || down > height) {
            width = std::max(width, across);
            height = std::max(height, down);
            cells.assign(std::size_t{width} * height, {});
        }
    }

    void forget() {
        ++edition;
        draws.clear();
    }

    /// Adds a cell's commands to the frame, by calling `render()` unless they are known.
    template <class Render> void draw(int column, int row, Frame& frame, const Render& render) {
        constexpr std::size_t mostKept = 1U << 16U;
        Known& known = cells[(static_cast<unsigned>(row) & (height - 1)) * width +
                             (static_cast<unsigned>(column) & (width - 1))];
        if (known.edition == edition && known.column == column && known.row == row) {
            for (std::uint32_t i = known.first; i < known.end; ++i) {
                frame.draws.push_back(draws[i]);
            }
            return;
        }
        const auto drawn = static_cast<std::ptrdiff_t>(frame.draws.size());
        const std::size_t texts = frame.texts.size();
        render();
        if (draws.size() > mostKept) {
            forget();
        }
        if (frame.texts.size() == texts) { // a text is numbered within its frame
            const auto first = static_cast<std::uint32_t>(draws.size());
            draws.insert(draws.end(), frame.draws.begin() + drawn, frame.draws.end());
            known = {edition, column, row, first, static_cast<std::uint32_t>(draws.size())};
        }
    }

private:
    struct Known {
        std::uint64_t edition = 0;
        int column = 0;
        int row = 0;
        std::uint32_t first = 0; ///< in `draws`
        std::uint32_t end = 0;
    };

    unsigned width = 0; ///< a power of two, as `height` is
    unsigned height = 0;
    std::uint64_t edition = 1;
    std::vector<Known> cells;
    std::vector<DrawCommand> draws;
};

} // namespace graft::host
