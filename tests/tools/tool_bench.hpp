// What the tools' tests share.
#pragma once

#include "support/game.hpp"
#include "tools/check/check.hpp"

#include <boost/test/unit_test.hpp>

namespace graft::host {

inline bool has(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

struct ToolBench : GameFixture {
    [[nodiscard]] CommandResult check(const std::string& plugin, std::uint32_t ticks = 24) const {
        const std::vector<PluginFolder> searched{{folders.shippedPlugins, true},
                                                 {scratch / "mods"}};
        return checkPlugin({plugin, folders, searched, 0, ticks});
    }

    void putCareless(const std::string& mistake) const {
        std::string bytes = readFile(build / libraryFile("tests/tools/careless"), 64 * mebibyte);
        bytes.replace(bytes.find("<the test's setting>"), mistake.size() + 1, mistake + '\0');
        scratch.write(libraryFile("mods/careless/careless"), bytes);
    }

    fs::path build = GRAFT_BUILD_DIR;
    Folders folders{program,
                    build / "lib/graft/plugins",
                    build / "share/graft",
                    {},
                    {},
                    {},
                    {},
                    programIn(build, "lib/graft/graft-world")};
};

} // namespace graft::host
