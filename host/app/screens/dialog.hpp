// A screen that is one panel: a heading, perhaps a message, and a menu.
#pragma once

#include "app/screens/screen.hpp"

namespace graft::host {

class Dialog : public Screen {
public:
    using Screen::Screen;
    void draw(Overlay& overlay) const override;

protected:
    struct Contents {
        std::string heading;
        std::string message{};
        std::vector<MenuRow> rows{};
        float width = 0; ///< or as wide as the rows and the message need
    };

    /// For `layOut`. The panel is as tall as they need, and has a line for the rows' help.
    void present(Contents contents);
    [[nodiscard]] const Rect& messageArea() const { return messagePlace; }

private:
    std::string heading;
    std::string message;
    Rect panel;
    Rect messagePlace;
    Rect helpPlace;
};

} // namespace graft::host
