// The font and the key names that texts are now drawn with, for a world that measures its texts.
#pragma once

#include "media/text/typeset.hpp"

#include <memory>

namespace graft::host {

// Any thread may call these.
void useFont(std::shared_ptr<const Font> font);
void usePrompts(Prompts prompts);

/// With those and `translationsInUse`. A command that shows nothing sets no font, and each
/// character is then as wide as a box.
[[nodiscard]] TextLayout layOutAsShown(std::string_view english, float wrapAt);

} // namespace graft::host
