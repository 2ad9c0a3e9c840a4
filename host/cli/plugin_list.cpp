#include "cli/plugin_list.hpp"

#include "base/text.hpp"
#include "report/dump.hpp"

#include <fmt/format.h>

namespace graft::host {

std::string listPlugins(const LoadPlan& loadPlan, const Connection& world) {
    std::string text;
    const auto addLine = [&](const std::string& line) {
        text += printable(line.substr(0, line.find_last_not_of(' ') + 1), 4000) + "\n";
    };
    for (const PluginStatus& plugin : loadPlan.all) {
        const Manifest& manifest = plugin.file->manifest;
        addLine(fmt::format("{} {}  {}  {}", manifest.name, manifest.version, nameOf(plugin.status),
                            plugin.file->path.string()));
        for (const std::string& detail : {plugin.reason, manifest.description}) {
            if (!detail.empty()) {
                addLine("  " + detail);
            }
        }
        for (const TypeSummary& type : world.typesOf(plugin.file)) {
            addLine(fmt::format("    {:<22} {}", type.name, type.help));
        }
    }
    for (const PluginStatus& stray : loadPlan.ignored) {
        if (stray.file->isIgnored) {
            addLine(fmt::format("{}  {}", nameOf(stray.status), stray.file->path.string()));
            addLine("  " + stray.reason);
        }
    }
    for (const std::string& message : loadPlan.replaced) {
        addLine(message);
    }
    return text.empty() ? "No plugins were found.\n" : text;
}

} // namespace graft::host
