#pragma once

#include "common/text.hpp"
#include "gem_art.hpp"

#include <graft/graft.hpp>

#include <array>
#include <cstdio>

namespace orchard {

/// Broadcast by a gem, the one time that it is collected.
struct GemFound {
    static constexpr graft::Name name = "puzzles.gemFound";
};

class GemCount final : public graft::Singleton {
public:
    static void describe(graft::Type<GemCount>& type) {
        type.help(
            "Shows this level's gems beside the coins, and counts those found in all levels.");
        type.layer(graft::layers::hud);
        type.alwaysDrawn();
        type.saved("count", &GemCount::count);
        type.on<&GemCount::onGemFound>();
    }

    void onTimer(graft::Name /*timer*/) override { state = "idle"; }

    void render(graft::Canvas& canvas) const override {
        const graft::Canvas screen = canvas.onScreen();
        const graft::Handles gems = game().objectsOfType("puzzles.gem");
        graft::Vec2 corner{44, 4};
        const auto drawSlot = [&](bool isFound) {
            screen.draw(texture, gemArt.frame(isFound ? 0 : 2), corner);
            corner.x += gemArt.frameSize.x + 2;
        };
        for (const graft::Handle gem : gems) {
            drawSlot(game().flag(gem.stableName()) != 0);
        }
        if (gems.empty() && count > 0) {
            drawSlot(true);
        }
        if (count > 0 && (gems.empty() || state == "announcing")) {
            std::array<char, 12> text{};
            static_cast<void>(std::snprintf(text.data(), text.size(), "%u", count));
            drawOutlinedText(screen, corner + graft::Vec2{1, 2}, text.data());
        }
    }

private:
    void onGemFound(const GemFound& /*message*/) {
        ++count;
        state = "announcing";
        startTimer("quiet", 3);
    }

    unsigned count = 0;
    graft::Texture texture = gemArt.texture();
};

} // namespace orchard
