// The font that the game ships.
#pragma once

#include "media/text/font.hpp"

#include <memory>

namespace graft::host {

[[nodiscard]] inline const std::shared_ptr<const Font>& gameFont() {
    static const auto font =
        std::make_shared<const Font>(Font::load(GRAFT_SOURCE_DIR "/assets/text/font.txt"));
    return font;
}

} // namespace graft::host
