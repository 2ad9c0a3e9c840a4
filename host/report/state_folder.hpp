// Keeps the log and the fault reports within their sizes.
#pragma once

#include "os/files.hpp"

namespace graft::host {

inline constexpr std::size_t largestLog = mebibyte; ///< and one older log as large
inline constexpr std::size_t largestReports = 32 * mebibyte;
inline constexpr std::size_t mostReportFiles = 100;

/// Does nothing if the folder is empty or cannot be written: standard error has it all too.
void appendToLog(const fs::path& state, std::string_view text);

/// A path in `state`/reports, without an extension, that no report has. It removes the oldest
/// reports to leave room for `bytes`.
[[nodiscard]] fs::path placeForReport(const fs::path& state, const std::string& plugin,
                                      std::size_t bytes);

} // namespace graft::host
