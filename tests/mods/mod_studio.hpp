// Makes mods with no code in a scratch folder, and plays them with the real program.
#pragma once

#include "media/images/png.hpp"
#include "tools/tool_bench.hpp"

#include <boost/test/unit_test.hpp>
#include <fmt/format.h>

namespace graft::host {

/// The hero, and far from it one object of the type.
inline std::string levelWith(const std::string& type) {
    return fmt::format("map = '''\nP#.......x.....\n###############\n'''\n[legend]\n"
                       "'#' = 'tiles.solid'\nP = 'player.hero'\nx = '{}'\n",
                       type);
}

inline constexpr const char* racerRules = R"([types.racer]
base = "enemies.walker"
properties = { speed = 90 }
)";

struct ModStudio : ToolBench {
    ModStudio() { fs::create_directory(scratch / "mods"); }

    void put(const std::string& name, std::string_view bytes) const {
        scratch.write("mods/" + name, bytes);
    }

    [[nodiscard]] Outcome listing() const {
        return graft({"plugins", "--json", "--plugins", "mods"});
    }

    [[nodiscard]] Outcome playWith(const std::string& type, int ticks, Words more = {},
                                   std::string_view script = {}) const {
        more.insert(more.end(), {"--plugins", "mods"});
        return play(levelWith(type), ticks, script, more);
    }

    [[nodiscard]] Picture viewOf(const std::string& type, int ticks) const {
        const Outcome outcome = playWith(type, ticks, {"--screenshot", "view.png"});
        BOOST_TEST_REQUIRE(outcome.status == 0, outcome.errors);
        return readPng(scratch / "view.png");
    }
};

} // namespace graft::host
