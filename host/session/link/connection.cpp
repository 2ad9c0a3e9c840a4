#include "session/link/connection.hpp"

#include "base/text.hpp"
#include "levels/level_aliases.hpp"

namespace graft::host {

Connection::Connection(PluginSet& pluginSet, const LinkOptions& options) {
    // A refused plugin has run code, and may have dependents: start again without it.
    while (!tryLoad(pluginSet, options)) {
    }
}

bool Connection::tryLoad(PluginSet& pluginSet, const LinkOptions& options) {
    const LoadPlan loadPlan = pluginSet.loadPlan();
    loadOrder = loadPlan.loadOrder;
    quarantined.clear();
    for (const PluginStatus& entry : loadPlan.all) {
        if (entry.status == LoadState::quarantined) {
            quarantined.push_back(entry.name());
        }
    }
    link.reset();
    link = options.inProcess ? linkInProcess(loadOrder) : linkToProcess(loadOrder, options);
    loaded = link->load();
    bool isWhole = true;
    for (std::size_t i = 0; i < loadOrder.size(); ++i) {
        if (const std::string& refusal = loaded.plugins[i].refusal; !refusal.empty()) {
            pluginSet.mark(loadOrder[i], LoadState::refused, printable(refusal));
            isWhole = false;
        }
    }
    return isWhole;
}

std::vector<ActionInfo> Connection::actions() const {
    std::vector<ActionInfo> all;
    for (const PluginSummary& plugin : loaded.plugins) {
        all.insert(all.end(), plugin.actions.begin(), plugin.actions.end());
    }
    return all;
}

std::vector<TypeSummary> Connection::typesOf(const PluginPtr& plugin) const {
    return summaryOf(plugin).types;
}

PluginSummary Connection::summaryOf(const PluginPtr& plugin) const {
    const auto i =
        static_cast<std::size_t>(std::ranges::find(loadOrder, plugin) - loadOrder.begin());
    return i < loadOrder.size() ? loaded.plugins[i] : PluginSummary{};
}

Reply Connection::play(Scenario scenario) {
    if (!scenario.level) {
        return {};
    }
    requests::Start start{std::move(scenario.route.start),
                          {},
                          quarantined,
                          scenario.discardsOffspring,
                          scenario.savedTick};
    if (std::exchange(levelSent, scenario.level) != scenario.level) {
        start.level = withAliases(*scenario.level, loadOrder);
    }
    RequestList list;
    list.emplace_back(std::move(start));
    list.emplace_back(requests::Advance{.inputs = std::move(scenario.route.inputs),
                                        .renders = scenario.renders,
                                        .savesEvery = scenario.savesEvery});
    std::ranges::move(scenario.then, std::back_inserter(list));
    return run(list);
}

Reply Connection::run(const RequestList& list) {
    Reply reply = link->run(list);
    for (ImageRequest& image : reply.newImages) {
        if (imageRequests.size() < ImageRequest::mostPerWorld) {
            imageRequests.push_back(std::move(image));
        }
    }
    remember(list, reply);
    return reply;
}

void Connection::remember(const RequestList& list, Reply& reply) {
    constexpr std::size_t longestHistory = std::size_t{5} * 60 * GRAFT_TICKS_PER_SECOND;
    bool hasOutsideCause = false;
    for (std::size_t i = 0; i < reply.results.size(); ++i) {
        if (const auto* start = std::get_if<requests::Start>(&list[i])) {
            played = Route{start->state};
            hasGoneBack = start->savedTick.has_value();
            hasOutsideCause = start->state.keepsPlayer || hasGoneBack;
        } else if (const auto* advance = std::get_if<requests::Advance>(&list[i]);
                   played && advance != nullptr) {
            std::copy_n(advance->inputs.begin(),
                        std::get<requests::Advance::Result>(reply.results[i]).ticksRun,
                        std::back_inserter(played->inputs));
        }
        hasOutsideCause = hasOutsideCause || isA<requests::SetProgress>(list[i]) ||
                          isA<requests::ApplyEdit>(list[i]);
    }
    if (const auto* snapshot = reply.find<requests::TakeSnapshot>();
        (hasGoneBack || (played && hasOutsideCause)) && snapshot != nullptr) {
        hasGoneBack = false;
        played = Route{};
        played->start.snapshot = snapshot->bytes;
    } else if (hasOutsideCause || !reply.error.empty() ||
               (played && played->inputs.size() > longestHistory)) {
        played.reset();
    }
}

} // namespace graft::host
