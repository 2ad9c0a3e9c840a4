#include "report/desync_report.hpp"

#include "base/text.hpp"
#include "report/difference.hpp"
#include "report/state_folder.hpp"

#include <fmt/format.h>

namespace graft::host {

std::string fileDesyncReport(Supervisor& world, std::string_view hostsSnapshot,
                             const fs::path& state) {
    const std::string own = world.query(requests::TakeSnapshot{}).bytes;
    std::vector<std::string> mods;
    std::string list;
    for (const PluginPtr& plugin : world.connect().plugins()) {
        if (!plugin->isShipped) {
            mods.push_back(plugin->manifest.name);
            list += fmt::format("  {} {}\n", plugin->manifest.name, plugin->manifest.version);
        }
    }
    const Difference difference = hostsSnapshot.size() <= 2 * own.size()
                                      ? firstDifference(hostsSnapshot, own, mods)
                                      : Difference{{}, "the host has many more objects"};
    const std::string plugin{pluginOf(difference.type)};
    std::string line = printable(
        fmt::format("desync at tick {}, healed from the host's snapshot: {}{}", world.tick(),
                    plugin.empty() ? "" : fmt::format("plugin '{}': ", plugin), difference.text));
    if (state.empty()) {
        return line;
    }
    const std::string report = fmt::format(
        "{}\nThe first value is this computer's, and the second is the host's.\n"
        "level: {}\nmods:\n{}"
        "A plugin that reads a clock, an address or memory that was never set causes this.\n"
        "Its author can look for the cause with graft check.\n",
        line, printable(world.level()->level.name), list);
    try {
        const fs::path file = placeForReport(state, "desync", report.size()) += ".txt";
        writeFile(file, report);
        return line + "\n  report: " + printable(file.string());
    } catch (const std::runtime_error&) {
        return line; // which has the gist
    }
}

} // namespace graft::host
