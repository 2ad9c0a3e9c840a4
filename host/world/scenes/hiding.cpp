#include "world/scenes/hiding.hpp"

namespace graft::host {
namespace {

struct HidingRecord {
    graft_handle target = 0;
    graft_handle source = 0;
};

} // namespace

void setHidden(World& world, graft_handle target, graft_handle source, bool hides) {
    if (!hides) {
        world.scene.hidden.erase({target, source});
    } else if (world.registry.exists(target)) {
        world.scene.hidden.emplace(target, source);
    }
}

bool isHidden(const World& world, graft_handle target) {
    const auto& hidden = world.scene.hidden;
    for (auto pair = hidden.lower_bound({target, 0}); pair != hidden.end() && pair->first == target;
         ++pair) {
        if (world.registry.presenceOf(pair->second) >= Presence::leaving) {
            return true;
        }
    }
    return false;
}

void pruneHidden(World& world) {
    std::erase_if(world.scene.hidden, [&](const auto& pair) {
        return !world.registry.exists(pair.first) || !world.registry.exists(pair.second);
    });
}

std::string captureHidden(const World& world) {
    std::vector<HidingRecord> records;
    records.reserve(world.scene.hidden.size());
    for (const auto& [target, source] : world.scene.hidden) {
        records.push_back({target, source});
    }
    return records.empty() ? std::string{} : wire::encode(records);
}

void restoreHidden(World& world, std::string_view bytes) {
    for (const auto& [target, source] : wire::decode<std::vector<HidingRecord>>(bytes)) {
        world.scene.hidden.emplace(target, source);
    }
}

} // namespace graft::host
