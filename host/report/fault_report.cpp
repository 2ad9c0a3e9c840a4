#include "report/fault_report.hpp"

#include "base/text.hpp"
#include "mods/source_lines.hpp"
#include "os/system.hpp"
#include "report/state_folder.hpp"
#include "session/replay/recording.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace graft::host {
namespace {

// A line for each function at the address, inlined ones too.
std::string sourceLines(const PluginFile& plugin, const StackFrame& frame) {
    const std::string address = fmt::format("{}+{:#x}", frame.module, frame.offset);
    std::string text;
    try {
        const SourceLinesJob job{frame.module, plugin.copy.bytes(), frame.offset};
        for (const auto& [function, file, line] :
             runInDecoder(plugin.isShipped ? Origin::game : Origin::mod, job)) {
            text +=
                fmt::format("    {} at {}\n", printable(function, 200),
                            file.empty() ? address : fmt::format("{}:{}", printable(file), line));
        }
    } catch (const Error&) {
        text.clear(); // the address alone will do
    }
    return text.empty() ? "    " + address + "\n" : text;
}

std::string stackText(const Incident& incident) {
    constexpr int mostPluginFrames = 12;
    const std::vector<PluginPtr>& plugins = incident.loadPlan.loadOrder;
    std::string text;
    std::string elsewhere;
    int shown = 0;
    for (const StackFrame& frame : incident.fault.stack) {
        const auto plugin = std::find_if(plugins.begin(), plugins.end(), [&](const PluginPtr& p) {
            return p->hasLibrary && p->manifest.name + libraryExtension() == frame.module;
        });
        if (plugin == plugins.end()) {
            // Those before the first plugin's are the crash handler's and the C library's.
            elsewhere = shown > 0 ? fmt::format("    (through {})\n", frame.module) : "";
        } else if (shown++ < mostPluginFrames) {
            text += std::exchange(elsewhere, {}) + sourceLines(**plugin, frame);
        }
    }
    return text.empty() ? "" : "  stack:\n" + text;
}

std::string headOf(const Incident& incident) {
    const Fault& fault = incident.fault;
    const PluginFile& culprit = *incident.culprit;
    std::string text =
        fmt::format("graft: fault report\n  plugin: {} {} ({})\n", culprit.manifest.name,
                    culprit.manifest.version, printable(culprit.path.string()));
    const auto add = [&](std::string_view label, const std::string& value) {
        text += value.empty() ? "" : fmt::format("  {}: {}\n", label, printable(value));
    };
    add("running", fault.plugin == culprit.manifest.name ? "" : fault.plugin);
    add("cause", fault.cause);
    add("type", fault.type);
    add("object", fault.object != 0 ? std::to_string(fault.object) : "");
    add("callback", fault.callback);
    add("level", incident.scenario.level ? incident.scenario.level->location : "");
    return text;
}

std::string recordingOf(const Incident& incident) {
    const Route& route = incident.scenario.route;
    if (!incident.scenario.level) {
        return {};
    }
    Recording recording = Recording::from(*incident.scenario.level, route.start, incident.loadPlan);
    for (const Input& input : route.inputs) {
        recording.addTick(input, nullptr);
    }
    return encodeRecording(recording);
}

std::string pluginOptions(const LoadPlan& loadPlan) {
    std::vector<fs::path> folders;
    std::string options;
    for (const PluginPtr& plugin : loadPlan.loadOrder) {
        const fs::path folder =
            fs::absolute(plugin->foundIn.empty() ? plugin->path / ".." : plugin->foundIn)
                .lexically_normal();
        if (!plugin->isShipped && std::count(folders.begin(), folders.end(), folder) == 0) {
            folders.push_back(folder);
            options += " --plugins " + pastedWord(folder.string());
        }
    }
    return options;
}

} // namespace

std::string fileReport(const Incident& incident, const fs::path& state) {
    std::string text = headOf(incident) + stackText(incident);
    if (state.empty()) {
        return text;
    }
    try {
        std::string recording = recordingOf(incident);
        if (recording.size() > largestReports / 2) {
            recording.clear();
            text += "  recording: too large to keep\n";
        }
        const std::string place =
            placeForReport(state, incident.culprit->manifest.name, recording.size() + mebibyte)
                .string();
        if (!recording.empty()) {
            writeFile(place + ".graftrec", recording);
            text += fmt::format("  to see it again: graft replay {}{}\n",
                                pastedWord(place + ".graftrec"), pluginOptions(incident.loadPlan));
        } else if (!incident.scenario.level) {
            text += fmt::format("  to see it again: graft plugins{}\n",
                                pluginOptions(incident.loadPlan));
        }
        writeFile(place + ".txt", text);
        return text + fmt::format("  saved as: {}.txt\n", printable(place, 4000));
    } catch (const std::exception& error) {
        return text + fmt::format("  it could not be saved: {}\n", printable(error.what()));
    }
}

} // namespace graft::host
