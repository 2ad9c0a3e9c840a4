// Lays out the texts of a world's Frame, so that `compose` has only plain text left to draw.
#pragma once

#include "media/render/display_list.hpp"
#include "media/text/font.hpp"
#include "media/text/translations.hpp"
#include "model/input.hpp"
#include "model/questions.hpp"

#include <map>
#include <string>
#include <vector>

namespace graft::host {

/// For each action, the English name of its key or button on the device in use.
using Prompts = std::map<std::string, std::string>;

/// Each action's first default key.
[[nodiscard]] Prompts defaultPrompts(const std::vector<ActionInfo>& pluginActions);

/// Past either of these, a frame's further texts are left as they are.
inline constexpr std::size_t mostTypesetTexts = 2048;
inline constexpr std::size_t mostTypesetBytes = std::size_t{1} << 17U;

/// Translated, with key names in place of `{action}`.
[[nodiscard]] std::string shownText(std::string_view english, const Translations& translations,
                                    const Prompts& prompts);

/// One text, as `typeset` would leave it. Accepts any `wrapAt`; it wraps if that is above 0.
[[nodiscard]] TextLayout layOut(std::string_view english, float wrapAt, const Font& font,
                                const Translations& translations, const Prompts& prompts);

/// Translates each text, puts key names in place of `{action}`, wraps it, carries out
/// GRAFT_DRAW_ABOVE and adds its panel. Accepts any Frame. Call it before adding the game's own
/// texts, which are already translated.
void typeset(DisplayList& list, const Font& font, const Translations& translations,
             const Prompts& prompts);

} // namespace graft::host
