#include "app/ui/mod_facts.hpp"

#include "app/ui/notice_list.hpp"
#include "base/text.hpp"
#include "media/text/translations.hpp"
#include "mods/replacements.hpp"

#include <boost/algorithm/string/case_conv.hpp>

namespace graft::host {
namespace {

void noteClash(std::map<PluginPtr, Overlaps>& all, const PluginPtr& winner, const PluginPtr& loser,
               const std::string& what) {
    all[loser].lost.push_back(
        tr("{mod} overrides its {what}.", {{"mod", titleOf(*winner)}, {"what", what}}));
    all[winner].won.push_back(
        tr("It overrides {what} of {mod}.", {{"mod", titleOf(*loser)}, {"what", what}}));
}

void noteReplacement(std::map<PluginPtr, Overlaps>& all, const Replacement& entry) {
    if (!entry.problem.empty()) {
        all[entry.mod].lost.push_back(
            tr("{file} replaces nothing: {cause}",
               {{"file", printable(entry.file, 200)}, {"cause", printable(entry.problem, 400)}}));
        return;
    }
    const std::string name = printable(entry.original, 200);
    all[entry.mod].replaced.push_back(name);
    if (entry.lostTo) {
        noteClash(all, entry.lostTo, entry.mod,
                  entry.isMerged ? tr("{file} where both have a phrase", {{"file", name}}) : name);
    }
}

} // namespace

StatusStyle styleOf(LoadState status) {
    switch (status) {
    case LoadState::loaded:
        return {Icon::fine, phrase("Loaded"), colors::grass};
    case LoadState::refused:
        return {Icon::warning, phrase("Refused"), colors::gold};
    case LoadState::quarantined:
        return {Icon::fault, phrase("Quarantined"), colors::peach};
    case LoadState::ignored:
        return {Icon::warning, phrase("Not loaded"), colors::gold};
    case LoadState::switchedOff:
        break;
    }
    return {Icon::asleep, phrase("Switched off"), colors::pebble};
}

std::string titleOf(const PluginFile& plugin) {
    return tr(printable(plugin.title(), 200));
}

std::string bylineOf(const PluginFile& plugin) {
    if (!plugin.manifest.author.empty()) {
        return tr("By {author}", {{"author", printable(plugin.manifest.author, 200)}});
    }
    if (plugin.isShipped) {
        return tr("Comes with the game");
    }
    const bool isWhole = plugin.foundIn.empty() || plugin.foundIn == plugin.path;
    const fs::path place =
        isWhole ? plugin.path.filename() : plugin.path.lexically_relative(plugin.foundIn);
    return place.string() == plugin.title() ? tr("No author given") : printable(place.string());
}

bool isOffWithAllMods(const PluginStatus& plugin, const LoadPlan& loadPlan) {
    return loadPlan.isShippedOnly && !plugin.file->isShipped &&
           plugin.status == LoadState::switchedOff;
}

std::string reasonOf(const PluginStatus& plugin, const LoadPlan& loadPlan) {
    if (isOffWithAllMods(plugin, loadPlan)) {
        return tr("Only the shipped plugins are in use.");
    }
    // A place in one of its own files needs no more than the path from its folder.
    std::string reason = plugin.reason;
    if (const std::string folder = (plugin.file->folder() / "").string();
        reason.starts_with(folder)) {
        return printable(reason.substr(folder.size()));
    }
    return reason.empty() ? "" : asSentence(printable(reason));
}

std::vector<PluginStatus> listMods(const LoadPlan& loadPlan) {
    std::multimap<std::pair<bool, std::string>, const PluginStatus*> sorted;
    for (const auto* list : {&loadPlan.all, &loadPlan.switchedOff, &loadPlan.ignored}) {
        for (const PluginStatus& plugin : *list) {
            sorted.emplace(std::pair{plugin.file->isShipped,
                                     boost::algorithm::to_lower_copy(plugin.file->title(),
                                                                     std::locale::classic())},
                           &plugin);
        }
    }
    std::vector<PluginStatus> plugins;
    plugins.reserve(sorted.size());
    for (const auto& [key, plugin] : sorted) {
        plugins.push_back(*plugin);
    }
    return plugins;
}

std::map<PluginPtr, Overlaps> overlapsIn(const SessionView& view, const fs::path& assets) {
    constexpr std::size_t mostClashes = 200;
    const std::vector<PluginPtr>& loadOrder = view.loadPlan.loadOrder;
    std::map<PluginPtr, Overlaps> all;
    for (const Replacement& entry : listReplacements(loadOrder, assets)) {
        noteReplacement(all, entry);
    }
    for (const auto& [name, summary] : *view.declarations) {
        const PluginPtr winner = summary.clashes.empty() ? nullptr : findPlugin(loadOrder, name);
        for (std::size_t i = 0; winner && i < std::min(summary.clashes.size(), mostClashes); ++i) {
            const TypeClash& clash = summary.clashes[i];
            const std::string type = printable(clash.type, 200);
            if (const PluginPtr loser = findPlugin(loadOrder, clash.loser)) {
                noteClash(all, winner, loser,
                          clash.property.empty()
                              ? tr("art for {type}", {{"type", type}})
                              : tr("{property} for {type}",
                                   {{"property", printable(clash.property, 200)}, {"type", type}}));
            }
        }
    }
    return all;
}

} // namespace graft::host
