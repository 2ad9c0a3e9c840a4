// The coins that have been brought to a goal, and what they have bought.
#pragma once

#include <graft/graft.hpp>

#include <string>

namespace lantern {

inline constexpr graft::Name savings = "lantern.savings";
inline constexpr graft::Name oil = "lantern.oil";
inline constexpr graft::Name boots = "lantern.boots";

/// It is saved, but a rewind undoes it, so a purchase and its price always go together.
inline void keep(graft::Name flag, double value) {
    graft::game().setFlag(flag, value, graft::Scope::savedState);
}

inline int savedCoins() {
    return static_cast<int>(graft::clamp(static_cast<float>(graft::game().flag(savings)), 0, 9999));
}

class Purse final : public graft::Gameobject {
public:
    static void describe(graft::Type<Purse>& type) {
        type.help("Banks the level's coins at its goal, and puts on what was bought. Place one.");
        type.layer(graft::layers::hud);
        type.alwaysDrawn();
        type.on<&Purse::onLevelStarted>();
        type.on<&Purse::onFlagChanged>();
        type.on<&Purse::onLevelFinished>();
    }

    void render(graft::Canvas& canvas) const override {
        const graft::Canvas screen = canvas.onScreen();
        const std::string text = "Purse: " + std::to_string(savedCoins());
        // Measured, since a translation may be of any length.
        const graft::Rect words{{7, 19}, screen.measure(text)};
        screen.fill(words.grown(2), graft::rgb(0x231a2e, 160));
        screen.text(words.corner(), text, graft::rgb(0xffc63f));
    }

private:
    void onLevelStarted(const graft::LevelStarted& /*message*/) const { equip(); }

    void onFlagChanged(const graft::FlagChanged& change) const {
        if (change.flag == boots) {
            equip();
        }
    }

    void onLevelFinished(const graft::LevelFinished& /*message*/) const {
        keep(savings, savedCoins() + game().flag(graft::flags::coins));
    }

    void equip() const {
        if (game().flag(boots) != 0) {
            for (const graft::Handle hero : game().objectsTagged(graft::tags::player)) {
                hero.set("jumpSpeed", 335);
            }
        }
    }
};

} // namespace lantern
