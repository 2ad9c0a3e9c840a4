// What the tools' tests share.
#pragma once

#include "support/game.hpp"
#include "tools/check.hpp"

#include <boost/test/unit_test.hpp>

namespace graft::host {

inline bool has(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

struct ToolBench : GameFixture {
    [[nodiscard]] Verdict check(const std::string& plugin, std::uint32_t ticks = 24) const {
        const std::vector<PluginFolder> searched{{folders.shippedPlugins, true},
                                                 {scratch / "mods"}};
        return checkPlugin({plugin, folders, searched, 0, ticks});
    }

    fs::path build = GRAFT_BUILD_DIR;
    Folders folders{program, build / "lib/graft/plugins", build / "share/graft", {}, {}};
};

} // namespace graft::host
