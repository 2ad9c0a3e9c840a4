#include "cli/plugin_list.hpp"

#include "base/text.hpp"
#include "report/dump.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace graft::host {
namespace {

std::vector<std::string> contentLinesOf(const PluginPtr& plugin, const Connection& world) {
    std::vector<std::string> lines;
    const auto add = [&](const std::string& name, const std::string& text) {
        lines.push_back(fmt::format("    {:<22} {}", name, text));
    };
    const PluginSummary summary = world.summaryOf(plugin);
    for (const TypeSummary& type : summary.types) {
        add(type.name, type.base.empty()
                           ? type.help
                           : fmt::format("A variant of {}. {}", type.base, type.help));
    }
    for (const TypeRule& rule : plugin->rules) {
        if (rule.name.empty()) {
            std::vector<std::string> changed(rule.properties.size());
            std::ranges::transform(rule.properties, changed.begin(), &RuleProperty::name);
            if (rule.sheet) {
                changed.emplace_back("its look");
            }
            add("changes " + rule.base, fmt::format("{}", fmt::join(changed, ", ")));
        }
    }
    for (const SettingInfo& setting : summary.settings) {
        add("setting " + setting.name, fmt::format("{}; the default is {}", setting.expectation(),
                                                   settingText(setting.defaultValue)));
    }
    for (const ActionInfo& action : summary.actions) {
        if (!action.label.empty()) {
            add("action " + action.name, action.label);
        }
    }
    if (const std::vector<std::string> levels = plugin->contents.levelNames(); !levels.empty()) {
        add("levels", fmt::format("{}", fmt::join(levels, ", ")));
    }
    if (const std::vector<std::string>& files = plugin->contents.replacements; !files.empty()) {
        add("replaces", fmt::format("{}", fmt::join(files, ", ")));
    }
    return lines;
}

} // namespace

std::string listPlugins(const LoadPlan& loadPlan, const Connection& world) {
    std::string text;
    const auto addLine = [&](const std::string& line) {
        text += printable(line.substr(0, line.find_last_not_of(' ') + 1), 4000) + "\n";
    };
    for (const PluginStatus& plugin : loadPlan.all) {
        const Manifest& manifest = plugin.file->manifest;
        addLine(fmt::format("{} {}  {}  {}", manifest.name, manifest.version, nameOf(plugin.status),
                            plugin.file->path.string()));
        for (const std::string& detail :
             {plugin.reason, manifest.title == manifest.name ? "" : manifest.title,
              manifest.description, manifest.homepage}) {
            if (!detail.empty()) {
                addLine("  " + detail);
            }
        }
        if (plugin.status == LoadState::loaded) {
            std::ranges::for_each(contentLinesOf(plugin.file, world), addLine);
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
