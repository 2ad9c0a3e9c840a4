// A screen that takes a line of text. Its keys on the screen are for a pad or the mouse.
#pragma once

#include "app/screens/screen.hpp"
#include "app/ui/button_group.hpp"

namespace graft::host {

/// Applies what was typed, erased or pasted, up to `longest` bytes. True if the input was such.
bool editText(std::string& text, const MenuInput& input, Window& window, std::size_t longest);

class TextEntryScreen : public Screen {
public:
    TextEntryScreen(ScreenContext& shared, Window& desktop, std::size_t limit)
        : Screen(shared), window(desktop), longest(limit) {}

    [[nodiscard]] bool takesText() const override { return true; }
    void draw(Overlay& overlay) const override;

protected:
    /// An Error that it throws is shown.
    virtual void submit() = 0;
    void layOut() override;

    std::string heading;
    std::string prompt;
    std::string text;

private:
    bool edit(const MenuInput& input);
    void finish();
    void handle(const MenuInput& input) override;

    Window& window;
    std::size_t longest;
    std::string mistake;
    ButtonGroup keys;
    bool isShifted = false;
};

} // namespace graft::host
