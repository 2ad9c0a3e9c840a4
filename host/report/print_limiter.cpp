#include "report/print_limiter.hpp"

#include "base/text.hpp"

#include <fmt/format.h>

namespace graft::host {
namespace {

constexpr std::size_t longestLine = 1000;

std::string labelled(const std::string& plugin, std::string_view text) {
    return fmt::format("[{}] {}\n", plugin.empty() ? "world" : plugin,
                       printable(text, longestLine));
}

} // namespace

std::string PrintLimiter::pass(const std::vector<Printed>& pieces, std::uint32_t ticks) {
    for (auto& [plugin, source] : sources) {
        source.allowance = std::min(source.allowance + ticks, burstLines);
    }
    std::string shown;
    for (const auto& [plugin, text] : pieces) {
        Source& source = sources[plugin];
        for (const char c : text) {
            if (c == '\n') {
                shown += endLine(plugin, source);
            } else if (c != '\r' && source.line.size() <= longestLine) {
                source.line += c;
            }
        }
    }
    return shown;
}

std::string PrintLimiter::finish() {
    std::string shown;
    for (auto& [plugin, source] : sources) {
        shown += source.line.empty() ? "" : endLine(plugin, source);
        if (source.dropped > 0) {
            shown +=
                labelled(plugin, fmt::format("({} lines were dropped in all)", source.dropped));
        }
    }
    sources.clear();
    return shown;
}

std::string PrintLimiter::endLine(const std::string& plugin, Source& source) {
    const std::string line = std::exchange(source.line, {});
    if (source.allowance > 0) {
        --source.allowance;
        return labelled(plugin, line);
    }
    return source.dropped++ == 0 ? labelled(plugin, "(it prints too much, so lines are dropped)")
                                 : "";
}

} // namespace graft::host
