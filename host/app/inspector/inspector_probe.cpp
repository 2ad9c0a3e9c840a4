#include "app/inspector/inspector_probe.hpp"

#include <algorithm>

namespace graft::host {
namespace {

std::shared_ptr<const std::vector<TypeSummary>> typesOf(const Connection& connection) {
    auto types = std::make_shared<std::vector<TypeSummary>>();
    for (const PluginSummary& plugin : connection.declared().plugins) {
        types->insert(types->end(), plugin.types.begin(), plugin.types.end());
    }
    std::ranges::sort(*types, {}, &TypeSummary::name);
    return types;
}

template <class T> void keepAtMost(std::vector<T>& items, std::size_t most) {
    items.resize(std::min(items.size(), most));
}

// The world is not trusted to keep to its limits.
void trim(Inspection& inspection) {
    constexpr std::size_t mostRows = 4096;
    keepAtMost(inspection.colliders, Inspection::mostColliders);
    std::erase_if(inspection.colliders, [](const Collider& collider) {
        return !isInRange(collider.box) || !isInRange(collider.touch) || !isInRange(collider.slope);
    });
    if (!isInRange(inspection.cellSize) || inspection.cellSize.x < 1 || inspection.cellSize.y < 1) {
        inspection.cellSize = {16, 16};
    }
    keepAtMost(inspection.typeCounts, mostRows);
    keepAtMost(inspection.flags, mostRows);
    if (inspection.chosen) {
        keepAtMost(inspection.chosen->body, mostRows);
        keepAtMost(inspection.chosen->fields, mostRows);
    }
}

} // namespace

InspectorView InspectorProbe::inspect(Session& session, const InspectorCommands& commands) {
    Supervisor& supervisor = session.supervisor;
    if (!supervisor.level()) {
        return {};
    }
    supervisor.onTimed = [self = shared_from_this()](std::uint32_t ticks, const auto& times) {
        self->addTimes(ticks, times);
    };
    if (commands.seek && *commands.seek != supervisor.tick()) {
        session.seek(*commands.seek);
    }
    for (const Edit& edit : commands.edits) {
        session.edit(edit);
    }
    Inspection inspection = supervisor.query(requests::Inspect{commands.chosen});
    trim(inspection);
    if (const Connection& now = supervisor.connect();
        std::exchange(typesFrom, now.serial()) != now.serial()) {
        types = typesOf(now);
    }
    const Frame& frame = *supervisor.frame();
    const Rect view{isInRange(frame.camera) ? frame.camera : graft_vec2{},
                    {static_cast<float>(frame.viewWidth), static_cast<float>(frame.viewHeight)}};
    return {std::move(inspection),
            view,
            supervisor.tick(),
            supervisor.oldestTick(),
            supervisor.newestTick(),
            types,
            means};
}

void InspectorProbe::addTimes(std::uint32_t ticks, const std::vector<TypeTime>& times) {
    constexpr std::uint32_t ticksPerMean = 30;
    constexpr std::size_t mostTypes = 4096;
    const auto isValid = [](double seconds) { return seconds >= 0 && seconds < 1e3; };
    for (const TypeTime& time : times) {
        if (sums.size() < mostTypes && isValid(time.update) && isValid(time.render)) {
            sums[time.type].update += time.update;
            sums[time.type].render += time.render;
        }
    }
    ticksSummed += ticks;
    ++framesSummed;
    if (ticksSummed >= ticksPerMean || (means.empty() && ticksSummed > 0)) {
        means.clear();
        for (const auto& [type, sum] : std::exchange(sums, {})) {
            means.push_back({type, sum.update / ticksSummed, sum.render / framesSummed});
        }
        ticksSummed = framesSummed = 0;
    }
}

} // namespace graft::host
