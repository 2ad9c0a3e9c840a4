// What every menu's screen does: it drops into place, goes back, and says which keys work.
#pragma once

#include "app/screens/screens.hpp"
#include "app/ui/menu.hpp"
#include "app/ui/widgets.hpp"
#include "media/text/translations.hpp"

namespace graft::host {

class Screen : public GameState {
public:
    using GameState::GameState;

    void enter() override;
    void idle(Seconds dt, const MenuInput& input) final;

protected:
    /// Brings the rows and their places up to date.
    virtual void layOut() = 0;
    virtual void handle(const MenuInput& input) {
        context.presentation.playSound(menu.handle(input));
    }
    [[nodiscard]] virtual bool canGoBack() const { return true; }
    virtual void goBack() { context.navigator.close(); }

    /// For a menu that opens unasked: a jump that was meant for the level must not choose in it.
    [[nodiscard]] virtual bool ignoresKeysAtFirst() const { return false; }
    /// Dims the world, says which keys work, and shifts what is drawn next as the screen drops in.
    void drawBackground(Overlay& overlay, const std::string& confirmWords) const;
    void drawHints(Overlay& overlay, const std::string& confirmWords) const;
    void dropIn(Overlay& overlay) const;
    [[nodiscard]] const Font& font() const { return view().atlas->font(); }

    // Rows that several screens have.
    [[nodiscard]] MenuRow rowThatOpens(Icon icon, const std::string& label, StateId state);
    [[nodiscard]] MenuRow switchRow(Icon icon, const std::string& label, bool Settings::*setting,
                                    const std::string& help);
    [[nodiscard]] MenuRow titleRow();
    [[nodiscard]] MenuRow quitRow();
    /// For a guest of another computer's game.
    [[nodiscard]] MenuRow leaveGameRow();

    Menu menu;
    Seconds age{}; ///< since it came to the top

private:
    Seconds ignoresInputUntil{};
};

} // namespace graft::host
