// fairness LEVEL...: looks for unfair places along the stored solutions of shipped levels.
#include "fairness/playthrough.hpp"
#include "os/files.hpp"

#include <fmt/format.h>

#include <span>

int main(int count, char** words) try {
    using namespace graft::host;
    constexpr int leastWindow = 6;
    std::size_t total = 0;
    for (const std::string level : std::span{words, static_cast<std::size_t>(count)}.subspan(1)) {
        const fs::path solutions = GRAFT_SOURCE_DIR "/tests/plugins/solutions";
        fairness::Playthrough run{level, readFile(solutions / (level + ".txt"), mebibyte)};
        for (const auto& findings : {findBlindSpots(run), findTightMoves(run, leastWindow)}) {
            for (const auto& [tick, cell, text] : findings) {
                fmt::print("{}: tick {}, cell {}, {}: {}\n", level, tick, cell.column, cell.row,
                           text);
            }
            total += findings.size();
        }
        std::fflush(stdout);
    }
    return total == 0 ? 0 : 1;
} catch (const std::exception& error) {
    static_cast<void>(std::fputs(error.what(), stderr));
    return 2;
}
