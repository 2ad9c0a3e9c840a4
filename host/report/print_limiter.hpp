// Labels what plugins print, and keeps a chatty one from flooding the terminal and the log.
#pragma once

#include "session/link/link.hpp"

#include <map>

namespace graft::host {

class PrintLimiter {
public:
    static constexpr std::uint64_t burstLines = 200; ///< for each plugin; then one for each tick

    /// Gives the whole lines that may be shown, as `[plugin] text`.
    [[nodiscard]] std::string pass(const std::vector<Printed>& pieces, std::uint32_t ticks);
    /// Gives what is left: unfinished lines, and how many were dropped.
    [[nodiscard]] std::string finish();

private:
    struct Source {
        std::string line;
        std::uint64_t allowance = burstLines;
        std::uint64_t dropped = 0;
    };

    static std::string endLine(const std::string& plugin, Source& source);

    std::map<std::string, Source> sources;
};

} // namespace graft::host
