#include "report/state_folder.hpp"

#include <fmt/chrono.h>

#include <algorithm>
#include <fstream>
#include <vector>

namespace graft::host {

void appendToLog(const fs::path& state, std::string_view text) {
    if (state.empty()) {
        return;
    }
    const fs::path log = state / "graft.log";
    std::error_code missing;
    std::error_code ignored;
    const std::uintmax_t size = fs::file_size(log, missing);
    if (missing) {
        fs::create_directories(state, ignored);
    } else if (size + text.size() > largestLog) {
        fs::rename(log, state / "graft.old.log", ignored);
    }
    std::ofstream{log, std::ios::app} << text.substr(0, largestLog);
}

fs::path placeForReport(const fs::path& state, const std::string& plugin, std::size_t bytes) {
    const fs::path folder = state / "reports";
    fs::create_directories(folder);
    std::vector<fs::path> newestFirst{fs::directory_iterator{folder}, fs::directory_iterator{}};
    std::sort(newestFirst.begin(), newestFirst.end(), std::greater{});
    std::size_t files = 2;
    for (const fs::path& file : newestFirst) {
        std::error_code failure;
        const std::uintmax_t size = fs::file_size(file, failure);
        if (!failure && ((bytes += size) > largestReports || ++files > mostReportFiles)) {
            fs::remove(file, failure);
        }
    }
    // Names sort by age. The microseconds keep two games' reports apart.
    const auto now = std::chrono::system_clock::now();
    const auto micros =
        std::chrono::duration_cast<std::chrono::microseconds>(now.time_since_epoch());
    return folder / fmt::format("{:%Y%m%d-%H%M%S}-{:06}-{}",
                                fmt::gmtime(std::chrono::system_clock::to_time_t(now)),
                                micros.count() % 1'000'000, plugin);
}

} // namespace graft::host
