// The coins and the time, in the top corners of the view.
#pragma once

#include "common/text.hpp"
#include "player_marks.hpp"
#include "status_art.hpp"

#include <graft/graft.hpp>

#include <array>
#include <cstdio>

namespace orchard {

class Status final : public graft::Singleton {
public:
    static void describe(graft::Type<Status>& type) {
        type.help("Shows the coins collected and the time, unless the flag hud.hidden is set.");
        type.layer(graft::layers::hud);
        type.alwaysDrawn();
        type.state("playedTicks", &Status::playedTicks);
        type.state("hop", &Status::hop);
        type.on<&Status::onFlagChanged>();
    }

    void update(float dt) override {
        hop = graft::approach(hop, 0, 20 * dt);
        if (!game().isFinished()) {
            ++playedTicks;
        }
    }

    void render(graft::Canvas& canvas) const override {
        drawPlayerMarks(canvas, marks);
        if (game().flag("hud.hidden") != 0) {
            return;
        }
        const graft::Canvas screen = canvas.onScreen();
        Text text{};
        static_cast<void>(
            std::snprintf(text.data(), text.size(), "%.0f", game().flag(graft::flags::coins)));
        drawCounter(screen, {5, 5 - graft::floor(hop)}, coinIcon, text);

        const unsigned tenths = playedTicks / (GRAFT_TICKS_PER_SECOND / 10);
        static_cast<void>(std::snprintf(text.data(), text.size(), "%u:%02u.%u", tenths / 600,
                                        tenths / 10 % 60, tenths % 10));
        drawCounter(screen, {game().view().w - 52, 5}, clockIcon, text);
    }

private:
    using Text = std::array<char, 24>;
    static constexpr graft::Rect coinIcon = iconArt.frame(0);
    static constexpr graft::Rect clockIcon = iconArt.frame(1);

    void onFlagChanged(const graft::FlagChanged& change) {
        if (change.flag == graft::flags::coins) {
            hop = 3;
        }
    }

    void drawCounter(const graft::Canvas& screen, graft::Vec2 corner, graft::Rect icon,
                     const Text& text) const {
        screen.draw(icons, icon, corner);
        drawOutlinedText(screen, corner + graft::Vec2{icon.w + 3, 1}, text.data());
    }

    unsigned playedTicks = 0;
    float hop = 0; ///< of the coin counter, in px
    graft::Texture icons = iconArt.texture();
    graft::Texture marks = markArt.texture();
};

} // namespace orchard
