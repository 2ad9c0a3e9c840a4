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
        type.help("Counts the gems found in all levels, and shows them beside the coins.");
        type.layer(graft::layers::hud);
        type.alwaysDrawn();
        type.saved("count", &GemCount::count);
        type.on<&GemCount::onGemFound>();
    }

    void render(graft::Canvas& canvas) const override {
        if (count > 0) {
            std::array<char, 12> text{};
            static_cast<void>(std::snprintf(text.data(), text.size(), "%u", count));
            canvas.onScreen().draw(texture, gemArt.frame(0), graft::Vec2{48, 5});
            drawOutlinedText(canvas.onScreen(), {62, 6}, text.data());
        }
    }

private:
    void onGemFound(const GemFound& /*message*/) { ++count; }

    unsigned count = 0;
    graft::Texture texture = gemArt.texture();
};

} // namespace orchard
