// Which plugins a level needs.
#pragma once

#include "model/level.hpp"
#include "model/manifest.hpp"

#include <set>

namespace graft::host {

/// Those whose types it places, each once.
[[nodiscard]] inline std::vector<Dependency> pluginsPlacedIn(const Level& level) {
    std::set<std::string> seen;
    std::vector<Dependency> plugins;
    for (const Prefab& prefab : level.prefabs) {
        const std::size_t dot = prefab.type.find('.');
        if (dot != std::string::npos && seen.insert(prefab.type.substr(0, dot)).second) {
            plugins.push_back({prefab.type.substr(0, dot), {}});
        }
    }
    return plugins;
}

} // namespace graft::host
